"""The heaviest things that each game asks of the page."""

import statistics
from itertools import cycle, islice

from playwright.sync_api import Browser

from autofire.play.start import load_game
from tools.bench.instruments import frame_rate, playing, spread
from tools.driving import Finger, centre

RUNS = 15


def cyberpunk(browser: Browser) -> None:
    defence = {"bod": 10, "inner": "metalgear"}
    targets = [{"target": f"Guard {at}", "dice": [9], "defence": defence} for at in range(1, 7)]
    document = {
        "game": "cp2020",
        "shooter": {"ref": 10, "skill": 10, "bod": 12, "modifier": 5},
        "weapon": {"damage": "5d6", "rof": 100, "grip": "braced"},
        "attacks": targets,
    }
    with playing(browser) as page:
        times = [page.evaluate("(it) => probes.press(it)", document) for _ in range(RUNS)]
        print(f"  100 rounds at six targets, 96 hits, to wounds: {spread(times)} (target 50)")


def magic(browser: Browser) -> None:
    with playing(browser, load_game("aom").rules.opening) as page:
        values = list(islice(cycle(["9", "10,5", "8"]), 30))
        times = page.evaluate("(it) => probes.redraws('shooter.value', it)", values)
        print(f"  redraw: {spread(times)} (target 16)")
        page.select_option("#mode", "spray")
        page.wait_for_timeout(500)
        ends = [centre(page.locator(f"#hex_{q}_3")) for q in (-4, 1)]
        finger = Finger(page)
        finger.press(ends[0])
        print(f"  painting the arc: {frame_rate(page, finger, ends[::-1])}")


def chart(browser: Browser) -> None:
    attack = {"bullets": 10, "defence": {"body": 5, "ballistic": 4}}
    document = {**load_game("sr2").rules.opening, "shooter": {"skill": 12}, "attacks": [attack]}
    values = [str(run % 2) for run in range(RUNS)]
    with playing(browser, document) as page:
        times = page.evaluate("(it) => probes.redraws('weapon.recoil_compensation', it)", values)
        print(f"  12 dice, 10 bullets. Redraw with rung chances: {spread(times)} (target 16)")
        page.click("#show-odds")
        runs = [
            page.evaluate("(it) => probes.forecast(it, '.per-bullet')", it) for it in values[1:9]
        ]
        print(f"  both plain curves: {spread([run[0] for run in runs])} (target 100)")
        for selector in ("#odds-close", "#gun", "[data-do='toggle rules']"):
            page.click(selector)
        page.check("[name='rules.split_dice']")
        split = [page.evaluate("(it) => probes.forecast(it, '.ladder')", it) for it in values[1:9]]
        print(f"  one split-dice ladder: {spread([run[0] for run in split])} (target 250)")
        longest = statistics.median(run[1] for run in runs + split)
        print(f"  longest task in a run: median {longest:.0f} ms (target 50)")
