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
    pen.fillStyle = fill;
    if (shape.tagName === "path") {
      const outline = new Path2D();
      const placed = shape.transform.baseVal.consolidate()?.matrix;
      outline.addPath(
        new Path2D(shape.getAttribute("d")),
        new DOMMatrix().scale(2).multiply(placed),
      );
      pen.fill(outline);
    } else {
      // At its full size: WebKit spaces letters unevenly on a scaled canvas.
      const [x, y, size] = ["x", "y", "font-size"].map((name) => 2 * shape.getAttribute(name));
      pen.font = `${fontWeight} ${size}px ${fontFamily}`;
      pen.textAlign = textAnchor === "middle" ? "center" : textAnchor;
      pen.fillText(shape.textContent, x, y);
    }
  }
  return Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (byte) => byte.charCodeAt(0));
}

const TYPES = { csv: "text/csv", json: "application/json", png: "image/png" };

// `contents` is bytes, or the SVG for a PNG. Returns whether it went to the share sheet, which an
// installed iOS app needs.
export function save(name, contents, preferSheet) {
  const type = TYPES[name.split(".").pop()];
  const files = [new File([type === TYPES.png ? asPng(contents) : contents], name, { type })];
  if (!(preferSheet && navigator.canShare?.({ files }))) {
    download(files[0]);
    return false;
  }
  navigator.share({ files }).catch((error) => error.name === "AbortError" || download(files[0]));
  return true;
}
