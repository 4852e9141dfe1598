// Hands the player a file.

export function save(name, bytes) {
  const type = name.endsWith(".csv") ? "text/csv" : "application/json";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
