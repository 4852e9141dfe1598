// Registers the service worker, and watches whether everything is really in its cache.
import { setAddress } from "./history.js";

const LOOK_EVERY_MS = 3000;
const MEND_EVERY_MS = 60_000;

let registration;

const ask = (worker, question) =>
  new Promise((answered) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answered(data);
    worker.postMessage(question, [port2]);
  });

const lists = new WeakMap();

async function isWhole(worker) {
  if (worker?.state !== "activated") return false;
  if (!lists.has(worker)) lists.set(worker, await ask(worker, "list"));
  const { cacheName, keys } = lists.get(worker);
  if (!(await caches.has(cacheName))) return false;
  const kept = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return keys.every((key) => kept.has(key));
}

// Calls `tell(state, updateIsWaiting)` from time to time. Python draws what it is told.
export async function watch(tell) {
  let workers;
  try {
    workers = navigator.serviceWorker;
    registration = await workers.getRegistration(".");
  } catch {
    return tell("impossible", false);
  }

  // Another tab may let a new version in. This page is then the old one, and still needs to update.
  let ours = workers.controller;
  let isSuperseded = false;
  workers.addEventListener("controllerchange", () => {
    isSuperseded ||= Boolean(ours);
    ours = workers.controller;
    look();
  });

  let mended = -Infinity;
  // With no signal every step here fails, and is tried again later.
  async function mend() {
    mended = performance.now();
    registration = await workers.register("sw.js");
    registration.onupdatefound = follow;
    follow();
    if (!registration.installing) await registration.update();
    const { active, installing, waiting } = registration;
    if (active && !installing && !waiting && !(await isWhole(active))) await ask(active, "refill");
  }
  const follow = () => registration.installing?.addEventListener("statechange", look);
  const mendAndLook = () => mend().then(look, look);

  async function look() {
    const whole = await isWhole(registration?.active);
    document.documentElement.toggleAttribute("data-offline-ready", whole);
    const isWaiting = Boolean(registration?.waiting && registration.active);
    tell(whole ? "ready" : "waiting", isWaiting || isSuperseded);
    if (!whole && performance.now() - mended > MEND_EVERY_MS) mendAndLook();
  }

  mendAndLook();
  look();
  setInterval(() => document.hidden || look(), LOOK_EVERY_MS);
  addEventListener("online", mendAndLook);
  // An installed page may not be reloaded for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || mendAndLook());
}

// Restarts as the waiting version, at `link`.
export async function update(link) {
  // Another tab may have let it in already.
  registration?.waiting?.postMessage("take over");
  for (let waits = 0; waits < 100 && registration?.waiting; waits++) {
    await new Promise((waited) => setTimeout(waited, 50));
  }
  // Not sooner: this fetches the icon again, which wakes the old worker just as it is leaving.
  setAddress(link);
  location.reload();
}
