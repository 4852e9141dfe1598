"""What the benchmarks share."""

import json
import statistics
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import Browser, Page

from autofire.core.document import Document
from tools.driving import PHONE, Finger, Point, serving, wait_until_ready
from tools.files import DIST

PROBES = Path(__file__).with_name("probes.js")
# The built sites that `redraw` and `start` measure in turn. `--against` adds one.
SITES = {"this": DIST}


@contextmanager
def playing(
    browser: Browser, document: Document | None = None, folder: Path = DIST
) -> Iterator[Page]:
    """Yield a phone-sized page with Python running and a document open."""
    with serving(folder) as site, browser.new_context(**PHONE, service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(path=PROBES)
        page.goto(site + (f"#doc={quote(json.dumps(document))}" if document else ""))
        wait_until_ready(page)
        page.wait_for_timeout(1500)
        yield page


@contextmanager
def slowed(page: Page, slowdown: int) -> Iterator[None]:
    """A throttled page keeps a core busy even when idle, so slow only the one being timed."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def spread(times: Sequence[float]) -> str:
    worst = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):.1f} ms, 95th percentile {worst:.1f} ms"


def frame_rate(page: Page, finger: Finger, round_trip: Sequence[Point]) -> str:
    """Slide a finger that is down back and forth for 240 frames."""
    page.evaluate("() => { probes.frames(240).then((gaps) => window.gaps = gaps) }")
    while not page.evaluate("'gaps' in window"):
        for place in round_trip:
            finger.slide(place, steps=30)
    gaps = page.evaluate("gaps")
    late = sum(gap > 25 for gap in gaps)
    return f"{1000 / statistics.mean(gaps):.1f} frames a second, {late} of {len(gaps)} late"


def megabytes(count: float) -> str:
    return f"{count / 1e6:.1f} MB"


def renderer_memory(browser: Browser) -> str:
    """The largest renderer's proportional set size, which only Linux reports."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = [Path(f"/proc/{it['id']}/smaps_rollup") for it in processes if it["type"] == "renderer"]
    sizes = [int(it.read_text().split("Pss:")[1].split()[0]) for it in files if it.exists()]
    return megabytes(1024 * max(sizes)) if sizes else "not known"


def memory_in_use(page: Page) -> dict[str, int]:
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    counters = session.send("Memory.getDOMCounters")
    return {
        "python": page.evaluate("probes.pythonBytes()"),
        "javascript": heap["usedSize"] + heap["embedderHeapUsedSize"] + heap["backingStorageSize"],
        "nodes": counters["nodes"],
        "listeners": counters["jsEventListeners"],
    }
