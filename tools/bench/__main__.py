import os
import platform
import sys

from tools.bench import games, night, odds, pasting, playing, starting
from tools.driving import chromium

BENCHMARKS = {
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
    "start": starting.start,
}


def main(names: list[str]) -> None:
    if unknown := set(names) - set(BENCHMARKS):
        raise SystemExit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}")
    with chromium() as browser:
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}")
        for name in names or BENCHMARKS:
            print(f"\n{name}", flush=True)
            BENCHMARKS[name](browser)


main(sys.argv[1:])
