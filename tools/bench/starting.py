"""How quickly the page starts, beside an empty page of stock PyScript and Pyodide."""

import gzip
import shutil
import statistics
import tempfile
import threading
import time
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from autofire.serving import SiteHandler
from tools.bench.instruments import PROBES, SITES, megabytes, memory_in_use
from tools.chromium import find_chromium
from tools.driving import PHONE, serving, wait_until_ready
from tools.files import PYODIDE, PYSCRIPT, write

RUNS = 5
PHONE_RUNS = 3
PHONE_BYTES_A_SECOND = 9_000_000 / 8
PHONE_LATENCY = 0.150
_COMPRESSED = (".html", ".css", ".js", ".mjs", ".json", ".svg", ".txt", ".wasm")

STOCK_PAGE = """<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>
"""


@cache
def _as_sent(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6) if file.suffix in _COMPRESSED else file.read_bytes()


class Host(SiteHandler):
    """Compresses only text and WebAssembly. The browser cannot slow a service worker; this can."""

    protocol_version = "HTTP/1.1"
    sent = 0
    slow = False
    line = threading.Lock()

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if Host.slow:
            time.sleep(PHONE_LATENCY)
        if not file.exists():
            return self.send_error(404)
        unchanged = self.headers["If-None-Match"] == '"1"'
        body = b"" if unchanged else _as_sent(file)
        self.send_response(304 if unchanged else 200)
        self.send_header("ETag", '"1"')
        if not unchanged:
            self.send_header("Content-Type", self.guess_type(file))
            if file.suffix in _COMPRESSED:
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        for at in range(0, len(body), 32_768):
            chunk = body[at : at + 32_768]
            with Host.line:
                Host.sent += len(chunk)
                if Host.slow:
                    time.sleep(len(chunk) / PHONE_BYTES_A_SECOND)
            self.wfile.write(chunk)
        return None


class Start(NamedTuple):
    paint: float
    cold: float
    cached: float
    own_board: float  # painted, in the cached start
    sent: int  # until ready
    memory: int


def _seconds_to_ready(page: Page, site: str, slowdown: int) -> float:
    page.goto("about:blank")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(site, wait_until="commit")
    wait_until_ready(page, 180)
    return float(page.evaluate("readyAt")) / 1000


def _start_twice(browser: Browser, site: str, slowdown: int) -> Start:
    """A profile on disk, since a private window's cache will not hold a file the size of Python."""
    with (
        tempfile.TemporaryDirectory() as profile,
        browser.browser_type.launch_persistent_context(
            profile, executable_path=find_chromium(), **PHONE
        ) as context,
    ):
        page = context.new_page()
        page.add_init_script(path=PROBES)
        page.wait_for_timeout(1500)
        Host.sent, Host.slow = 0, slowdown > 1
        cold = _seconds_to_ready(page, site, slowdown)
        sent = Host.sent
        paint = page.evaluate(
            "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
        )
        if page.locator("link[rel=manifest]").count():
            page.locator("html[data-offline-ready]").wait_for(state="attached", timeout=120_000)
            page.locator("[data-primary]").click()
        used = memory_in_use(page)
        cached = _seconds_to_ready(page, site, slowdown)
        own_board = page.evaluate("window.diceAt ?? readyAt") / 1000
        heaps = used["python"] + used["javascript"]
        return Start((paint or 0) / 1000, cold, cached, own_board, sent, heaps)


def _medians(starts: list[Start]) -> Start:
    return Start._make(statistics.median(figures) for figures in zip(*starts, strict=True))


def start(browser: Browser) -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        empty = Path(folder)
        shutil.copytree(PYSCRIPT, empty / "pyscript", ignore=shutil.ignore_patterns("*.map"))
        shutil.copytree(PYODIDE, empty / "pyodide", ignore=shutil.ignore_patterns("*.map"))
        write(empty / "index.html", STOCK_PAGE)
        folders = {**SITES, "stock": empty}
        for file in (file for it in folders.values() for file in it.rglob("*.*")):
            _as_sent(file)
        sites = [stack.enter_context(serving(it, Host)) for it in folders.values()]
        for name, slowdown, runs in (("plain", 1, RUNS), ("phone", 4, PHONE_RUNS)):
            # In turn, so that a busy moment falls on all.
            turns = [[_start_twice(browser, site, slowdown) for site in sites] for _ in range(runs)]
            medians = (_medians(list(starts)) for starts in zip(*turns, strict=True))
            _report(name, dict(zip(folders, medians, strict=True)))


def _report(name: str, starts: dict[str, Start]) -> None:
    ours = starts["this"]
    print(f"  {name}: the opening ladder is painted at {ours.paint:.2f} s, cold")
    print(f"  {name}: the player's own is painted at {ours.own_board:.2f} s, cached")
    for site, it in starts.items():
        print(
            f"    {site}: ready in {it.cold:.2f} s cold and {it.cached:.2f} s cached,"
            f" sent {it.sent / 1e6:.2f} MB, heaps {megabytes(it.memory)}",
            flush=True,
        )
        if it is not ours:
            print(
                f"      ours takes {ours.cold / it.cold:.2f} and {ours.cached / it.cached:.2f} of"
                f" that; the player's own ladder {ours.own_board / it.cached:.2f} of the second"
            )
