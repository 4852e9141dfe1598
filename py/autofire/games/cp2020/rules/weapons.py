"""The listed weapons that are not guns, bare hands first."""

from autofire.core.document import Document


def _all(kind: str, dice: dict[str, str], **more: object) -> list[Document]:
    return [{"name": name, "kind": kind, "damage": it, **more} for name, it in dice.items()]


_EDGED = {"Knife": "1d6", "Sword": "2d6+2", "Axe": "2d6+3", "Chainsaw": "4d6"}
WEAPONS = (
    # A strike is half a d6.
    *_all("melee", {"Unarmed": "1d3", "Kick": "1d6"}, at_hand=True),
    *_all("melee", {"Club": "1d6", "Sledgehammer": "4d6"}),
    *_all("melee", _EDGED | {"Monoknife": "2d6", "Monokatana": "4d6"}, edged=True),
    *_all("grenade", {"Fragmentation grenade": "7d6", "Incendiary grenade": "4d6"}),
)
# Ours, to be typed over.
HAZARD: Document = {"kind": "hazard", "damage": "2d6"}


NOT_OF_GUNS = ("weapon.edged", "weapon.past_armour", "weapon.at_hand")
ABOUT = (
    "Each melee weapon and grenade comes from a single fan transcription, and which are edged is "
    "our ruling. Their WA, martial arts and scatter are left to the table."
)
LEFT_OUT = {
    **dict.fromkeys(
        ("Monoknife", "Monokatana"),
        "A mono blade’s own rule for armour is left out: it counts as edged.",
    ),
    "Incendiary grenade": "Its later rounds of burning are left out.",
}
