"""How quickly the page answers, once it has started."""

import random
import statistics
from collections import defaultdict
from contextlib import ExitStack
from itertools import cycle, islice, product

from playwright.sync_api import Browser, Page

from autofire.core.document import Document
from autofire.games.sr2.rules.dice import roll_die
from tools.bench.instruments import (
    SITES,
    frame_rate,
    megabytes,
    memory_in_use,
    playing,
    renderer_memory,
    slowed,
    spread,
)
from tools.driving import Finger, centre

_TURNS, _EDITS_A_TURN = 10, 6


def attack(bullets: int, dice: int, *, placed: bool = True) -> Document:
    chance = random.Random(2050)
    roll = [roll_die(lambda sides: chance.randint(1, sides)) for _ in range(dice)]
    allocation = None if placed else [None] * bullets
    return {
        "game": "sr2",
        "shooter": {"skill": dice},
        "weapon": {"damage": "8M", "recoil_compensation": 2},
        "attacks": [{"bullets": bullets, "dice": roll, "allocation": allocation}],
    }


# What is typed, in turn. A modifier is the worst case: it changes every rung, and moves dice.
EDITS = {
    "attacks.0.bullets": ["14", "15"],
    "weapon.recoil_compensation": ["3", "4", "2"],
    "shooter.modifier": ["1", "-1", "0"],
}


def redraws(page: Page, path: str, count: int = 30) -> list[float]:
    if not page.locator(f'[name="{path}"]').count():
        page.evaluate("document.querySelector('[data-do=\"toggle shooter\"]').click()")
    values = list(islice(cycle(EDITS[path]), count))
    times: list[float] = page.evaluate("(typed) => probes.redraws(...typed)", [path, values])
    return times


def redraw(browser: Browser) -> None:
    for slowdown, target in ((1, 16), (4, 50)):
        print(f"  15 bullets and 12 dice at {slowdown}× CPU (target {target} ms)")
        times: dict[str, dict[str, list[float]]] = {path: defaultdict(list) for path in EDITS}
        with ExitStack() as stack:
            pages = {
                name: stack.enter_context(playing(browser, attack(15, 12), folder))
                for name, folder in SITES.items()
            }
            # In short turns, so that a busy moment falls on all.
            for path, _, name in product(EDITS, range(_TURNS), pages):
                with slowed(pages[name], slowdown):
                    times[path][name] += redraws(pages[name], path, _EDITS_A_TURN)
        for path, by_site in times.items():
            print(f"    {path}: {spread(ours := by_site.pop('this'))}")
            for name, theirs in by_site.items():
                ratio = statistics.median(ours) / statistics.median(theirs)
                print(f"      {name}: {spread(theirs)}; ours takes {ratio:.2f} of that")


def scale(browser: Browser) -> None:
    with playing(browser, attack(15, 12)) as page:
        small = redraws(page, "shooter.modifier")
    with playing(browser, attack(150, 100)) as page:
        large = redraws(page, "shooter.modifier")
    growth = statistics.median(large) / statistics.median(small)
    print(f"  150 bullets, 100 dice: {spread(large)}")
    print(f"  {growth:.1f} times as long, for {250 / 27:.1f} times the rungs and dice")


def drag(browser: Browser) -> None:
    for slowdown in (1, 4):
        with playing(browser, attack(15, 12, placed=False)) as page, slowed(page, slowdown):
            finger, die = Finger(page), centre(page.locator("[data-die]").first)
            finger.press(die)
            print(f"  {slowdown}× CPU: {frame_rate(page, finger, [(290, 110), die])}")


def memory(browser: Browser) -> None:
    with playing(browser) as page:
        print(f"  the page's process, once started: {renderer_memory(browser)} (target 170)")
        for made in range(250, 1001, 250):
            page.evaluate("probes.attacks(250)")
            page.wait_for_timeout(700)
            used = memory_in_use(page)
            print(
                f"  after {made:4} attacks: Python {megabytes(used['python'])},"
                f" JavaScript {megabytes(used['javascript'])},"
                f" {used['nodes']} nodes, {used['listeners']} listeners"
            )
