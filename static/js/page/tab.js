// This tab's name, which outlasts a reload and is never shared with a duplicate of the tab.
//
// It is in sessionStorage only while the page is hidden or gone, since a phone may then kill it
// with no further event. A duplicate made meanwhile finds that the name's Web Lock is still held.

const KEY = "autofire.tab";

let held = [];
// The answer comes long before Python does. A sandbox may refuse it.
navigator.locks?.query().then(
  (found) => {
    held = found.held.map(({ name }) => name);
  },
  () => {},
);

export function takeTab(otherwise) {
  let tab = otherwise;
  let release;
  const hold = () => {
    const kept = new Promise((done) => {
      release = done;
    });
    navigator.locks?.request(`${KEY}.${tab}`, () => kept).catch(() => {});
  };
  const leave = (isAway) => {
    try {
      if (isAway) sessionStorage.setItem(KEY, tab);
      else sessionStorage.removeItem(KEY);
    } catch {
      // Storage is denied, or full.
    }
  };

  try {
    const left = sessionStorage.getItem(KEY) ?? "";
    if (/^[a-z0-9]+$/i.test(left) && !held.includes(`${KEY}.${left}`)) tab = left;
  } catch {
    return tab;
  }
  hold();
  leave(document.hidden);
  document.addEventListener("visibilitychange", () => leave(document.hidden));
  addEventListener("pagehide", () => {
    leave(true);
    release();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    hold();
    leave(document.hidden);
  });
  return tab;
}
