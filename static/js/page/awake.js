// Keeps the screen on. The browser drops the lock whenever the page is hidden, and may refuse it
// until the player has touched the page, so it is asked for again at both.

let wanted = false;
let lock;

async function ask() {
  if (!wanted || lock || document.hidden || !navigator.wakeLock) return;
  lock = navigator.wakeLock.request("screen");
  try {
    const held = await lock;
    held.addEventListener("release", () => {
      lock = undefined;
    });
    if (!wanted) held.release();
  } catch {
    lock = undefined;
  }
}

document.addEventListener("visibilitychange", ask);
document.addEventListener("pointerup", ask);

export function keepAwake(awake) {
  wanted = awake;
  if (awake) ask();
  else lock?.then((held) => held.release()).catch(() => {});
}
