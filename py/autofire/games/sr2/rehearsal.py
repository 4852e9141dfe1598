"""Shadowrun in a rehearsal. The policy already resists with all the pool that is left."""

from autofire.core.attributes import Values
from autofire.fight.model import Fight
from autofire.rehearsal.contract import RehearsalRules


def _other_rules(fight: Fight) -> tuple[str, Values]:
    if fight.scene.by_the_book:
        return "Per bullet", {"rules.autofire": "per-bullet"}
    return "By the book", {"rules.autofire": "book"}


RULES = RehearsalRules(
    required=("defence.body", "shooter.reaction"),
    armour=("defence.ballistic", "defence.impact"),
    conduct="They resist with all the pool that is left, and spend no Karma. Foes quit by their "
    "Professional Rating.",
    other_rules=_other_rules,
)
