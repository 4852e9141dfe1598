"""A game master at a page under test, who counts taps."""

from playwright.sync_api import expect

from tests.support.table import UNSAMPLED
from tools.driving import centre

# Two taps sooner than this, and near each other, are one double tap.
DOUBLE_TAP_MS = 350
_UNSAMPLED = [path for paths in UNSAMPLED.values() for path in paths]
FINISH = '#console [data-do^="do Finish"]'


class GameMaster:
    def __init__(self, tab):
        self.tab, self.taps, self._last = tab, 0, (0, 0)

    def add(self, button, name, add="Add", **fields):
        self.tab.show("Fight", button)
        shown = (it for it in _UNSAMPLED if self.tab.field(f"editor.{it}").count())
        return self._fill(add, name=name, **{**dict.fromkeys(shown, "0"), **fields})

    def change(self, name, **fields):
        self.tab.show("Fight", f"Edit {name}")
        return self._fill("Done", **fields)

    def _fill(self, last, **fields):
        for path, value in fields.items():
            field = self.tab.field(f"editor.{path.replace('__', '.')}")
            while not field.count():
                self.tab['[data-do^="editor unfold"]'].first.click()
            is_menu = field.evaluate("it => it.tagName") == "SELECT"
            (field.select_option if is_menu else field.fill)(value)
        self.tab["#dialog-foot"].get_by_role("button", name=last, exact=True).click()
        self.tab.press("Close")
        return self

    def tap(self, thing):
        """A real touch, where the thing is: one that needed scrolling to would miss."""
        at = centre(thing)
        assert thing.evaluate("(it, at) => it.contains(document.elementFromPoint(...at))", at)
        if abs(at[0] - self._last[0]) + abs(at[1] - self._last[1]) < 60:
            self.tab.page.wait_for_timeout(DOUBLE_TAP_MS)
        self.tab.page.touchscreen.tap(*at)
        self.taps, self._last = self.taps + 1, at
        self.tab.settle()
        return self

    def fighter(self, name):
        return self.tab[f'[data-fighter$="{name}"]']

    def pick(self, shooter, *targets):
        self.tab.show("Fight", f"now: {shooter}")
        return self.aim(*targets)

    def aim(self, *names):
        for name in names:
            self.tap(self.fighter(name))
        return self

    def acting(self):
        return "".join(
            self.tab["[data-acting]"].evaluate_all("all => all.map(it => it.dataset.fighter)")
        )

    def keep_own_order(self):
        self.tab.show("Fight", "We keep our own order", "Close")
        return self

    def button(self, name):
        return self.tab["#console"].get_by_role("button", name=name)

    def press(self, name):
        return self.tap(self.button(name))

    def finish(self):
        return self.tap(self.tab[FINISH].last)

    def expect_rounds(self, name, rounds):
        expect(self.fighter(name).locator(".rounds")).to_have_text(f"{rounds} loaded")

    def shoot(self):
        """Press the button that goes on, or answer for the target, until Finish is offered."""
        for _ in range(8):
            if self.tab[FINISH].count():
                return self
            self.tap(self.tab["#console .answers button:nth-last-child(2), #primary"].first)
        raise AssertionError("The attack never came to an end.")
