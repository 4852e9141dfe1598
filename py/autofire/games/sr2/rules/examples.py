"""The four examples in Bukowski's post: his figures and dice, in our words."""

from typing import Any, NamedTuple

from autofire.core.document import FORMAT, Document


class Example(NamedTuple):
    title: str
    about: str
    document: Document


def _phase(mode: str, wound: str, weapon: Document, *attacks: Document) -> Document:
    shooter = {"skill": 6, "combat_pool": 5, "wound": wound}
    header = {"format": FORMAT, "game": "sr2", "mode": mode}
    return {**header, "shooter": shooter, "weapon": weapon, "attacks": list(attacks)}


def _at(target: str, band: str, bullets: int, pool: int, dice: str, **more: Any) -> Document:
    attack = {"target": target, "range": band, "bullets": bullets, "pool": pool}
    return {**attack, "dice": [int(die) for die in dice.split()], **more}


_RIFLE = {"damage": "8M", "recoil_compensation": 1, "sight": "laser"}
_SMG = {"damage": "7M", "recoil_compensation": 3, "sight": "laser"}
_VINDICATOR = {"damage": "7S", "recoil_compensation": 7, "heavy": True, "hcr": 4}
_TWO_BURSTS = (
    _at("BG1", "short", 3, 2, "1 1 2 3 3 9 10 17"),
    _at("BG2", "medium", 3, 3, "1 3 3 4 5 5 5 10 10"),
)
_FULL_AUTO = _at("Samurai", "short", 8, 5, "1 1 2 3 4 4 4 5 9 13 17")
_WALKED = (
    _at("BG1", "medium", 4, 0, "3 3 3 4 5 8"),
    _at("BG2", "medium", 7, 5, "1 1 1 2 2 3 4 5 5 5", gap=1),
)
_CLUMPS = _at("Foozle", "short", 15, 5, "1 1 1 2 2 2 3 5 7 9 16")
_PHASES = (
    _phase("burst", "none", _RIFLE, *_TWO_BURSTS),
    _phase("full-auto", "M", _SMG, _FULL_AUTO),
    _phase("full-auto", "none", _VINDICATOR, *_WALKED),
    _phase("full-auto", "M", _VINDICATOR, _CLUMPS),
)
EXAMPLES = (
    Example("Two bursts", "Recoil carries on to the second target.", _PHASES[0]),
    Example("Full auto", "Place the dice, then try Split dice.", _PHASES[1]),
    Example("Walking fire", "Wasted rounds add recoil, doubled if heavy.", _PHASES[2]),
    Example("Minigun", "One die lands four minigun bullets.", _PHASES[3]),
)
