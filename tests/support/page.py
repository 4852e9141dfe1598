"""One browser tab under test, in the words of a player."""

import json
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from autofire.games.sr2.play import GAME
from tests.support.documents import link
from tools.driving import Finger, centre, wait_until_ready
from tools.files import PACKAGES

expect.set_options(timeout=15_000)

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

SHEETS = [f"[data-sheet={it}] #{it}" for it in ("form", "odds", "rehearsal")]
STILL = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const deadline = performance.now() + 15_000;
  const top = () => document.getElementById("stage")?.scrollTop;
  for (let calm = 0, y; calm < 3; y = top(), await frame()) {
    if (performance.now() > deadline) throw new Error("The page never came to rest.");
    const moving = document.getAnimations().some((motion) => motion.playState === "running");
    calm = y === top() && !moving ? calm + 1 : 0;
  }
}"""


class Tab:
    def __init__(self, context, noisy=False):
        self.page = self.frame = context.new_page()
        context.set_default_timeout(15_000)
        self.finger = Finger(self.page)
        self._noise, self.crashed = [], False
        self.page.on("crash", self._crashed)
        if not noisy:
            self.page.on("console", self._heard)
            self.page.on("pageerror", lambda error: self._noise.append(str(error)))
        context.on("request", self._requested)

    def _crashed(self, _page):
        self.crashed = True

    def _heard(self, message):
        if message.type in ("warning", "error"):
            self._noise.append(message.text)

    def _requested(self, request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1", "localhost"):
            self._noise.append(f"outside request: {request.url}")

    def assert_quiet(self):
        noise, self._noise = self._noise, []
        assert not noise, noise

    def go(self, address, wait=True):
        self.page.goto(address, wait_until="commit")
        if wait:
            wait_until_ready(self.page)
            self.settle()

    def open(self, document):
        """Follow a link from the page as it stands."""
        self.frame.evaluate(
            """(link) => new Promise((opened) => {
              history.replaceState(null, "", "#");
              addEventListener("hashchange", opened, { once: true });
              location.hash = link;
            }).then(() => document.getElementById("stage").scrollTo(0, 0))""",
            link(document),
        )
        return self.settle()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        return self.settle()

    def store(self, player):
        """Have the page start from what a browserless player has stored."""
        texts = {f"autofire.{key}": text for key, text in player.texts.items()}
        self.page.add_init_script(
            f"localStorage.length || Object.assign(localStorage, {json.dumps(texts)})"
        )
        return self

    def reset(self):
        self.page.emulate_media(color_scheme="dark", reduced_motion="no-preference")
        return self.open(GAME.rules.opening)

    def settle(self):
        self.frame.evaluate(STILL)
        return self

    def __getitem__(self, selector):
        return self.frame.locator(selector)

    def field(self, path):
        return self[f'[name="{path}"]']

    def press(self, *names):
        for name in names:
            within = self[", ".join(("dialog[open]", *SHEETS))]
            within = within if within.count() else self.frame
            # A pattern minds the case, so "Roll" is not found in "9 dice to roll".
            pattern = re.compile(re.escape(name)) if isinstance(name, str) else name
            within.get_by_role("button", name=pattern).locator("visible=true").first.click()
            self.settle()
        return self

    def show(self, name, *buttons):
        """Open Fight, Share, Help or Odds, by way of the menu where the bar has no room."""
        if not self.frame.get_by_role("button", name=name, exact=True).count():
            self.press("Menu")
        return self.press(re.compile(rf"^{name}\b"), *buttons)

    def example(self, number):
        return self.show("Help", f"Example {number}")

    def die(self, value, attack=0):
        return self[f'#tray-{attack} [data-die][data-value="{value}"]'].first

    def rung(self, at, attack=0):
        return self[f"#target-{attack} [data-rung]"].nth(at)

    def drag(self, what, where):
        self.finger.drag(centre(what), centre(where))
        return self.settle()

    def scrolled(self):
        return self["#stage"].evaluate("it => it.scrollTop + scrollY")

    def tns(self):
        return self["[data-rung]"].evaluate_all("all => all.map((rung) => +rung.dataset.tn)")

    def placed(self):
        return self["[data-rung]"].evaluate_all(
            "all => all.map((rung) => +rung.querySelector('[data-die]')?.dataset.value || null)"
        )

    def expect_outcome(self, *words):
        expect(self["[data-outcome]"]).to_have_text(list(words))

    def assert_accessible(self):
        self.settle()
        if not self.frame.evaluate("'axe' in window"):
            self.frame.evaluate((PACKAGES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
        found = self.frame.evaluate("(tags) => axe.run({ runOnly: tags, preload: false })", WCAG)
        assert found["passes"]
        violations = [
            (violation["id"], node["target"], node["failureSummary"])
            for violation in found["violations"]
            for node in violation["nodes"]
        ]
        assert not violations, violations


def frame(address, size=(360, 640), more=""):
    return f'<iframe src="{address}" width={size[0]} height={size[1]} {more}></iframe>'


def downloaded(tab, button):
    with tab.page.expect_download() as download:
        tab.press(button)
    return download.value.path().read_bytes()


def choose(tab, name, data):
    tab.press("Paste or open")["#file"].set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": data}
    )
    return tab["#body-import"]
