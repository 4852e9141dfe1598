"""Shadowrun's guns, as the picker lists them."""

from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.rules.guns import GUNS, Gun
from autofire.games.sr2.rules.options import KINDS, SIGHTS
from autofire.views.dialogs.guns import GunRow, picker
from autofire.views.html import Node

_ALSO_CALLED = {"smg": "submachine gun"} | dict.fromkeys(("lmg", "mmg", "hmg"), "machine gun")
_BELT_FED = (
    "Ingram Valiant",
    "Ares MP-LMG",
    "GE Vindicator Minigun",
    "FN MAG-5",
    "Stoner-Ares M107",
)
_FIGURES = {
    "magazine": "{} rounds",
    "recoil_compensation": "comp {}",
    "magnification": "magnification {}",
    "heavy": "heavy",
    "hcr": "HCR {}",
    "burst": "bursts of {}",
    "always_fires": "always fires {}",
}


def _row(gun: Gun) -> GunRow:
    weapon = gun.weapon
    figures = [
        KINDS[weapon["kind"]].label,
        weapon["modes"],
        *(words.format(weapon[name]) for name, words in _FIGURES.items() if name in weapon),
        *(["or belt-fed"] if gun.name in _BELT_FED else []),
        *([SIGHTS[weapon["sight"]].label] if "sight" in weapon else []),
    ]
    also_called = _ALSO_CALLED.get(weapon["kind"], "")
    return GunRow(gun.name, weapon["damage"], " · ".join(figures), gun.doubts, also_called)


def dialog(state: Sr2State) -> Node:
    about = (
        "Figures come from fan transcriptions, so check them against your book. "
        "A smartgun is listed with a smartlink; change the sight if the shooter has none."
    )
    return picker(state, map(_row, GUNS), about)
