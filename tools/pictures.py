"""Retakes the README's screenshot and redraws the icons: `python3 run.py pictures`."""

import base64

from playwright.sync_api import Browser, Page

from autofire.exchange.links import fragment_for
from tools.driving import PHONE, Finger, centre, chromium, serving, wait_until_ready
from tools.files import DIST, ROOT, STATIC, read

_ATTACK = {
    "game": "sr2",
    "shooter": {"skill": 6, "combat_pool": 6},
    "weapon": {"damage": "8M", "recoil_compensation": 2},
    "attacks": [
        {
            "target": "Ganger 1",
            "bullets": 10,
            "pool": 5,
            "dice": [1, 2, 3, 3, 4, 4, 5, 5, 8, 10, 15],
            "allocation": [4, 4, 5, 5, *[None] * 6],
        }
    ],
}


def icons(browser: Browser) -> None:
    # The drawing keeps to the middle, which is all that a round mask leaves.
    style = "margin:0;padding:14vmin;background:#0a0e14"
    for size in (180, 192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="{style}">{read(STATIC / "icons/icon.svg")}')
        page.screenshot(path=STATIC / f"icons/icon-{size}.png")


def _fight(page: Page) -> None:
    def press(*selectors: str) -> None:
        for selector in selectors:
            page.locator(selector).first.click()

    press("#menu", "#dialog [data-do='show fight']", "text=Add foes")
    page.select_option('[name="editor.mode"]', "burst")
    press("text=Add ×4")
    for name in ("Razor", "Wisp", "Tank"):
        press("text=Add a player")
        page.fill('[name="editor.name"]', name)
        press("#dialog-foot .primary")
    page.keyboard.press("Escape")
    for ganger, player in (("Ganger 1", "Razor"), ("Ganger 2", "Wisp")):
        # A miss has no wound to answer, so the page's own dice will not do.
        press(
            f".fighter:has-text('{ganger}')",
            f".fighter:has-text('{player}')",
            "[data-keypad]",
        )
        page.keyboard.type("554432211")
        page.keyboard.press("Escape")
        if player == "Razor":
            press("#console .answers button:has(b:text-is('M'))")


def _phone(browser: Browser, site: str, moment: str) -> bytes:
    with browser.new_context(**PHONE, device_scale_factor=2) as context:
        page = context.new_page()
        page.emulate_media(color_scheme="light" if moment == "placed" else "dark")
        page.goto(site + (fragment_for(_ATTACK) if moment in ("dragging", "placed") else ""))
        wait_until_ready(page)
        if moment == "dragging":
            finger = Finger(page)
            finger.press(centre(page.locator('[data-die][data-value="8"]')))
            finger.slide(centre(page.locator("#rung-0-4")))
        elif moment == "placed":
            page.locator("#primary").tap()
        elif moment == "fight":
            _fight(page)
        page.wait_for_timeout(3000)
        return page.screenshot()


def screenshot(browser: Browser) -> None:
    with serving(DIST) as site:
        moments = ("opening", "dragging", "placed", "fight")
        shots = [_phone(browser, site, moment) for moment in moments]
    images = "".join(
        f'<img width="360" style="border-radius:12px" src="data:image/png;base64,{data}">'
        for data in (base64.b64encode(shot).decode() for shot in shots)
    )
    page = browser.new_page(viewport={"width": 1500, "height": 620}, device_scale_factor=1.5)
    page.set_content(f'<body style="margin:0;display:flex;gap:20px">{images}')
    page.screenshot(path=ROOT / "docs/ladder.png", omit_background=True)


if __name__ == "__main__":
    with chromium() as launched:
        icons(launched)
        screenshot(launched)
