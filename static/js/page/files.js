// Hands the player a file.

function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The largest canvas that iOS makes, and the highest that Firefox does.
const MOST_PIXELS = 16_777_216;
const MOST_HIGH = 32_767;

// Paints an SVG of paths and texts, as the page shows it. As an image it would have neither our
// typeface nor our colours. Nothing here waits, since a share sheet opens only straight after a tap.
function asPng(svg) {
  const { width, height } = svg.viewBox.baseVal;
  const canvas = document.createElement("canvas");
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / width / height), MOST_HIGH / height);
  Object.assign(canvas, { width: Math.floor(scale * width), height: Math.floor(scale * height) });
  const pen = canvas.getContext("2d");
  for (const shape of svg.children) {
    const { fill, fontWeight, fontFamily, textAnchor } = getComputedStyle(shape);
    pen.fillStyle = fill;
    if (shape.tagName === "path") {
      const outline = new Path2D();
      const placed = shape.transform.baseVal.consolidate()?.matrix;
      outline.addPath(
        new Path2D(shape.getAttribute("d")),
        new DOMMatrix().scale(scale).multiply(placed),
      );
      pen.fill(outline);
    } else {
      // At its full size: WebKit spaces letters unevenly on a scaled canvas.
      const [x, y, size] = ["x", "y", "font-size"].map((name) => scale * shape.getAttribute(name));
      pen.font = `${fontWeight} ${size}px ${fontFamily}`;
      pen.textAlign = textAnchor === "middle" ? "center" : textAnchor;
      pen.fillText(shape.textContent, x, y);
    }
  }
  const data = canvas.toDataURL().split(",")[1];
  if (!data) throw new Error("The canvas was refused.");
  return Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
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

// A link's own download fails without a word when there is no connection.
export async function fetchAndSave(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${response.status} for ${name}`);
  download(new File([await response.blob()], name, { type: "text/html" }));
}
