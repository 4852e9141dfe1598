"""How quickly the fight engine plays by itself, on CPython."""

import statistics
import time
from random import Random

from playwright.sync_api import Browser

from autofire.fight import commands as do
from autofire.fight.contract import ruleset_of
from autofire.fight.engine import apply
from autofire.fight.figures import entry_of, is_given, paths_in, with_figures
from autofire.fight.keeping import opening_fight, sample_fighter
from autofire.fight.model import Fight
from autofire.fight.policy import Halt, next_command
from autofire.games import GAMES

FIGHTS, MOST_COMMANDS = 60, 300


def four_against_three(name: str) -> Fight:
    game = ruleset_of(name)
    fight = opening_fight(game)
    for side, count in ("Foe", 4), ("Hero", 3):
        fighter = sample_fighter(game, side, is_player=side == "Hero")
        usual = ((it, entry_of(game.record, it).ordinary) for it in paths_in(game.record))
        lacking = {path: it for path, it in usual if it and not is_given(game, fighter, path)}
        fighter = with_figures(game, fighter, {**lacking, "weapon.magazine": 30})
        fight = apply(fight, do.Join(fighter, count), lambda _: 1).fight
    return fight


def play(fight: Fight, seed: int) -> int:
    """Play a fight by the policy, and return how many attacks it had."""
    chance, attacks = Random(seed), 0
    for _ in range(MOST_COMMANDS):
        if isinstance(command := next_command(fight), Halt):
            break
        fight, events = apply(fight, command, lambda sides: 1 + int(sides * chance.random()))
        attacks += sum(it.kind == "attack" for it in events)
    return attacks


def engine(_browser: Browser | None = None) -> None:
    for name in GAMES:
        fight, costs = four_against_three(name), []
        for seed in range(FIGHTS):
            start = time.process_time()
            attacks = play(fight, seed)
            costs.append(1000 * (time.process_time() - start) / attacks)
        print(f"  {name}: {statistics.median(costs):.2f} ms an attack (target 0.8)")
