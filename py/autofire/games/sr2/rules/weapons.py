"""The listed weapons that are not guns, bare hands first."""

from autofire.core.document import Document


def _all(kind: str, codes: dict[str, str], **more: object) -> list[Document]:
    return [{"name": name, "kind": kind, "damage": it, **more} for name, it in codes.items()]


_BUILT_IN = {"Unarmed": "(Str)M Stun", "Hand razors": "(Str)L", "Spurs": "(Str)M"}
_HELD = {
    "Knife": "(Str)L",
    "Sap": "(Str+2)M Stun",
    "Club": "(Str+1)M Stun",
    "Sword": "(Str+2)M",
    "Katana": "(Str+3)M",
    "Staff": "(Str+2)M Stun",
    "Pole arm": "(Str+3)S",
}
_MANA = {
    "Mana dart": "(F)L",
    "Mana missile": "(F)M",
    "Manaball": "(F)M",
    "Mana bolt": "(F)S",
    "Sleep": "(F)M Stun",
}
_PHYSICAL = {
    "Power dart": "(F)L",
    "Power missile": "(F)M",
    "Powerball": "(F)M",
    "Power bolt": "(F)S",
    "Fireball": "(F)S",
    "Hellblast": "(F)D",
}
WEAPONS = (
    *_all("melee", _BUILT_IN, at_hand=True),
    *_all("melee", _HELD),
    *_all("melee", {"Stun baton": "6S Stun", "Monofilament whip": "10S"}, half_impact=True),
    *_all("grenade", {"Offensive grenade": "10S", "Concussion grenade": "12M Stun"}),
    *_all("grenade", {"Defensive grenade": "10S"}, falloff=2),
    *_all("mana-spell", _MANA),
    *_all("physical-spell", _PHYSICAL),
)
# Ours, to be typed over.
HAZARD: Document = {"kind": "hazard", "damage": "4M"}
DRAIN: Document = {**HAZARD, "name": "Drain", "stun": True, "resisted_by": "willpower"}
NOT_OF_GUNS = (
    *("weapon.half_impact", "weapon.falloff", "weapon.armour", "weapon.resisted_by"),
    *("weapon.at_hand", "shooter.force"),
)
ABOUT = (
    "Melee weapons, grenades and spells come from the core book’s text. "
    "Reach, scatter, a spell’s area and drain are left to the table."
)
LEFT_OUT = {"Stun baton": "Its shock, +2 to TNs for some turns, is left out."}
