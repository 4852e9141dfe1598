"""Retakes the docs' screenshots and redraws the icons: `python3 run.py pictures`."""

import base64
from collections.abc import Callable, Sequence
from typing import Any

from playwright.sync_api import Browser, Page

from autofire.exchange.links import fragment_for
from tools.driving import (
    DESKTOP,
    PHONE,
    SEEDED,
    Finger,
    centre,
    chromium,
    serving,
    wait_until_ready,
)
from tools.files import DIST, ROOT, STATIC, read

_ATTACK = {
    "game": "sr2",
    "shooter": {"skill": 6, "combat_pool": 6},
    "weapon": {"damage": "8M", "recoil_compensation": 2},
    "attacks": [
        {
            "target": "Ganger 1",
            "bullets": 8,
            "pool": 5,
            "dice": [1, 2, 3, 3, 4, 4, 5, 5, 8, 10, 15],
            "allocation": [4, 4, 5, 5, *[None] * 4],
            "defence": {"body": 6, "ballistic": 5},
        }
    ],
}
_RESISTS = {"body": 4, "willpower": 4, "impact": 3, "body_dice": [1, 2, 5, 5]}
_STRUCK = {"reported": {"successes": 4}, "defence": _RESISTS}
_BLOWS: tuple[tuple[dict[str, Any], list[dict[str, Any]]], ...] = (
    (
        {"name": "Katana", "kind": "melee", "damage": "(Str+3)M"},
        [{**_STRUCK, "defence": {**_RESISTS, "opposed": 2}}],
    ),
    ({"name": "Mana missile", "kind": "mana-spell", "damage": "5M"}, [_STRUCK]),
    (
        {"name": "Offensive grenade", "kind": "grenade", "damage": "10S"},
        [{**_STRUCK, "reported": {"successes": 1}, "metres": it} for it in (1, 5, 11)],
    ),
)
# Each side's button, a name, a gun, a mode, a Reaction, and the button that adds a player.
_FIGHTERS = (
    ("Add foes", "Ganger", "Uzi III", "burst", 4, ""),
    ("Add a player", "Wisp", "Ares Predator", "semi-auto", 11, "Add"),
    ("Add a player", "Razor", "AK-97", "full-auto", 5, "Add"),
)
_SEED, _MOST_PRESSES = 1, 60


def icons(browser: Browser) -> None:
    # The drawing keeps to the middle, which is all that a round mask leaves.
    style = "margin:0;padding:14vmin;background:#0a0e14"
    for size in (180, 192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="{style}">{read(STATIC / "icons/icon.svg")}')
        page.screenshot(path=STATIC / f"icons/icon-{size}.png")


def _press(page: Page, *names: str) -> None:
    for name in names:
        page.locator("#dialog").get_by_role("button", name=name, exact=True).click()


def _opening(page: Page) -> None:
    """A first visit, as it stands."""


def _dragging(page: Page) -> None:
    finger = Finger(page)
    finger.press(centre(page.locator('[data-die][data-value="8"]')))
    finger.slide(centre(page.locator("[data-rung]").nth(4)))


def _placed(page: Page) -> None:
    page.emulate_media(color_scheme="light")
    page.locator("[data-primary]").click()


def _set_up(page: Page, foes: str = "Add ×4") -> None:
    page.locator("#menu:visible, #fight-button:visible").first.click()
    if not page.locator("#tab-fight").count():
        page.locator("#dialog [data-do='show fight']").click()
    for side, name, gun, mode, reaction, add in _FIGHTERS:
        _press(page, side)
        page.fill('[name="editor.name"]', name)
        page.select_option('[name="editor.gun"]', label=gun)
        page.select_option('[name="editor.mode"]', mode)
        page.fill('[name="editor.shooter.reaction"]', str(reaction))
        _press(page, add or foes)
    _press(page, "To the board")


def _fight(page: Page) -> None:
    """Play up to Razor's go."""
    _set_up(page)
    page.evaluate("(seed) => seedDice(seed)", _SEED)
    for _ in range(_MOST_PRESSES):
        if page.locator('[data-fighter="Razor"][data-acting]').count():
            return
        _go_on(page)
    raise SystemExit("Razor never had a go: try another _SEED.")


def _firing(page: Page) -> None:
    _fight(page)
    page.fill('[name="attacks.0.bullets"]', "8")
    _go_on(page)  # Roll
    page.mouse.move(0, 0)


def _go_on(page: Page) -> None:
    # Any sooner, and it would be the second half of a double click.
    page.wait_for_timeout(500)
    page.locator("[data-primary]").click()


def _shoot(
    browser: Browser, address: str, screen: dict[str, Any], play: Callable[[Page], None]
) -> bytes:
    with browser.new_context(**screen, color_scheme="dark") as context:
        page = context.new_page()
        page.add_init_script(SEEDED)
        page.goto(address)
        wait_until_ready(page)
        play(page)
        page.wait_for_timeout(3000)
        page.locator("#findings[aria-busy='true']").wait_for(state="detached")
        return page.screenshot()


def phones(browser: Browser, site: str) -> None:
    rolled = site + fragment_for(_ATTACK)
    moments = ((site, _opening), (rolled, _dragging), (rolled, _placed), (site, _fight))
    _side_by_side(browser, "ladder", moments)


def blows(browser: Browser, site: str) -> None:
    moments = []
    for weapon, victims in _BLOWS:
        attacks = [{"target": f"Ganger {at}", **it} for at, it in enumerate(victims, 1)]
        shooter = {"strength": 5}
        document = {"game": "sr2", "shooter": shooter, "weapon": weapon, "attacks": attacks}
        moments.append((site + fragment_for(document), _opening))
    _side_by_side(browser, "blows", moments)


def rehearsal(browser: Browser, site: str) -> None:
    def answered(page: Page) -> None:
        _set_up(page, "Add ×2")
        page.locator("#console [data-rehearse]").click()
        # Whatever the samples lack is ordinary.
        while not page.locator("[data-rehearsal]:not([data-running])").count():
            page.wait_for_timeout(1000)
            for button in page.locator("#rehearsal-question .action:last-child").all():
                button.click()

    def compared(page: Page) -> None:
        answered(page)
        page.locator("#side").evaluate("it => it.scrollTo(0, it.scrollHeight)")

    def told(page: Page) -> None:
        answered(page)
        page.get_by_role("button", name="A typical fight").click()

    _side_by_side(browser, "rehearsal", [(site, it) for it in (answered, compared, told)])


def _side_by_side(
    browser: Browser, name: str, moments: Sequence[tuple[str, Callable[[Page], None]]]
) -> None:
    phone = {**PHONE, "device_scale_factor": 2}
    shots = [_shoot(browser, address, phone, play) for address, play in moments]
    images = "".join(
        f'<img width="360" style="border-radius:12px" src="data:image/png;base64,{data}">'
        for data in (base64.b64encode(shot).decode() for shot in shots)
    )
    page = browser.new_page(
        viewport={"width": 380 * len(shots) - 20, "height": 620}, device_scale_factor=1.5
    )
    page.set_content(f'<body style="margin:0;display:flex;gap:20px">{images}')
    page.screenshot(path=ROOT / f"docs/{name}.png", omit_background=True)


def laptop(browser: Browser, site: str) -> None:
    (ROOT / "docs/laptop.png").write_bytes(_shoot(browser, site, DESKTOP, _firing))


def players_window(browser: Browser, site: str) -> None:
    """Take the window at 1920 by 1080, scaled down, as a player's burst lands."""
    screen = {"viewport": {"width": 1920, "height": 1080}, "device_scale_factor": 2 / 3}
    with browser.new_context(**screen, color_scheme="dark") as context:  # type: ignore[arg-type]
        page, players = context.new_page(), context.new_page()
        page.add_init_script(SEEDED)
        page.goto(site)
        wait_until_ready(page)
        players.goto(f"{site}?view=players")
        _fight(page)
        page.fill('[name="attacks.0.bullets"]', "8")
        for _ in range(_MOST_PRESSES):
            _go_on(page)
            page.wait_for_timeout(500)
            if players.locator(".harm").count():
                break
        players.wait_for_timeout(2000)
        players.screenshot(path=ROOT / "docs/players-window.png")


if __name__ == "__main__":
    with chromium() as launched, serving(DIST) as served:
        icons(launched)
        phones(launched, served)
        blows(launched, served)
        rehearsal(launched, served)
        laptop(launched, served)
        players_window(launched, served)
