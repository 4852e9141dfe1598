"""Cyberpunk's guns, as the picker lists them."""

from autofire.core.terms import signed
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.rules.guns import GUNS, Gun
from autofire.views.dialogs.guns import GunRow, picker
from autofire.views.html import Node


def _row(gun: Gun) -> GunRow:
    figures = (gun.gun_class, f"WA {signed(gun.wa)}", f"ROF {gun.rof}", f"{gun.shots} shots")
    more = (gun.reliability, f"{gun.range} m", *(["AP"] if gun.armour_piercing else []))
    return GunRow(gun.name, gun.damage, " · ".join((*figures, *more)), gun.note)


def dialog(state: CpState) -> Node:
    about = "Figures come from fan transcriptions. Armour is under each target."
    return picker(state, map(_row, GUNS), about)
