// Keeps the screen on while a fight is being played. The browser drops the lock whenever the page
// is hidden, and may refuse it until the player has touched the page, so it is asked for again at both.

// A roster stays between game nights, and the screen should not.
const IDLE_MS = 20 * 60_000;

let wanted = false;
let lock;
let idle;

const letGo = () => lock?.then((held) => held.release()).catch(() => {});

async function ask() {
  if (!wanted || document.hidden || !navigator.wakeLock) return;
  clearTimeout(idle);
  idle = setTimeout(letGo, IDLE_MS);
  if (lock) return;
  lock = navigator.wakeLock.request("screen");
  try {
    (await lock).addEventListener("release", () => {
      lock = undefined;
    });
  } catch {
    lock = undefined;
  }
}

for (const kind of ["visibilitychange", "pointerup", "keyup"]) document.addEventListener(kind, ask);

export function keepAwake(awake) {
  wanted = awake;
  if (awake) ask();
  else letGo();
}
