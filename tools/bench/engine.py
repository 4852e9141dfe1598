"""How quickly fights are rehearsed, on CPython, beside one call of an old `resolve`."""

import io
import json
import subprocess
import sys
import tarfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from statistics import median
from tempfile import TemporaryDirectory

from autofire import rehearse
from autofire.core.document import Document
from autofire.core.problems import Report
from autofire.fight.board import as_document
from autofire.games import GAMES
from autofire.rehearsal.encounter import read_encounter
from autofire.rehearsal.playing import Chance, Setup, play
from tools.files import ROOT

YARDSTICK = "a9993ce"
ROUNDS, FIGHTS, DOCUMENTS = 9, 60, 1000
# For each line of documents, it prints the milliseconds of one call.
_TIMER = """
import json, sys, time
sys.path.insert(0, sys.argv[1])
from autofire import resolve
for documents in map(json.loads, sys.stdin):
    start = time.process_time()
    for document in documents:
        resolve(document)
    print(1000 * (time.process_time() - start) / len(documents), flush=True)
"""
# It prints the seconds of a rehearsal, and the process's peak memory in kB where Linux tells it.
_GROWTH = """
import json, pathlib, re, sys, time
sys.path.insert(0, sys.argv[1])
from autofire import rehearse
encounter, status = json.loads(sys.argv[2]), pathlib.Path("/proc/self/status")
start = time.process_time()
rehearse(encounter, int(sys.argv[3]))
peak = re.findall(r"VmHWM:\\s*(\\d+)", status.read_text()) if status.exists() else [0]
print(time.process_time() - start, *peak)
"""
Timer = Callable[[list[Document]], float]


def _sr2(level: int) -> Document:
    gun = {"damage": f"{6 + level}M", "magazine": 30, "recoil_compensation": level}
    return {
        "shooter": {"skill": 4 + level, "reaction": 3 + level, "combat_pool": 4 + level},
        "defence": {"body": 4 + level // 2, "ballistic": 4 + level // 2, "impact": 3},
        "weapons": [gun],
        "mode": ("semi-auto", "burst", "full-auto")[level % 3],
        "pool": 2,
    }


def _cp2020(level: int) -> Document:
    return {
        "shooter": {"ref": 6 + level, "skill": 4, "bod": 7 + level, "cool": 6},
        "defence": {"inner": "kevlar-vest", "outer": "light-jacket" if level > 1 else "none"},
        "weapons": [{"damage": f"2d6+{1 + level}", "rof": 20, "magazine": 30}],
        "mode": ("single", "burst", "full-auto")[level % 3],
    }


def _aom(level: int) -> Document:
    return {
        "shooter": {"value": 8 + level, "ap": 5, "initiative": 3 + level},
        "defence": {"st": 2, "armour": 1 + level, "soak": 4, "athletics": 6, "pain": 5, "risk": 1},
        "weapons": [{"ap": 3, "recoil": 2, "burst": 5, "damage": 12 + level, "magazine": 30}],
        "mode": "burst" if level else "semi-auto",
        "risk": 2,
        "damage_risk": 1,
    }


_FIGHTERS = {"sr2": _sr2, "cp2020": _cp2020, "aom": _aom}


def encounter(game: str, times: int) -> Document:
    """Return four players who all differ, against six foes of three kinds, some `times` over."""

    def side(name: str, kinds: int, each: int) -> list[Document]:
        names = enumerate(f"{name} {it}" for it in "ABCD"[:kinds])
        return [{**_FIGHTERS[game](at), "name": it, "count": each} for at, it in names]

    return {"game": game, "players": side("Hero", 4, times), "foes": side("Foe", 3, 2 * times)}


def cost_of(given: Document, fights: int, seed: int) -> float:
    """Return the milliseconds of a whole rehearsal, for each attack in it."""
    start = time.process_time()
    attacks: int = rehearse(given, fights, seed)["attacks"]
    return 1000 * (time.process_time() - start) / attacks


def attacks_in(given: Document) -> Iterator[Document]:
    """Yield the attacks of an encounter's fights, with all their dice, without end."""
    setup = Setup(read_encounter(given, Report())[0])
    for number in count():
        for _, (_, events) in play(setup, Chance(0, number)):
            yield from (as_document(it.record) for it in events if it.kind == "attack")


@contextmanager
def old_resolve() -> Iterator[Timer | None]:
    """Yield what times the yardstick's `resolve` in a process of its own, if git has it."""
    try:
        archive = ["git", "-C", str(ROOT), "archive", YARDSTICK, "py"]
        packed = subprocess.run(archive, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        print(f"  Git or commit {YARDSTICK} is missing, so there is no `resolve` to compare with.")
        yield None
        return
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(packed)) as files:
        files.extractall(folder, filter="data")
        command, pipe = [sys.executable, "-c", _TIMER, f"{folder}/py"], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
            yield partial(_ask, process)


def _ask(process: subprocess.Popen[str], documents: list[Document]) -> float:
    assert process.stdin
    assert process.stdout
    print(json.dumps(documents), file=process.stdin, flush=True)
    return float(process.stdout.readline())


def beside_the_yardstick() -> None:
    with old_resolve() as timer:
        for name in GAMES:
            ten, forty = encounter(name, 1), encounter(name, 4)
            documents = [*islice(attacks_in(ten), DOCUMENTS)]
            # The machine's speed drifts, so the three take turns.
            rounds = [
                (
                    cost_of(ten, FIGHTS, seed),
                    timer(documents) if timer else 0,
                    cost_of(forty, FIGHTS // 4, seed),
                )
                for seed in range(ROUNDS)
            ]
            small, old, large = map(median, zip(*rounds, strict=True))
            print(f"  {name}: an attack takes {small:.3f} ms among 10, and {large:.3f} among 40")
            if timer:
                ratio = median(new / was for new, was, _ in rounds)
                print(f"    {YARDSTICK}'s resolve: {old:.3f} ms. Ratio {ratio:.2f} (target 1)")


def growth() -> None:
    """Rehearse a duel, which is soon over, each time in a new process."""
    for name in GAMES:
        duel = json.dumps(
            {"game": name, "players": [_FIGHTERS[name](2)], "foes": [_FIGHTERS[name](1)]}
        )
        for fights in 1000, 10_000:
            command = [sys.executable, "-c", _GROWTH, str(ROOT / "py"), duel, str(fights)]
            seconds, peak = map(float, subprocess.check_output(command).split())
            memory = f", and {peak / 1024:.1f} MB at most" if peak else ""
            print(f"  {name}: {fights:,} duels take {seconds:.2f} s{memory}")


def engine(_browser: object = None) -> None:
    beside_the_yardstick()
    growth()
