"""What the players are not told of an attack in a fight: the figures of all who are not theirs."""

from collections.abc import Callable
from typing import NamedTuple

from autofire.play.state import State
from autofire.store.fight import Fight
from autofire.store.records import LogEntry


class Secrets(NamedTuple):
    """Whose figures are kept back. By default, nobody's."""

    shooter: bool = False
    targets: frozenset[int] = frozenset()  # by the attack's index
    is_foe: Callable[[str], bool] = lambda _: False  # of anyone else who is named

    def at(self, attack: int) -> tuple[bool, bool]:
        return self.shooter, attack in self.targets


def secrets_in(attack: State, entry: LogEntry, fight: Fight) -> Secrets | None:
    """Return None for a one-off attack. Where an entry has no sides, the present roster decides."""
    if not entry["shooter"]:
        return None
    sides = entry.get("sides", {})

    def is_foe(name: str) -> bool:
        return sides[name] != "player" if name in sides else not fight.is_player(fight.find(name))

    volleys = enumerate(attack.result.volleys)
    targets = frozenset(at for at, volley in volleys if is_foe(volley.attack.target))
    return Secrets(is_foe(entry["shooter"]), targets, is_foe)
