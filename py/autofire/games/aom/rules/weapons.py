"""The weapons that are not guns. The game's pages list none, so these figures are ours."""

from autofire.core.document import Document

WEAPONS: tuple[Document, ...] = (
    {"name": "Unarmed", "kind": "melee", "ap": 3, "damage_type": "blunt", "at_hand": True},
    {"name": "Our sample blade", "kind": "melee", "ap": 3, "damage": 10, "damage_type": "cutting"},
)
HAZARD: Document = {"kind": "hazard", "damage": 8}


NOT_OF_GUNS = ("weapon.kind", "weapon.at_hand")
ABOUT = "The melee weapons are all ours too."
LEFT_OUT: dict[str, str] = {}
