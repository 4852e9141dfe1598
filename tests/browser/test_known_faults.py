"""Faults that similar tools have shipped, where no other test has the same input."""

import shutil
import threading
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from autofire.serving import SiteHandler
from tests.browser.test_dragging import in_tray
from tests.browser.test_embedding import frame
from tests.browser.test_offline import restart, version, wait_for_offline
from tools.driving import DESKTOP, centre, serving, wait_until_ready
from tools.files import DIST, read, write
from tools.offline import write_service_worker


def test_a_copy_that_the_browser_itself_refuses_leaves_selected_text(visit, site, tmp_path):
    write(tmp_path / "index.html", frame(f"{site}?embed=1"))
    table = visit(None, device=DESKTOP, noisy=True)
    # Only Chromium lets a page ask first. Elsewhere it learns by trying.
    table.page.add_init_script("delete Document.prototype.featurePolicy")
    with serving(tmp_path) as address:
        table.page.goto(address.replace("127.0.0.1", "localhost"))
    table.frame = table.page.frames[1]
    wait_until_ready(table.frame)
    assert table.frame.evaluate("!document.featurePolicy && 'clipboard' in navigator")
    expect(table.press("Share", "Copy")["#copied"]).to_contain_text("Copying is blocked")
    text = table["#shared"]
    expect(text).to_be_visible()
    selected = text.evaluate("it => it.value.slice(it.selectionStart, it.selectionEnd)")
    assert "#z1=" in selected
    assert selected == text.input_value()


def test_a_network_cut_in_mid_update_leaves_the_old_build_whole_until_the_new_one_is(
    visit, tmp_path
):
    site = shutil.copytree(DIST, tmp_path / "site")
    cutting, was_cut = threading.Event(), threading.Event()

    class Cut(SiteHandler):
        def copyfile(self, source, output):
            if cutting.is_set() and self.path.endswith("main.py"):
                output.write(source.read(100))
                self.close_connection = True
                was_cut.set()
            else:
                super().copyfile(source, output)

    with serving(site, Cut) as address:
        table = visit(at=address, noisy=True)
        wait_for_offline(table)
        write(site / "index.html", read(site / "index.html").replace("<title>", "<title>New "))
        write(site / "main.py", read(site / "main.py") + "window.isNew = True\n")
        write_service_worker(site)
        cutting.set()
        restart(table)
        assert was_cut.wait(15)

    def reopen():
        table.page.goto("about:blank")
        table.go(address)

    reopen()
    assert version(table) == (False, False)
    expect(table["#update"]).to_have_count(0)
    with serving(site, port=urlsplit(address).port):
        reopen()
        assert version(table) == (False, False)
        table["#update button"].click()
        expect(table.page).to_have_title("New Autofire")
        wait_until_ready(table.page)
    reopen()
    assert version(table) == (True, True)


def test_offline_the_other_two_games_and_their_errors_miss_no_file(visit):
    with serving(DIST) as address:
        table = visit(at=address)
        wait_for_offline(table)
    missed = []
    table.page.on("requestfailed", lambda request: missed.append(request.url))
    table.page.on("response", lambda response: response.ok or missed.append(response.url))
    restart(table)
    for game, number in (("cp2020", "rounds"), ("aom", "attacks.0.risk")):
        table["#game"].select_option(game)
        table.press("Odds and advice")
        expect(table['#odds[aria-busy="false"] .bars'].first).to_be_attached()
        table.press("Roll to hit", "Working", "Close", "Share", "Close")
        table.field(number).fill("many")
        expect(table["#console"]).to_contain_text("not a number")
    assert not missed


@pytest.mark.parametrize("how", ["cancelled", "second finger", "undo"])
def test_a_die_whose_drag_is_cut_short_is_back_where_it_lay(visit, how):
    table = visit().open(in_tray())
    if how == "undo":
        table.press("Gun and shooter", "Pick a gun")['[data-do="pick-gun 0"]'].click()
    finger, die = table.settle().finger, table.die(15)
    finger.press(centre(die))
    finger.slide(centre(table.rung(0)))
    expect(table[".ghost"]).to_have_count(1)
    if how == "undo":
        # By keyboard, since a second finger would end the drag by itself.
        table['[data-do="undo"]'].press("Enter")
        expect(table.field("weapon.damage")).to_have_value("8M")
    elif how == "second finger":
        finger.send("touchStart", finger.at, (30, 400))
    else:
        finger.send("touchCancel")
    expect(table[".ghost, [data-dragging], [data-over]"]).to_have_count(0)
    if how != "cancelled":
        finger.lift()
    assert table.settle().placed() == [None] * 6
    expect(die).to_have_attribute("aria-pressed", "false")
    assert centre(die.locator(".face")) == centre(die)
    assert table.drag(die, table.rung(0)).placed()[0] == 15


def test_fifty_switches_add_no_listener_and_a_press_acts_once(visit):
    table = visit(device=DESKTOP)
    session = table.page.context.new_cdp_session(table.page)

    def listeners():
        session.send("HeapProfiler.collectGarbage")
        return session.send("Memory.getDOMCounters")["jsEventListeners"]

    def switch(*games):
        for game in games:
            table[f'[type="radio"][name="game"][value="{game}"]'].dispatch_event("click")
            expect(table["#game"]).to_have_value(game)

    wait_for_offline(table)  # installing has listeners of its own
    switch("cp2020", "aom", "sr2")
    before = listeners()
    switch(*["cp2020", "aom", "sr2"] * 16, "aom", "sr2")
    assert listeners() <= before
    # A second roll would change nothing, but a second step would show.
    table.press("Pool dice at Ganger 1: one more", "Roll")
    expect(table["[data-die]"]).to_have_count(10)
