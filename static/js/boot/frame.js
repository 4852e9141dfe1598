// Runs before the first paint: the theme, the embedded layout, and when to start loading.
(() => {
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  const { modules } = document.currentScript.dataset;
  const whenParsed = (then) => addEventListener("DOMContentLoaded", then);

  const light = matchMedia("(prefers-color-scheme: light)");
  const setTheme = () => {
    const asked = query.get("theme")?.toLowerCase();
    const system = light.matches ? "light" : "dark";
    root.dataset.theme = asked === "light" || asked === "dark" ? asked : system;
  };
  setTheme();
  light.addEventListener("change", setTheme);

  const add = (tag, settings) => {
    document.head.append(Object.assign(document.createElement(tag), settings));
  };
  if (root.dataset.view) {
    window.autofire.wanted = new Promise(whenParsed).then(() => {
      for (const it of document.querySelectorAll("body > :not(#packed)")) it.remove();
      if (modules) add("script", { type: "module", src: "js/window.js" });
    });
    return;
  }

  const isCard = query.get("embed") === "card";
  if (isCard || query.get("embed") === "1") {
    root.setAttribute("data-embed", "");
    whenParsed(() => {
      // A frame that is hidden has no height yet.
      root.toggleAttribute("data-slim", isCard || (innerHeight > 0 && innerHeight < 520));
      // The ladder's pane takes what the rest leaves, so we need as much more as it lacks.
      const [stage, board] = ["stage", "board"].map((id) => document.getElementById(id));
      const observer = new ResizeObserver(() => {
        const height = document.body.offsetHeight - stage.offsetHeight + board.offsetHeight;
        parent.postMessage({ type: "autofire:height", height }, "*");
      });
      for (const part of [stage, board]) observer.observe(part);
    });
  }

  const tapped = (start) => {
    root.setAttribute("data-asleep", "");
    const wake = () => {
      root.removeAttribute("data-asleep");
      start();
    };
    // A card is its own poster, and early.js keeps what was pressed on it.
    if (isCard) {
      addEventListener("click", ({ target }) => target.closest("a") || wake());
      addEventListener("input", wake);
      return;
    }
    whenParsed(() => {
      const poster = document.getElementById("poster");
      const caption = query.get("caption")?.slice(0, 160);
      if (caption) poster.querySelector("strong").textContent = caption;
      poster.addEventListener("click", wake);
    });
  };

  window.autofire.wanted = query.get("start") === "tap" ? new Promise(tapped) : Promise.resolve();
  window.autofire.wanted.then(() => {
    window.autofire.progress(0, "Starting Python…");
    if (!modules) return;
    // These are not in the HTML, so that a frame waiting for its tap fetches none of them.
    window.autofire.download();
    for (const href of modules.split(" ")) add("link", { rel: "modulepreload", href });
    const load = () => add("script", { type: "module", src: "js/boot/loader.js" });
    if (document.readyState === "loading") whenParsed(load);
    else load();
  });
})();
