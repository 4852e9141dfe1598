// Runs before the first paint. Shows a returning player's board, reports on start-up, and keeps
// what the player does until Python can take it. The build appends the other scripts that cannot
// wait.
//
// `window.autofire` is all that the scripts offer to each other and to Python:
//
//   Member                   Added by      Does
//   isCached                 early.js      The service worker is answering
//   fail(why)                early.js      Says that the start has failed, and offers a retry
//   progress(share, words)   early.js      Shows how far the start has come, from 0 to 1
//   takeEarlyInput()         early.js      Stops listening, and returns what was done, and to which board
//   ready()                  early.js      Marks the page as running
//   wanted                   frame.js      A promise, kept when loading may begin
//   download()               downloads.js  Starts to fetch Python, and adds `python`, its module
//   keepAwake(awake)         loader.js     Keeps the screen on, or lets it sleep (page/awake.js)
//   fly(splitDelay, ...dice) loader.js     Animates the dice that a redraw moves (page/flight.js)
//   morph(changes)           loader.js     Redraws parts of the regions (page/morph.js)
//   save(name, bytes, sheet) loader.js     Hands the player a file (page/files.js)
//   fetchAndSave(name)       loader.js     The same, for a file of the site
//   takeTab(otherwise)       loader.js     Returns this tab's name (page/tab.js)
//   history                  loader.js     setAddress(), setOpen() and onBack() (page/history.js)
//   isKept                   loader.js     The browser has promised to keep what is stored
//   players                  loader.js     The link to the players' window (page/players.js)
//   offline                  loader.js     watch() and update() (page/offline.js), if hosted
(() => {
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);

  // The players' window has no use for any of this, and must see nothing that is stored.
  if (new URLSearchParams(location.search).get("view") === "players") {
    root.dataset.view = "players";
    window.autofire = {};
    return;
  }

  const listening = new AbortController();
  const on = (kind, handler) => addEventListener(kind, handler, { signal: listening.signal });

  // The attack drawn into this file is not the one that a link asks for, nor one that is saved.
  const isLinked = /^#\w+=/.test(location.hash);
  const isEmbedded = new URLSearchParams(location.search).has("embed");
  let revision;
  let basis;
  root.toggleAttribute("data-linked", isLinked);
  try {
    revision = localStorage.getItem("autofire.revision");
    const isSaved = Object.keys(localStorage).some((key) => key.startsWith("autofire.desk."));
    if (isSaved && !isEmbedded) root.setAttribute("data-linked", "");
    const last = JSON.parse(localStorage.getItem("autofire-drawing"));
    const tab = sessionStorage.getItem("autofire.tab");
    const isCurrent = last?.build === root.dataset.build && last.revision === revision;
    const isOurs = isCurrent && (tab ? last.tab === tab : last.suits_new_tabs);
    if (isOurs && !isLinked && !isEmbedded && window === top) {
      // As soon as the regions are parsed: DOMContentLoaded comes after a first, empty paint.
      new MutationObserver((_, observer) => {
        if (!byId("spoken")) return;
        observer.disconnect();
        for (const [id, html] of Object.entries(last.regions)) byId(id).innerHTML = html;
        basis = last.basis;
        root.dataset.game = last.game;
        root.removeAttribute("data-linked");
      }).observe(root, { childList: true, subtree: true });
    }
  } catch {
    // Storage is denied, or the drawing is damaged. Python draws the page.
  }

  const early = [];
  const keep = (input, element) => {
    early.push(input);
    element.classList.add("noted");
    root.setAttribute("data-noted", "");
  };
  on("input", ({ target }) => {
    const value = target.type === "checkbox" ? target.checked : target.value;
    keep({ path: target.name, value }, target);
  });
  on("click", ({ target }) => {
    if (target.id === "boot-retry") return retry();
    const button = target.closest("[data-do], [data-drop], input, select, label");
    const move = button?.dataset.do ?? button?.dataset.drop;
    if (!move) return;
    if (move === "show form" || move === "close")
      root.dataset.sheet = move === "close" ? "" : "form";
    // A button that has not answered gets pressed again. Only − and + mean it twice.
    if (move.startsWith("step ") || !early.some((it) => it.move === move)) keep({ move }, button);
    if (move.startsWith("step ")) {
      const field = button.parentElement.querySelector("input");
      const stepped = Number(field.value) + Number(move.split(" ")[2]);
      if (stepped >= 0) field.value = stepped;
    }
  });
  // A drag is kept as the two taps that do the same.
  let die;
  on("pointerdown", ({ target }) => {
    die = target.closest("[data-drag]");
  });
  on("pointerup", ({ clientX, clientY }) => {
    const under = document.elementFromPoint(clientX, clientY);
    const place = under?.closest("[data-drop]");
    if (!die || !place || place.contains(die) || die.classList.contains("noted")) return;
    keep({ move: die.dataset.do }, die);
    keep({ move: place.dataset.drop }, place);
  });

  // A version that cannot start must not keep its successor waiting.
  async function retry() {
    try {
      (await navigator.serviceWorker.getRegistration("."))?.waiting?.postMessage("take over");
    } finally {
      location.reload();
    }
  }

  let isCached = false;
  // If a new version takes over while this page is loading, the rest would come from that one.
  try {
    const workers = navigator.serviceWorker;
    const { signal } = listening;
    isCached = Boolean(workers.controller);
    if (isCached) workers.addEventListener("controllerchange", retry, { signal });
  } catch {
    // Sandboxes and plain HTTP have no service workers.
  }

  let failed = false;
  let progressMade = 0;
  // News can come before the body does, so the latest is painted again once that is parsed.
  let paint;
  const show = (words, trouble) => {
    paint = () => {
      byId("boot-progress").value = progressMade;
      root.toggleAttribute("data-trouble", trouble);
      byId("boot-retry").hidden = !trouble;
      if (byId("boot-status").textContent !== words) byId("boot-status").textContent = words;
    };
    if (byId("boot-progress") && !root.hasAttribute("data-ready")) paint();
  };
  on("DOMContentLoaded", () => paint?.());
  const fail = (why) => {
    if (!failed) show(`Autofire could not start. ${why}`, true);
    failed = true;
  };

  // Hosts and extensions add scripts, which our policy may block. Their failures are not ours.
  // One that names no file is left to the watchdog. In autofire.html our modules are blobs.
  const folders = ["js/boot/", "js/page/", "runtime/"].map((it) => new URL(it, location.href).href);
  const isOurs = (place) => [...folders, "blob:"].some((folder) => place.includes(folder));
  on("unhandledrejection", ({ reason }) => {
    // Every frame must be ours, since a host's request passes through our `fetch`.
    const frames = String(reason?.stack).match(/(blob|file|https?):.*/g);
    if (frames?.every(isOurs)) fail(reason.message);
  });
  addEventListener(
    "error",
    ({ target, message, filename }) => {
      if (target.tagName === "SCRIPT" && isOurs(target.src))
        fail("One of its scripts did not load.");
      else if (filename && isOurs(filename)) fail(message);
    },
    { capture: true, signal: listening.signal },
  );

  let watchdog;
  const progress = (share, words) => {
    if (failed) return;
    progressMade = share;
    show(words, false);
    clearTimeout(watchdog);
    const stalled = "Nothing has happened for 20 seconds. The connection may have dropped.";
    watchdog = setTimeout(() => failed || show(stalled, true), 20_000);
  };

  window.autofire = {
    fail,
    isCached,
    progress,
    takeEarlyInput() {
      listening.abort();
      return { inputs: early, revision, basis };
    },
    ready() {
      clearTimeout(watchdog);
      root.setAttribute("data-ready", "");
    },
  };
})();
