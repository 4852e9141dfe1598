"""What many fights come to. It takes no more room for there being more of them."""

from collections.abc import Generator, Mapping
from typing import Literal, NamedTuple, get_args

from autofire.core.words import listed
from autofire.fight.fighter import Fighter
from autofire.fight.model import Fight
from autofire.fight.order import health_of, is_out
from autofire.rehearsal.playing import Chance, Ending, Setup, play

Fate = Literal["unhurt", "wounded", "down", "dead"]
FATES: tuple[Fate, ...] = get_args(Fate)


class Kind(NamedTuple):
    """What makes two fights alike."""

    winner: str
    fallen: int  # players
    turns: int


class Tally(NamedTuple):
    setup: Setup
    fights: int = 0
    attacks: int = 0
    deaths: int = 0  # fights in which a player died
    fates: Mapping[tuple[str, Fate], int] = {}  # by a fighter's id
    kinds: Mapping[Kind, tuple[int, int]] = {}  # how many, and the number of the first
    worst: tuple[tuple[float, ...], int] = (), 0  # how bad for the players, and its number
    passed: Mapping[str, str] = {}  # why, by name
    undecided: Mapping[str, int] = {}  # by the reason

    @property
    def error(self) -> float:
        """Two standard errors of a share of one half, which are the largest."""
        return float(self.fights**-0.5)

    def wins(self, side: str) -> float:
        """Return a side's share of the fights, or with none the share that is undecided."""
        return (
            sum(count for it, (count, _) in self.kinds.items() if it.winner == side) / self.fights
        )

    @property
    def falls(self) -> float:
        """The share in which a player went down, or died."""
        return sum(count for it, (count, _) in self.kinds.items() if it.fallen) / self.fights

    @property
    def turns(self) -> float:
        return sum(it.turns * count for it, (count, _) in self.kinds.items()) / self.fights

    def share(self, who: str, *fates: Fate) -> float:
        return sum(self.fates.get((who, it), 0) for it in fates) / self.fights

    @property
    def typical(self) -> int:
        """The number of a fight with the commonest winner and fallen, and its commonest length."""

        def commonness(kind: Kind) -> tuple[int, int]:
            alike = (count for it, (count, _) in self.kinds.items() if it[:2] == kind[:2])
            return sum(alike), self.kinds[kind][0]

        return self.kinds[max(self.kinds, key=commonness)][1]

    @property
    def warnings(self) -> list[str]:
        """Who could not be rolled, and why fights were undecided where most were."""
        names: dict[str, list[str]] = {}
        for it in self.setup.fight.listed:
            if why := self.passed.get(it.name):
                names.setdefault(why, []).append(it.name)
        said = [
            f"{listed(who)} {'pass' if who[1:] else 'passes'}: their {why}."
            for why, who in names.items()
        ]
        if self.wins("") > 0.5:
            said.append(max(self.undecided, key=self.undecided.__getitem__))
        return said


def fate_of(fight: Fight, fighter: Fighter) -> Fate:
    health = health_of(fight.game, fighter)
    if is_out(fight.game, fighter):
        return "dead" if health.fate == "dead" else "down"
    return "wounded" if health.share else "unhurt"


def with_one_more(tally: Tally) -> Generator[None, None, Tally]:
    """Play the next fight, with a pause after each command. Raises Lacking."""
    playing = play(tally.setup, Chance(tally.setup.seed, tally.fights))
    while True:
        try:
            next(playing)
        except StopIteration as stop:
            return _counting(tally, stop.value)
        yield


def _counting(tally: Tally, ending: Ending) -> Tally:
    start, end, fates = tally.setup.fight, ending.fight, {**tally.fates}
    fallen = dead = harm = 0.0
    for now in end.listed:
        fate = fate_of(end, now)
        fates[now.id, fate] = fates.get((now.id, fate), 0) + 1
        # Whoever was down already is no loss of this fight's, unless they die of it.
        if now.is_player and fate != "unhurt":
            harm += min(1, end.game.health(now).share)
            is_new = fate != "wounded" and fate != fate_of(start, start.fighters[now.id])
            fallen, dead = fallen + is_new, dead + (is_new and fate == "dead")
    kind = Kind(ending.winner, int(fallen), ending.turns)
    count, first = tally.kinds.get(kind, (0, tally.fights))
    badness = dead, fallen, ending.winner != "players", harm
    why = ending.why and {ending.why: tally.undecided.get(ending.why, 0) + 1}
    return tally._replace(
        fights=tally.fights + 1,
        attacks=tally.attacks + ending.attacks,
        deaths=tally.deaths + bool(dead),
        fates=fates,
        kinds={**tally.kinds, kind: (count + 1, first)},
        worst=(badness, tally.fights) if badness > tally.worst[0] else tally.worst,
        passed={**tally.passed, **ending.passed},
        undecided={**tally.undecided, **(why or {})},
    )
