// Flies dice from where they are now to where the next frame has them.

const MOST_PARTS = 40;
const TIMING = { duration: 220, fill: "backwards", easing: "cubic-bezier(.3, 1.15, .5, 1)" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const parts = document.getElementsByClassName("die split");

function centre(id) {
  const box = document.getElementById(id)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

// Each of `dice` is an id, its delay, and any point where it was let go: "die-0-1-0 55 120 340".
// New parts of a split die come out of it after `splitDelay`.
export function fly(splitDelay, ...dice) {
  if (stillness.matches) return;
  const flights = dice
    .map((die) => die.split(" "))
    .map(([id, delay, ...released]) => [id, +delay, released.length ? released : centre(id)]);
  const oldParts = new Set([...parts].map((it) => it.id));
  // The frame lays the page out anyway, and comes before any paint.
  requestAnimationFrame(() => {
    const newParts = [...parts].filter((it) => !oldParts.has(it.id));
    for (const it of newParts.slice(0, MOST_PARTS)) {
      flights.push([it.id, splitDelay, centre(it.dataset.parent)]);
    }
    // Measure all, then animate all: the browser lays the page out once.
    for (const [id, delay, from, to] of flights.map((it) => [...it, centre(it[0])])) {
      if (!from || !to) continue;
      const places = [`${from[0] - to[0]}px ${from[1] - to[1]}px`, "0 0"];
      // Only the face flies, so motion never gets in a finger's way.
      const face = document.getElementById(id).firstElementChild;
      face.animate({ translate: places, zIndex: [20, 20] }, { ...TIMING, delay });
    }
  });
}
