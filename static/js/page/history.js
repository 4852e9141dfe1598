// The page's place in the browser's history. Back closes a sheet or a dialog, and stays here.
//
// The first to open adds one entry, which later ones use again. Only the player ever travels, since
// a step back of ours could overtake their next one. A frame shares its host's history, and adds none.

let isOpen = false;
let isOnTop = history.state === "over";
let address = location.href;

export function setAddress(link) {
  history.replaceState(history.state, "", link);
  address = location.href;
}

export function setOpen(open) {
  isOpen = open;
  if (!open || window !== top || history.state === "over") return;
  try {
    history.replaceState("under", "");
    history.pushState("over", "");
    [isOnTop, address] = [true, location.href];
  } catch {
    // Safari allows only so many changes a minute.
  }
}

export function onBack(close) {
  addEventListener("popstate", ({ state }) => {
    const isBack = isOnTop && state === "under";
    isOnTop = state === "over";
    // The entry below may still hold a link that has been changed since.
    if (isBack) setAddress(address);
    address = location.href;
    if (isBack && isOpen) close();
    else if (isBack) history.back();
  });
}
