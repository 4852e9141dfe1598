import argparse
import os
import platform
from pathlib import Path

from tools.bench import engine, games, night, odds, pasting, playing, rehearsal, starting, window
from tools.bench.instruments import SITES
from tools.driving import chromium

BENCHMARKS = {
    "engine": engine.engine,
    "rehearsal": rehearsal.rehearsal,
    "redraw": playing.redraw,
    "drag": playing.drag,
    "scale": playing.scale,
    "memory": playing.memory,
    "cyberpunk": games.cyberpunk,
    "magic": games.magic,
    "odds": odds.odds,
    "chart": games.chart,
    "paste": pasting.paste,
    "night": night.night,
    "crowd": night.crowd,
    "window": window.window,
    "start": starting.start,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py bench")
    parser.add_argument("names", nargs="*")
    parser.add_argument("--against", type=Path, metavar="DIR", help="another version's built site")
    options = parser.parse_args()
    names = options.names
    if options.against:
        SITES["other"] = options.against.resolve()
    if unknown := set(names) - set(BENCHMARKS):
        raise SystemExit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}")
    with chromium() as browser:
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}")
        for name in names or BENCHMARKS:
            print(f"\n{name}", flush=True)
            BENCHMARKS[name](browser)


main()
