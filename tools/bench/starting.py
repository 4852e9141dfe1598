"""How quickly the page starts, beside an empty page of stock PyScript and Pyodide."""

import gzip
import shutil
import statistics
import tempfile
import threading
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from autofire.serving import SiteHandler
from tools.bench.instruments import PROBES, megabytes, memory_in_use
from tools.chromium import find_chromium
from tools.driving import PHONE, serving, wait_until_ready
from tools.files import DIST, PYODIDE, PYSCRIPT, write

RUNS = 5
PHONE_RUNS = 3
PHONE_BYTES_A_SECOND = 9_000_000 / 8
PHONE_LATENCY = 0.150

STOCK_PAGE = """<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>
"""


@cache
def _gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class Host(SiteHandler):
    """Compresses as a static host does. The browser cannot slow a service worker, so this does."""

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
        body = b"" if unchanged else _gzipped(file)
        self.send_response(304 if unchanged else 200)
        self.send_header("ETag", '"1"')
        if not unchanged:
            self.send_header("Content-Type", self.guess_type(file))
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
    sent: int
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
        paint = page.evaluate(
            "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
        )
        if page.locator("link[rel=manifest]").count():
            page.locator("html[data-offline-ready]").wait_for(state="attached", timeout=120_000)
        sent, used = Host.sent, memory_in_use(page)
        cached = _seconds_to_ready(page, site, slowdown)
        return Start((paint or 0) / 1000, cold, cached, sent, used["python"] + used["javascript"])


def _medians(starts: list[Start]) -> Start:
    return Start._make(statistics.median(figures) for figures in zip(*starts, strict=True))


def start(browser: Browser) -> None:
    with tempfile.TemporaryDirectory() as folder:
        empty = Path(folder)
        shutil.copytree(PYSCRIPT, empty / "pyscript", ignore=shutil.ignore_patterns("*.map"))
        shutil.copytree(PYODIDE, empty / "pyodide", ignore=shutil.ignore_patterns("*.map"))
        write(empty / "index.html", STOCK_PAGE)
        for file in (*empty.rglob("*.*"), *DIST.rglob("*.*")):
            _gzipped(file)
        with serving(DIST, Host) as our_site, serving(empty, Host) as stock_site:
            for name, slowdown, runs in (("plain", 1, RUNS), ("phone", 4, PHONE_RUNS)):
                # In turn, so that a busy moment falls on both.
                pairs = [
                    [_start_twice(browser, site, slowdown) for site in (our_site, stock_site)]
                    for _ in range(runs)
                ]
                _report(name, *(_medians(list(starts)) for starts in zip(*pairs, strict=True)))


def _report(name: str, ours: Start, stock: Start) -> None:
    for kind, mine, theirs in (
        ("cold", ours.cold, stock.cold),
        ("cached", ours.cached, stock.cached),
    ):
        print(f"  {name}, {kind}: {mine:.2f} s, stock {theirs:.2f} s, ratio {mine / theirs:.2f}")
    print(f"  {name}: ladder painted at {ours.paint:.2f} s")
    print(f"  {name}: sent {ours.sent / 1e6:.2f} MB, stock {stock.sent / 1e6:.2f} MB")
    print(f"  {name}: heaps {megabytes(ours.memory)}, stock {megabytes(stock.memory)}", flush=True)
