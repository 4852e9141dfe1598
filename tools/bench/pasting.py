"""A long list of guns, from the paste to its preview."""

import statistics

from playwright.sync_api import Browser

from tools.bench.instruments import playing

GUNS, RUNS = 1000, 3
TIMED = """async (text) => {
  const start = performance.now();
  document.querySelector('[data-do="paste open"]').click();
  const box = document.getElementById("view.text");
  box.value = text;
  box.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""


def paste(browser: Browser) -> None:
    rows = (f"Gun {at}\tSMG\t{10 + at % 40}(c)\tSA/BF\t{4 + at % 9}M\t2(3)" for at in range(GUNS))
    text = "\n".join(["Name\tType\tAmmo\tMode\tDamage\tRC", *rows])
    times = []
    for _ in range(RUNS):  # each in a new page, so that loading the reader counts
        with playing(browser) as page:
            page.locator('[data-do="show fight"]').first.dispatch_event("click")
            times.append(page.evaluate(TIMED, text))
            page.get_by_role("button", name=f"Add {GUNS}").wait_for()
    print(f"  {GUNS:,} guns to their preview: {statistics.median(times):.0f} ms (target 2,000)")
