// The game master's end of the players' window. browser/window.py draws what is sent.
import { join } from "./peers.js";

const decoder = new TextDecoder();
let greet;
// A frame has no fight to show.
const link = document.documentElement.hasAttribute("data-embed")
  ? undefined
  : join(
      "page",
      () => greet?.(),
      () => {},
    );

export const isWatched = () => Boolean(link?.peers.size);

// `callback` is called whenever a window comes, asks or goes.
export function onWindow(callback) {
  greet = callback;
  if (isWatched()) greet();
}

export function open() {
  // With no opener it gets a process of its own, so its drawing never holds up this page's.
  window.open("?view=players", "_blank", "popup,noopener,width=1280,height=720");
}

export function afterPaint(callback) {
  if (document.hidden) queueMicrotask(callback);
  else requestAnimationFrame(() => setTimeout(callback));
}

// `isNews` is false for the answer to a window's hello. A page out of sight is not the one in use.
export const send = (bytes, isNews) =>
  link.post({ regions: JSON.parse(decoder.decode(bytes)), isNews: isNews && !document.hidden });
