// Makes what is shown equal to new HTML, keeping the elements that are still there, so that
// focus, the caret and transitions survive. Siblings are matched by id, or else in order.

const kind = (node) => `${node.nodeName} ${node.getAttribute?.("class")?.split(" ", 1)}`;
const key = (node) => node.id || kind(node);
const isMatch = (shown, want) =>
  shown.nodeName === want.nodeName &&
  ((shown.id === want.id && shown.className === want.className) || key(shown) === key(want));
const CONTROLS = new Set(["INPUT", "SELECT", "TEXTAREA"]);
const decoder = new TextDecoder();

// A bar that slides to a new length still has its old one in the first frame. Starting the slides
// is slow, so that frame does not wait for it.
const slides = [];
function startSlides() {
  for (const [part, style] of slides.splice(0)) part.setAttribute("style", style);
}

function morphNode(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (shown.nodeType === Node.TEXT_NODE) {
    shown.data = wanted.data;
    return;
  }
  const names = wanted.getAttributeNames();
  for (const name of shown.getAttributeNames()) {
    if (!names.includes(name)) shown.removeAttribute(name);
  }
  for (const name of names) {
    const value = wanted.getAttribute(name);
    if (shown.getAttribute(name) === value) continue;
    if (name === "style" && shown.classList.contains("part")) slides.push([shown, value]);
    else shown.setAttribute(name, value);
  }
  if (!CONTROLS.has(shown.nodeName)) return morphChildren(shown, wanted);
  // Once touched, a control no longer follows its attributes.
  const { value, checked } = wanted;
  morphChildren(shown, wanted);
  if (shown.value !== value) shown.value = value;
  if (shown.checked !== checked) shown.checked = checked;
}

function morphChildren(shown, wanted) {
  let [next, want] = [shown.firstChild, wanted.firstChild];
  // Mostly the children are the same ones, in the same order.
  for (; next && want && isMatch(next, want); next = next.nextSibling, want = want.nextSibling) {
    morphNode(next, want);
  }
  if (next || want) rearrange(shown, andLater(next), andLater(want));
}

function andLater(node) {
  const nodes = [];
  for (; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

// Turns `olds`, the last children of `shown`, into `wants`.
function rearrange(shown, olds, wants) {
  const unmatched = new Map();
  for (const node of olds) {
    if (unmatched.has(key(node))) unmatched.get(key(node)).push(node);
    else unmatched.set(key(node), [node]);
  }
  const matches = wants.map((want) => {
    const match = unmatched.get(key(want));
    return match?.[0]?.nodeName === want.nodeName ? match.shift() : undefined;
  });
  for (const nodes of unmatched.values()) for (const node of nodes) node.remove();
  let next = olds.find((node) => node.parentNode) ?? null;
  wants.forEach((want, at) => {
    const match = matches[at];
    if (match === next) next = next.nextSibling;
    else shown.insertBefore(match ?? want, next);
    if (match) morphNode(match, want);
  });
}

function change(region, [path, child, html]) {
  let parent = document.getElementById(region);
  for (const at of path ? path.split(" ") : []) parent = parent.children[at];
  const wanted = document.createElement("div");
  wanted.innerHTML = html;
  if (child === null) morphChildren(parent, wanted);
  else if (isMatch(parent.children[child], wanted.firstChild)) {
    morphNode(parent.children[child], wanted.firstChild);
  } else parent.children[child].replaceWith(wanted.firstChild);
}

// Takes the bytes of a JSON list. Each item is a region's id, and a Change of views/changes.py.
export function morph(bytes) {
  const focused = document.activeElement;
  startSlides();
  for (const it of JSON.parse(decoder.decode(bytes))) change(...it);
  if (slides.length) requestAnimationFrame(() => setTimeout(startSlides));
  if (focused?.id && focused !== document.activeElement) {
    document.getElementById(focused.id)?.focus({ preventScroll: true });
  }
}
