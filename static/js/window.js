// The players' window. It runs no Python and reads nothing that is stored: it shows what a game
// master's page sends, or says why there is nothing.
import { keepAwake } from "./page/awake.js";
import { morph } from "./page/morph.js";
import { join } from "./page/peers.js";

const ANSWER_MS = 1000;
const WORDS = {
  looking: ["Looking for the game master’s page…"],
  none: [
    "No game master’s page is open.",
    "Open Autofire in another window of this browser, and the fight appears here.",
  ],
  waiting: ["Waiting for the game master’s page to start…"],
  two: ["Two game master’s pages are open.", "This follows the one that was used last."],
  following: [],
};

const root = document.documentElement;
const make = (tag, settings) => Object.assign(document.createElement(tag), settings);
const regions = ["order", "scene", "lately"].map((id) => make("div", { id }));
const status = make("p", { id: "status", role: "status" });
const main = make("main", { id: "window" });
main.append(...regions, status);
document.body.replaceChildren(main, make("p", { id: "tip" }));
document.title = "Autofire: the players’ window";

const encoder = new TextEncoder();
let shown = {};
function draw(wanted) {
  const changed = regions.filter(({ id }) => (wanted[id] ?? "") !== (shown[id] ?? ""));
  const changes = changed.map(({ id }) => [id, ["", null, wanted[id] ?? ""]]);
  shown = wanted;
  morph(encoder.encode(JSON.stringify(changes)));
}

let followed;
let hasLooked = false;
function tell() {
  const pages = link.peers.size;
  const alone = hasLooked ? "none" : "looking";
  const state = pages > 1 ? "two" : followed ? "following" : pages ? "waiting" : alone;
  const [first, second] = WORDS[state].map((it) => it.replace("Two", pages > 2 ? pages : "Two"));
  const words = `${first ?? ""} ${second ?? ""}`.trim();
  root.dataset.link = state;
  if (status.textContent.trim() === words) return;
  status.replaceChildren(...(first ? [make("b", { textContent: first }), ` ${second ?? ""}`] : []));
}

function changed() {
  hasLooked = true;
  if (followed && !link.peers.has(followed)) {
    followed = undefined;
    draw({});
    link.hello();
  }
  tell();
}

function heard({ id, regions, isNews }) {
  if (followed && followed !== id && !isNews) return;
  followed = id;
  draw(regions);
  tell();
  keepAwake(true);
}

const link = join("window", changed, heard);
tell();
setTimeout(changed, ANSWER_MS);

if (document.fullscreenEnabled) {
  document.getElementById("tip").textContent = "Double-click, or press F, for the full screen";
  const fill = () =>
    (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()).catch(
      () => {},
    );
  addEventListener("dblclick", fill);
  addEventListener(
    "keydown",
    ({ key, ctrlKey, metaKey }) => key === "f" && !(ctrlKey || metaKey) && fill(),
  );
}
