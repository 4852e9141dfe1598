"""A rehearsal of four players against six foes, on a laptop."""

from playwright.sync_api import Browser, Page

from autofire.core.problems import Report
from autofire.games import GAMES
from autofire.play.board import with_fight
from autofire.play.desk import save_board
from autofire.play.start import start, switch_game
from autofire.rehearsal.encounter import read_encounter
from autofire.store.storage import Records, Storage
from tools.bench.engine import encounter
from tools.bench.instruments import PROBES, slowed
from tools.driving import DESKTOP, serving, wait_until_ready
from tools.files import DIST

SECONDS = 8


def stored(game: str) -> dict[str, str]:
    texts: dict[str, str] = {}
    state = switch_game(start(Records(Storage(texts))), game)
    save_board(with_fight(state, read_encounter(encounter(game, 1), Report())[0])).records.flush()
    return {f"autofire.{key}": text for key, text in texts.items()}


def _measure(page: Page) -> str:
    first, rate, longest = page.evaluate("it => probes.rehearsal(it)", SECONDS)
    return f"first answer {first:.0f} ms, {rate:.0f} fights a second, longest task {longest:.0f} ms"


def rehearsal(browser: Browser) -> None:
    for game in GAMES:
        for slowdown in 1, 4:
            with serving(DIST) as site, browser.new_context(**DESKTOP) as profile:
                profile.add_init_script(path=PROBES)
                page = profile.new_page()
                page.goto(f"{site}icons/icon.svg")
                page.evaluate("it => Object.assign(localStorage, it)", stored(game))
                page.goto(site)
                wait_until_ready(page)
                page.wait_for_timeout(3000)
                with slowed(page, slowdown):
                    print(f"  {game}, at {slowdown}×: {_measure(page)}", flush=True)
