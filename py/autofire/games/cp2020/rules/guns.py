"""Guns of the core book, as fans have transcribed them. A note says where sources disagree."""

from typing import NamedTuple

from autofire.core.document import Document
from autofire.games.cp2020.rules.notation import CLASSES


class Gun(NamedTuple):
    name: str
    gun_class: str
    wa: int
    damage: str
    shots: int
    rof: int
    reliability: str
    range: int
    note: str = ""
    armour_piercing: bool = False

    @property
    def weapon(self) -> Document:
        """The gun, fully loaded and in its usual grip."""
        return {
            "name": self.name,
            "damage": self.damage,
            "wa": self.wa,
            "rof": self.rof,
            "magazine": self.shots,
            "range": self.range,
            "reliability": self.reliability,
            "armour_piercing": self.armour_piercing,
            **CLASSES[self.gun_class],
        }


GUNS = (
    Gun("BudgetArms C-13", "pistol", -1, "1d6", 8, 2, "ST", 50),
    Gun("Dai Lung Cybermag 15", "pistol", -1, "1d6+1", 10, 2, "UR", 50,
        "One source gives a range of 30 m."),
    Gun("Federated Arms X-22", "pistol", 0, "1d6+1", 10, 2, "ST", 50),
    Gun("Militech Arms Avenger", "pistol", 0, "2d6+1", 10, 2, "VR", 50),
    Gun("Dai Lung Streetmaster", "pistol", 0, "2d6+3", 12, 2, "UR", 50),
    Gun("Federated Arms X-9mm", "pistol", 0, "2d6+1", 12, 2, "ST", 50),
    Gun("BudgetArms Auto 3", "pistol", -1, "3d6", 8, 2, "UR", 50),
    Gun("Sternmeyer Type 35", "pistol", 0, "3d6", 8, 2, "VR", 50),
    Gun("Armalite 44", "pistol", 0, "4d6+1", 8, 1, "ST", 50, "One source gives ROF 2."),
    Gun("Colt AMT Model 2000", "pistol", 0, "4d6+1", 8, 1, "VR", 50, "One source gives ROF 2."),
    Gun("Uzi Miniauto 9", "SMG", 1, "2d6+1", 30, 35, "VR", 150, "Its ROF is above its magazine."),
    Gun("H&K MP-2013", "SMG", 1, "2d6+3", 35, 32, "ST", 150),
    Gun("Federated Arms Tech Assault II", "SMG", 1, "1d6+1", 50, 25, "ST", 150,
        "One source gives 1d6 damage."),
    Gun("Arasaka Minami 10", "SMG", 0, "2d6+3", 40, 20, "VR", 200),
    Gun("H&K MPK-9", "SMG", 1, "2d6+1", 35, 25, "ST", 200),
    Gun("Sternmeyer SMG 21", "SMG", -1, "3d6", 30, 15, "VR", 200),
    Gun("H&K MPK-11", "SMG", 0, "4d6+1", 30, 20, "ST", 200),
    Gun("Ingram MAC 14", "SMG", -2, "4d6+1", 20, 10, "ST", 200),
    Gun("Militech Ronin Light Assault", "rifle", 1, "5d6", 35, 30, "VR", 400,
        "One source gives WA −1."),
    Gun("AKR-20 Medium Assault", "rifle", 0, "5d6", 30, 30, "ST", 400),
    Gun("FN-RAL Heavy Assault", "rifle", -1, "6d6+2", 30, 30, "VR", 400),
    Gun("Kalashnikov A-80", "rifle", -1, "6d6+2", 35, 25, "ST", 400),
    Gun("Arasaka Rapid Assault 12", "shotgun", -1, "4d6", 20, 10, "ST", 50,
        "One source gives WA +1, and another ROF 2."),
    Gun("Sternmeyer Stakeout 10", "shotgun", -2, "4d6", 10, 2, "ST", 50),
    Gun("Barrett-Arasaka Light 20mm", "heavy", 0, "4d10", 10, 1, "VR", 450,
        "WA and AP rounds are from one source; another gives WA +1.", True),
)  # fmt: skip
