// Hands the player a file.

function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Paints an SVG of paths and texts, as the page shows it. As an image it would have neither our
// typeface nor our colours. Nothing here waits, since a share sheet opens only straight after a tap.
function asPng(svg) {
  const { width, height } = svg.viewBox.baseVal;
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: 2 * width, height: 2 * height });
  const pen = canvas.getContext("2d");
  for (const shape of svg.children) {
    const { fill, fontWeight, fontFamily, textAnchor } = getComputedStyle(shape);
    const { a = 1, d = 1, e = 0, f = 0 } = shape.transform.baseVal.consolidate()?.matrix ?? {};
    pen.setTransform(2 * a, 0, 0, 2 * d, 2 * e, 2 * f);
    pen.fillStyle = fill;
    if (shape.tagName === "path") pen.fill(new Path2D(shape.getAttribute("d")));
    else {
      pen.font = `${fontWeight} ${shape.getAttribute("font-size")}px ${fontFamily}`;
      pen.textAlign = textAnchor === "middle" ? "center" : textAnchor;
      pen.fillText(shape.textContent, shape.getAttribute("x"), shape.getAttribute("y"));
    }
  }
  return Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (byte) => byte.charCodeAt(0));
}

const TYPES = { csv: "text/csv", json: "application/json", png: "image/png" };

// `contents` is bytes, or the SVG for a PNG. Returns whether it went to the share sheet, which an
// installed iOS app needs.
export function save(name, contents, preferSheet) {
  const bytes = contents instanceof SVGElement ? asPng(contents) : contents;
  const files = [new File([bytes], name, { type: TYPES[name.split(".").pop()] })];
  if (!(preferSheet && navigator.canShare?.({ files }))) {
    download(files[0]);
    return false;
  }
  navigator.share({ files }).catch((error) => error.name === "AbortError" || download(files[0]));
  return true;
}
