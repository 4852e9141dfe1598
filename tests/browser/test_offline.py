import json
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from autofire.serving import SiteHandler
from tests.support.documents import link, sr2
from tools.driving import serving, wait_until_ready
from tools.files import DIST, read, write
from tools.offline import write_service_worker

READY = "html[data-offline-ready]"


def wait_for_offline(table):
    expect(table[READY]).to_be_attached(timeout=60_000)


def play_example_2(table):
    table.press("Example 2").drag(table.die(9), table.rung(0))
    table.press("Place best").expect_outcome("10S, 4 successes, 4 of 8 hit")


def restart(table):
    table.page.reload()
    wait_until_ready(table.page)


@pytest.fixture
def hosted(tmp_path):
    """A copy of the site under a sub-path, and a way to make it the next version."""
    site = shutil.copytree(DIST, tmp_path / "games/auto fire")

    def release():
        write(site / "index.html", read(site / "index.html").replace("<title>", "<title>New "))
        write(site / "main.py", read(site / "main.py") + "window.isNew = True\n")
        write_service_worker(site)

    return tmp_path, "games/auto%20fire/", release


def version(table):
    return table.page.title().startswith("New"), table.page.evaluate("'isNew' in window")


def test_after_one_visit_to_a_careless_host_all_works_with_the_server_gone(visit, hosted):
    folder, path, _ = hosted
    asked = []

    class Careless(SiteHandler):
        def guess_type(self, path):
            asked.append(self.path)
            wrong = path.endswith((".wasm", ".mjs", ".toml", ".py", ".webmanifest"))
            return "application/octet-stream" if wrong else super().guess_type(path)

    with serving(folder, Careless) as address:
        table = visit(path, at=address)
        wait_for_offline(table)
    expect(table["#offline"]).to_contain_text("Ready offline")
    assert not [name for name in asked if "autofire.html" in name]
    table.assert_quiet()
    table.go(f"{address}{path}index.html?utm_source=wiki")
    play_example_2(table)
    expect(table.press("Share")[".qr"]).to_be_visible()
    table.press("Close", "Help", "Close").field("attacks.0.bullets").fill("many")
    expect(table["#console"]).to_contain_text("not a number")
    for game in ("cp2020", "aom"):
        table["#game"].select_option(game)
        table.press("Roll to hit", "Help", "Close", "Gun and shooter", "Pick a gun", "Close")
    wait_for_offline(table)


def test_an_update_is_whole_offered_and_leaves_the_runtime_alone(visit, hosted):
    folder, path, release = hosted
    asked, cut = [], []

    class Host(SiteHandler):
        def do_GET(self):
            asked.append(self.path.rpartition("/")[2])
            return self.send_error(503) if asked[-1] in cut else super().do_GET()

    with serving(folder, Host) as address:
        table = visit(path, at=address, noisy=True)
        wait_for_offline(table)
        table.press("Gun and shooter").page.get_by_label("Place dice for me").check()
        release()
        cut.append("main.py")
        asked.clear()
        restart(table)
        while "main.py" not in asked:
            table.page.wait_for_timeout(100)
        restart(table)
        assert version(table) == (False, False)
        expect(table["#update"]).to_have_count(0)

        cut.clear()
        table.press("Example 4").page.evaluate("dispatchEvent(new Event('online'))")
        expect(table["#update"]).to_be_visible()
        assert version(table) == (False, False)
        table["#update button"].click()
        expect(table.page).to_have_title("New Autofire")
        wait_until_ready(table.page)
        assert version(table) == (True, True)
        table.expect_outcome("18D, 3 successes, 12 of 15 hit")
        assert json.loads(table.page.evaluate("localStorage['autofire.settings']"))["auto_place"]
        assert set(asked) <= {"sw.js", "index.html", "main.py"}


def test_with_its_cache_evicted_it_stops_claiming_to_be_ready_and_then_refills(visit):
    with serving(DIST) as address:
        table = visit(at=address, noisy=True)
        wait_for_offline(table)
    table.page.evaluate("async () => { for (const it of await caches.keys()) caches.delete(it) }")
    expect(table[READY]).to_have_count(0)
    expect(table["#offline"]).to_contain_text("Not ready")
    with serving(DIST, port=urlsplit(address).port):
        table.page.evaluate("dispatchEvent(new Event('online'))")
        wait_for_offline(table)
    restart(table)


def test_it_is_installable_and_tells_an_iphone_why(visit):
    table = visit(user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1")
    expect(table["#extras"]).to_contain_text("Add to Home Screen")
    session = table.page.context.new_cdp_session(table.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    reasons = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {reason["errorId"] for reason in reasons} <= {"in-incognito"}
    policy = table['meta[http-equiv="Content-Security-Policy"]'].get_attribute("content")
    assert "'unsafe-eval'" not in policy


def test_the_one_file_download_plays_from_disk(visit, phone, tmp_path):
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Download as one file").click()
    download.value.save_as(tmp_path / "kept.html")
    table = visit(link(sr2({"bullets": 3})), at=(tmp_path / "kept.html").as_uri(), offline=True)
    assert table.tns() == [4, 4, 4]
    play_example_2(table)
    expect(table.press("Share")[".qr"]).to_be_visible()
