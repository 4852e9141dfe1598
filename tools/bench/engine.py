"""How quickly the fight engine plays by itself, on CPython, beside one call of an old `resolve`."""

import io
import json
import subprocess
import sys
import tarfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from autofire.core.document import Document
from autofire.fight import commands as do
from autofire.fight.board import as_document
from autofire.fight.contract import ruleset_of
from autofire.fight.engine import apply
from autofire.fight.figures import entry_of, is_given, paths_in, with_figures
from autofire.fight.keeping import opening_fight, sample_fighter
from autofire.fight.model import Fight
from autofire.fight.policy import Halt, next_command
from autofire.games import GAMES

YARDSTICK = "a9993ce"
ROUNDS, ATTACKS, MOST_COMMANDS = 15, 200, 5000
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
Timer = Callable[[list[Document]], float]


def encounter(name: str, foes: int, players: int) -> Fight:
    game = ruleset_of(name)
    fight = opening_fight(game)
    for side, count in ("Foe", foes), ("Hero", players):
        fighter = sample_fighter(game, side, is_player=side == "Hero")
        usual = ((it, entry_of(game.record, it).ordinary) for it in paths_in(game.record))
        lacking = {path: it for path, it in usual if it and not is_given(game, fighter, path)}
        fighter = with_figures(game, fighter, {**lacking, "weapon.magazine": 30})
        fight = apply(fight, do.Join(fighter, count), lambda _: 1).fight
    return fight


def attacks_in(fight: Fight, chance: Random) -> Iterator[object]:
    """Play a fight by the policy, untold, and yield the record of each attack."""

    def roller(sides: int) -> int:
        return 1 + int(sides * chance.random())

    for _ in range(MOST_COMMANDS):
        if isinstance(command := next_command(fight), Halt):
            return
        fight, events = apply(fight, command, roller, is_told=False)
        for it in events:
            if it.kind == "attack":
                yield it.record


def cost_of(fight: Fight, chance: Random) -> float:
    """Return the milliseconds of an attack, over whole fights."""
    start, attacks = time.process_time(), 0
    while attacks < ATTACKS:
        attacks += sum(1 for _ in attacks_in(fight, chance))
    return 1000 * (time.process_time() - start) / attacks


@contextmanager
def old_resolve() -> Iterator[Timer | None]:
    """Yield what times the yardstick's `resolve` in a process of its own, if git has it."""
    try:
        archive = ["git", "-C", str(Path(__file__).parents[2]), "archive", YARDSTICK, "py"]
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


def engine(_browser: object = None) -> None:
    with old_resolve() as timer:
        for name in GAMES:
            ten, forty, chance = encounter(name, 6, 4), encounter(name, 24, 16), Random(1)
            # The yardstick resolves these fights' own attacks, with all their dice.
            records = (it for _ in range(ATTACKS) for it in attacks_in(ten, chance))
            documents = [*map(as_document, islice(records, ATTACKS))]
            # The machine's speed drifts, so the three take turns.
            rounds = [
                (cost_of(ten, chance), timer(documents) if timer else 0, cost_of(forty, chance))
                for _ in range(ROUNDS)
            ]
            small, old, large = map(median, zip(*rounds, strict=True))
            print(f"  {name}: an attack takes {small:.2f} ms among 10, and {large:.2f} among 40")
            if timer:
                ratio = median(new / was for new, was, _ in rounds)
                print(f"    {YARDSTICK}'s resolve: {old:.2f} ms. Ratio {ratio:.2f} (target 1)")
