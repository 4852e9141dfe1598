"""One fight, from where it stands to its end."""

from collections.abc import Generator, Mapping
from random import Random
from typing import NamedTuple
from zlib import crc32

from autofire.fight import commands as do
from autofire.fight.board import is_under_way
from autofire.fight.engine import Outcome, apply
from autofire.fight.fighter import Fighter
from autofire.fight.model import Fight
from autofire.fight.order import is_decided, is_out
from autofire.fight.policy import Halt
from autofire.rehearsal.contract import rehearsal_rules
from autofire.rehearsal.tactics import Tactics

MOST_TURNS = 20
# In one turn. No figures within the limits should come near it, but none may hang the page.
_MOST_COMMANDS = 20_000


class Setup(NamedTuple):
    """What is rehearsed."""

    fight: Fight
    first: do.Command | None = None  # makes a variant of it, with each fight's own dice
    seed: int = 0
    asks: bool = False  # somebody is there to give a skill that is lacking


class Ending(NamedTuple):
    fight: Fight
    winner: str  # one of SIDES, or nothing
    turns: int
    attacks: int
    passed: Mapping[str, str]  # why, by the name of each who had to
    why: str = ""  # it is undecided


Playing = Generator[tuple[do.Command, Outcome], None, Ending]


class Chance:
    """One fight's dice. Each attacker has a stream of their own, so that in a variant they still
    roll as they did, and a small difference is not noise. Python promises only `random()` to be
    the same in every version."""

    def __init__(self, seed: int, number: int) -> None:
        self._seed = (seed % 2**64 << 32 | number) << 32
        self._streams: dict[str, Random] = {}
        self.name = ""

    def roll(self, sides: int) -> int:
        if not (stream := self._streams.get(self.name)):
            own = crc32(self.name.encode(errors="replace"))
            stream = self._streams[self.name] = Random(self._seed | own)
        return 1 + int(sides * stream.random())

    def pick(self, fighter: Fighter, count: int) -> int:
        self.name = fighter.name
        return self.roll(count) - 1


def play(setup: Setup, chance: Chance, *, is_told: bool = False) -> Playing:
    """Yield each command of a fight and its outcome, and return the ending. Raises Lacking."""
    start, due = setup.fight, [setup.first] if setup.first else []
    fight, follow = start._replace(is_ordered=True), rehearsal_rules(start.game.name).follow
    due += filter(None, map(follow, start.listed))
    tactics = Tactics(fight, chance.pick, asks=setup.asks)
    turn, attacks, commands, why = fight.turn, 0, 0, ""
    undecided = None  # the fighters, as they were when it was last found to be so
    while True:
        if not (due or fight.fighters is undecided or is_under_way(fight)):
            if is_decided(fight):
                break
            undecided = fight.fighters
        commands = commands + 1 if fight.turn == turn else 0
        if fight.turn >= start.turn + MOST_TURNS or commands > _MOST_COMMANDS:
            why = _why_still_standing(start, fight)
            break
        command = due.pop() if due else tactics.choose(fight)
        if isinstance(command, Halt):
            why = command.why
            break
        turn, owed = fight.turn, fight.owed
        chance.name = fight.shooter.name if fight.acting and not owed else ""
        fight, events = outcome = apply(fight, command, chance.roll, is_told=is_told)
        yield command, outcome
        for it in events:
            attacks += it.kind == "attack"
        if owed and owed != fight.owed:
            rolled = dict.fromkeys(it.who for it in owed if it not in fight.owed)
            due += filter(
                None, (follow(fight.fighters[it]) for it in rolled if it in fight.fighters)
            )
    standing = {it.is_player for it in fight.listed if not is_out(fight.game, it)}
    winner = "" if len(standing) != 1 else "players" if True in standing else "foes"
    why = "" if winner else why or "Nobody was left standing."
    return Ending(fight, winner, turn - start.turn + 1, attacks, tactics.passed, why)


def _why_still_standing(start: Fight, fight: Fight) -> str:
    health, were = fight.game.health, start.fighters
    if all(health(it).share == health(were.get(it.id, it)).share for it in fight.listed):
        return f"In {MOST_TURNS} turns nobody could hurt anybody."
    return f"After {MOST_TURNS} turns both sides were still standing."
