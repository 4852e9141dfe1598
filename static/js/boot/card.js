// Draws a gun card from the text in its address, before Python starts. views/card/frame.py writes
// that text, and then draws the same elements over these.
(() => {
  const query = new URLSearchParams(location.search);
  if (query.get("embed") !== "card" || document.documentElement.dataset.view) return;

  const root = document.documentElement;
  const clip = (words, most) => [...(words ?? "")].slice(0, most).join("");
  const text = (name, most = 80) => clip(query.get(name), most);
  // Commas part rows, and colons cells.
  const list = (words, most) =>
    (words ? words.split(",", most) : []).map((row) => row.split(":").map((it) => clip(it, 24)));
  // Python is handed what is pressed, so an address may name only the card's own fields.
  const isField = (path) =>
    /^(mode|rounds|shots|hexes|attacks\.\d\d?\.(range|metres|bullets|pool|risk|luck))$/.test(path);
  Object.assign(root.dataset, { card: "", owner: text("who") });

  // Strings among the children become text, never markup.
  const make = (name, attributes, ...children) => {
    const [tag, ...classes] = name.split(".");
    const element = ["svg", "path"].includes(tag)
      ? document.createElementNS("http://www.w3.org/2000/svg", tag)
      : document.createElement(tag);
    element.classList.add(...classes.filter(Boolean));
    for (const [key, value] of Object.entries(attributes)) {
      if (value || value === "") element.setAttribute(key, value);
    }
    element.append(...children.flat().filter(Boolean));
    return element;
  };
  const plain = (name, ...children) => make(name, {}, ...children);
  const icon = (d) =>
    make("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, make("path", { d }));

  function bar() {
    const gun = text("gun") || text("caption") || "Gun";
    const href = location.pathname + location.hash;
    return [
      plain("b.damage", text("code", 16)),
      plain(
        "div.whose",
        make("h1", { style: `--letters:${[...gun].length}` }, gun),
        plain("p", plain("strong", text("who")), plain("span", text("about"))),
      ),
      make(
        "a.icon-button",
        { href, target: "_blank", rel: "noopener", "aria-label": "Open the full page" },
        icon("M14 4h6v6m0-6l-9 9m7 1v6H4V6h6"),
      ),
    ];
  }

  function picks(option, label) {
    const [[name, chosen] = [], ...options] = list(query.get(option), 8);
    const radio = ([value, words, small]) =>
      plain(
        "label",
        make("input", { type: "radio", name, value, checked: value === chosen && "" }),
        plain("span", words, plain("small", small)),
      );
    const group = { role: "radiogroup", "aria-label": label };
    return isField(name) && make("div.picks", group, options.map(radio));
  }

  function rung([tn, base, rest, bullets, upTo, hit]) {
    const part = (kind, share) => make(`span.part.${kind}`, { style: `width:${+share || 0}%` });
    const drawn = Array.from({ length: Math.min(+bullets || 1, 4) }, () => plain("i.bullet"));
    const shot = bullets ? plain("span.clump", drawn, plain("b", `×${bullets}`)) : drawn;
    return make(
      "li.rung",
      { "data-rung": "", "data-tn": tn, "data-hit": Boolean(hit) && "" },
      plain("b.tn", tn, upTo && plain("small", `–${upTo}`)),
      plain("span.track", part("base", base), part("recoil", rest), plain("span.trail"), shot),
    );
  }

  function target(ladder, at) {
    const [[figures, base, rest] = [], ...rungs] = list(ladder, 32);
    const says = query.getAll("says")[at]?.split("\n") ?? ["", "", "Tap to load this gun"];
    const [name, headline, words, small] = says.map((it) => clip(it, 200));
    const has = (cell, kind) => (rungs.some((it) => it[cell]) ? kind : "");
    const keys = base && [plain("span.key-base", base), plain("span.key-recoil", rest)];
    return make(
      `div.range.${has(3, "clumps")}.${has(4, "runs")}`,
      { style: `--rungs:${rungs.length || 1}` },
      plain("p.heading", plain("span"), plain("b", figures), keys),
      plain("ol.ladder", rungs.map(rung)),
      plain(
        `button.card.${has(5, "hit")}`,
        plain("strong", name),
        make("span", { "data-outcome": "" }, plain("b", headline), plain("span", words)),
        plain("small", small),
      ),
    );
  }

  function stepper([name, caption, value]) {
    const key = (by, word, outline) =>
      make(
        "button",
        { "data-do": `step ${name} ${by}`, "aria-label": `${caption}: ${word}`, tabindex: "-1" },
        icon(outline),
      );
    const field = { type: "text", id: name, name, value, inputmode: "numeric" };
    return plain(
      "div.stepper.captioned",
      key(-1, "one less", "M6 12h12"),
      make("input", { ...field, "aria-label": caption }),
      plain("small", caption),
      key(1, "one more", "M6 12h12M12 6v12"),
    );
  }

  function actions() {
    const [asked = []] = list(query.get("press"), 1);
    const isOurs = ["fire", "reload", "add-target", "place-best"].includes(asked[1]);
    const [words, move] = isOurs ? asked : ["Roll", "fire"];
    const counts = list(query.get("counts"), 2).filter(([name]) => isField(name));
    const hooks = { id: "primary", "data-do": move, "data-primary": "" };
    return plain("div.actions", counts.map(stepper), make("button.action.primary", hooks, words));
  }

  addEventListener("DOMContentLoaded", () => {
    const ladders = query.has("ladder") ? query.getAll("ladder").slice(0, 30) : [""];
    const regions = {
      bar: bar(),
      aim: [
        plain("div.modes", picks("modes", "Fire mode"), plain("span", text("rounds", 16))),
        picks("ranges", "Range"),
      ],
      board: ladders.map(target),
      dock: [query.has("note") && plain("p.note", plain("span", text("note", 200)))],
      console: [actions()],
      notice: [],
      form: [],
      odds: [],
    };
    for (const [region, children] of Object.entries(regions)) {
      document.getElementById(region).replaceChildren(...children.filter(Boolean));
    }
    root.dataset.card = "drawn";
  });
})();
