// Hands the player a file.

function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Returns whether it went to the share sheet, which an installed iOS app needs.
export function save(name, bytes, preferSheet) {
  const type = name.endsWith(".csv") ? "text/csv" : "application/json";
  const files = [new File([bytes], name, { type })];
  if (!(preferSheet && navigator.canShare?.({ files }))) {
    download(files[0]);
    return false;
  }
  navigator.share({ files }).catch((error) => error.name === "AbortError" || download(files[0]));
  return true;
}
