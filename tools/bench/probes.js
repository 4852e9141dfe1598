// Runs in the page before anything else, and gives the benchmarks their instruments.
(() => {
  const frame = () => new Promise(requestAnimationFrame);
  let memory;
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const real = WebAssembly[name];
    WebAssembly[name] = async (...parts) => {
      const made = await real(...parts);
      memory ??= (made.instance ?? made).exports.memory;
      return made;
    };
  }

  window.probes = {
    pythonBytes: () => memory.buffer.byteLength,

    // From an input event to a ladder that is laid out, in ms, once for each value.
    async redraws(path, values) {
      const times = [];
      for (const value of values) {
        await new Promise((rested) => setTimeout(rested, 300));
        const before = document.getElementById("board").innerHTML;
        const field = document.getElementById(path);
        field.value = value;
        const start = performance.now();
        field.dispatchEvent(new Event("input", { bubbles: true }));
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
        if (document.getElementById("board").innerHTML === before) throw new Error("no redraw");
      }
      return times;
    },

    // Opens a document, and times its bright button up to the layout that follows it.
    async press(attack) {
      history.replaceState(null, "", "#");
      location.hash = `doc=${encodeURIComponent(JSON.stringify(attack))}`;
      await new Promise((rested) => setTimeout(rested, 600));
      const start = performance.now();
      document.getElementById("primary").click();
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },

    // Presses each in turn, and times it up to the layout that follows.
    async presses(selectors) {
      const times = [];
      for (const selector of selectors) {
        await new Promise((rested) => setTimeout(rested, 400));
        const button = document.querySelector(selector);
        if (!button) throw new Error(`nothing to press: ${selector}`);
        const start = performance.now();
        button.click();
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
      }
      return times;
    },

    // Changes the compensation. Gives the ms until `selector` is drawn anew, and the longest task.
    async forecast(value, selector) {
      const pause = () => new Promise((rested) => setTimeout(rested));
      const isBusy = () =>
        document.querySelector('[aria-busy="true"]') ||
        document.querySelector(".ladder").textContent.includes("…");
      while (isBusy()) await pause();
      const drawn = () => {
        const element = document.querySelector(selector);
        return element.getAttribute("d") ?? element.textContent;
      };
      const before = drawn();
      const field = document.getElementById("weapon.recoil_compensation");
      field.value = value;
      const start = performance.now();
      field.dispatchEvent(new Event("input", { bubbles: true }));
      let [took, longest] = [0, 0];
      // The panel is drawn after the paint, so at first it may not yet say that it is busy.
      while (isBusy() || drawn() === before) {
        if (performance.now() - start > 10_000) throw new Error("no forecast");
        const last = performance.now();
        await pause();
        longest = Math.max(longest, performance.now() - last);
        if (!took && drawn() !== before && !drawn().includes("…")) took = performance.now() - start;
      }
      return [took || performance.now() - start, longest];
    },

    // Presses Rehearse. Gives the ms to the first answer, and then the fights a second, variants
    // included, and the longest task.
    async rehearsal(seconds) {
      const pause = () => new Promise((rested) => setTimeout(rested));
      const find = (selector) => document.querySelector(selector);
      const fights = () => +find("[data-rehearsal]").dataset.fights;
      const start = performance.now();
      find("[data-rehearse]").click();
      while (!find("[data-rehearsal]")) await pause();
      await frame();
      const first = performance.now() - start;
      let longest = 0;
      const watch = async (goesOn) => {
        while (goesOn()) {
          const last = performance.now();
          await pause();
          longest = Math.max(longest, performance.now() - last);
        }
      };
      await watch(() => !find(".variant"));
      const [from, before] = [performance.now(), fights()];
      await watch(() => performance.now() - from < 1000 * seconds);
      const last = fights();
      await watch(() => fights() === last);
      const played = (fights() - before) * (1 + document.querySelectorAll("button.variant").length);
      return [first, (1000 * played) / (performance.now() - from), longest];
    },

    // The gaps between frames, in ms.
    async frames(count) {
      const gaps = [];
      for (let last = await frame(); gaps.length < count; ) {
        const now = await frame();
        gaps.push(now - last);
        last = now;
      }
      return gaps;
    },

    async attacks(count) {
      for (let made = 0; made < count; made++) {
        const offered = (move) => document.querySelector(`#console [data-do^="do ${move}"]`);
        while (!offered("NextTurn")) (offered("Roll") ?? offered("Choose")).click();
        offered("NextTurn").click();
        await frame();
      }
    },
  };

  // The frame after the one in which dice are first in view.
  (async () => {
    while (!document.querySelector("[data-die]")?.checkVisibility({ visibilityProperty: true })) {
      if (window.readyAt) return;
      await frame();
    }
    await frame();
    window.diceAt = performance.now();
  })();

  new MutationObserver(() => {
    if (document.documentElement?.hasAttribute("data-ready")) window.readyAt ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
})();
