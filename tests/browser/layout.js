// Looks at the page as it stands. Returns its faults, the controls in view, and the next step.
() => {
  const TOUCH = 44;
  const SLACK = 0.5;
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) =>
      it.checkVisibility({ visibilityProperty: true }),
    );
  const box = (it) => it.getBoundingClientRect();
  const name = (it) => it.id || it.getAttribute("aria-label") || it.textContent;
  // The grip's reach is wider than what it draws, and hides nothing.
  const isAt = (it, x, y) =>
    it.contains(document.elementsFromPoint(x, y).find((top) => !top.matches(".grip")));
  const edges = (it) => {
    const { left, right, top, bottom } = box(it);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return [
      [x, y],
      [left + 2, y],
      [right - 2, y],
      [x, top + 2],
      [x, bottom - 2],
    ];
  };
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const faults = [];

  const primaries = all("[data-primary]");
  if (primaries.length !== 1) faults.push(`${primaries.length} primary buttons`);
  for (const it of all("#console .action, #console .action > span:not(.unseen)")) {
    if (it.scrollWidth > it.clientWidth) faults.push(`the words “${name(it)}” are cut`);
  }
  // Initiative, or a question that is due, comes before any attack.
  for (const part of all(".asking").length ? [] : ["[data-rung]", "#verdict"]) {
    if (!all(part).length) faults.push(`no ${part}`);
  }

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight)
    faults.push("the page scrolls");
  if (document.getElementById("stage").scrollTop) faults.push("the ladder is scrolled");

  const dice = document.querySelectorAll("[data-die], .tray .die");
  for (const it of [...all(".rung, .socket, #verdict, [data-primary]"), ...dice]) {
    if (!edges(it).every((at) => isAt(it, ...at))) faults.push(`${name(it)} is cut or covered`);
  }

  const console = box(document.getElementById("console"));
  for (const it of all("#bar, #roster, #notice, #aim, #stage, #dock, #drawer, #side")) {
    if (overlap(box(it), console)) faults.push(`${name(it)} lies under the console`);
  }

  // A field's label takes its taps too.
  const target = (it) => it.closest("label") ?? it;
  const controls = all("button, input, select, textarea, a[href]").filter((it) =>
    edges(target(it)).some((at) => isAt(target(it), ...at)),
  );
  for (const it of controls) {
    const { width, height } = box(target(it));
    if (Math.min(width, height) < TOUCH - SLACK) faults.push(`${name(it)} is ${width} × ${height}`);
  }

  return {
    faults,
    controls: controls.filter((it) => !it.matches("[data-die], .socket, .hollow")).map(name),
    next: primaries[0]?.textContent,
  };
};
