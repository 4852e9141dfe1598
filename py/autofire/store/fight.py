"""A fight: who is in it, the scene they share, and the range between each pair."""

from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from autofire.core import parsing
from autofire.core.document import Document


class StoredFight(TypedDict):
    turn: int
    scene: Document
    fighters: Mapping[str, Document]
    ranges: Mapping[str, Document]
    ordered: bool
    acting: str


class Fight(NamedTuple):
    turn: int = 1
    scene: Document = {}
    fighters: Mapping[str, Document] = {}  # a character for each id, in the order they joined
    ranges: Mapping[str, Document] = {}  # by pair_key
    ordered: bool = True  # False where the table keeps its own order
    acting: str = ""  # the fighter whose go it is

    @classmethod
    def from_stored(cls, it: StoredFight | None) -> "Fight":
        if not it:
            return cls()
        return cls(
            it["turn"], it["scene"], it["fighters"], it["ranges"], it["ordered"], it["acting"]
        )

    def as_stored(self) -> StoredFight:
        turn, scene, fighters, ranges, ordered, acting = self
        return StoredFight(
            turn=turn, scene=scene, fighters=fighters, ranges=ranges, ordered=ordered, acting=acting
        )

    @property
    def has_order(self) -> bool:
        """Somebody who is alone on the roster has no order to keep."""
        return self.ordered and len(self.fighters) > 1

    def find(self, name: str) -> str:
        """Return the fighter with a name, or ""."""
        wanted = parsing.plain(name)
        return next(
            (who for who, it in self.fighters.items() if parsing.plain(it["name"]) == wanted), ""
        )

    def is_player(self, who: str) -> bool:
        return bool(self.fighters.get(who, {}).get("player"))

    def foes_of(self, who: str) -> list[str]:
        """With only one side on the roster, it is everyone for themselves."""
        others = [other for other in self.fighters if other != who]
        return [it for it in others if self.is_player(it) != self.is_player(who)] or others

    def with_fighter(self, who: str, character: Document) -> "Fight":
        return self._replace(fighters={**self.fighters, who: character})

    def without(self, *gone: str) -> "Fight":
        return self._replace(
            fighters={who: it for who, it in self.fighters.items() if who not in gone},
            ranges={key: it for key, it in self.ranges.items() if not {*key.split("-")} & {*gone}},
            acting="" if self.acting in gone else self.acting,
        )


def pair_key(one: str, other: str) -> str:
    return "-".join(sorted((one, other)))
