"""The listed guns. A figure that neither the book nor two transcriptions give has a doubt."""

from typing import NamedTuple

from autofire.core.document import Document
from autofire.games.sr2.rules.notation import HEAVY_KINDS

_ALL = "SA/BF/FA"
_LIGHT, _MACHINE, _HEAVY, _RIFLE = "light-pistol", "machine-pistol", "heavy-pistol", "assault-rifle"
_ONE_SOURCE = "Unverified, from one source: {}."
_SIGHT = _ONE_SOURCE.format("the sight")


class Gun(NamedTuple):
    weapon: Document
    doubts: str


def _gun(name: str, *figures: object, doubt: str = "", **more: object) -> Gun:
    columns = "kind", "damage", "modes", "magazine", "recoil_compensation", "sight"
    given = {"name": name, **dict(zip(columns, figures, strict=False))}
    given |= {"heavy": given["kind"] in HEAVY_KINDS, **more}
    return Gun({key: value for key, value in given.items() if value}, doubt)


# fmt: off
GUNS = (
    _gun("Colt America L36", _LIGHT, "6L", "SA", 11),
    _gun("Ares Crusader", _MACHINE, "6L", "SA/BF", 40, 2, doubt=_ONE_SOURCE.format("compensation")),
    _gun("Ceska Black Scorpion", _MACHINE, "6L", "SA/BF", 35, 1,
         doubt=_ONE_SOURCE.format("compensation")),
    _gun("Ares Predator", _HEAVY, "9M", "SA", 15),
    _gun("Ares Predator II", _HEAVY, "9M", "SA", 15, 0, "smartlink"),
    _gun("Browning Max-Power", _HEAVY, "9M", "SA", 10),
    _gun("Colt Manhunter", _HEAVY, "9M", "SA", 16, 0, "laser", doubt=_SIGHT),
    _gun("Ares Viper Slivergun", _HEAVY, "9S", "SA/BF", 30, ammunition="flechette-gun"),
    _gun("Savalette Guardian", _HEAVY, "9M", "SA/BF", 12, 1, "smartlink", slow_burst=True),
    _gun("Ruger Thunderbolt", _HEAVY, "9M", "BF", 12, hcr=3, burst=3,
         doubt="Unverified: one source lists 12S a burst, and 9M a round is our reckoning. Its "
               "special recoil rule is not applied. Sold with a laser or as a smartgun."),
    _gun("AK-97 SMG/Carbine", "smg", "6M", _ALL, 30),
    _gun("HK227", "smg", "7M", _ALL, 28, 2, "laser"),
    _gun("HK227-S", "smg", "7M", "SA/BF", 28, 0, "laser", doubt=_SIGHT),
    _gun("HK MP-5TX", "smg", "6M", _ALL, 20, 2, "laser",
         doubt=_ONE_SOURCE.format("compensation and sight")),
    _gun("Ingram Smartgun", "smg", "7M", "BF/FA", 32, 2, "smartlink"),
    _gun("Uzi III", "smg", "6M", "BF", 24, 0, "laser"),
    _gun("Colt Cobra TZ-110", "smg", "6M", _ALL, 32, 1),
    _gun("Colt Cobra TZ-115", "smg", "6M", _ALL, 32, 1, "laser"),
    _gun("Colt Cobra TZ-118", "smg", "6M", _ALL, 32, 1, "smartlink"),
    _gun("Ingram Warrior-10", "smg", "7M", "SA/BF", 30),
    _gun("Ingram SuperMach 100", "smg", "6L", _ALL, 40, 3, hcr=2, burst=6),
    _gun("AK-97", _RIFLE, "8M", _ALL, 38),
    _gun("AK-98", _RIFLE, "8M", _ALL, 38),
    _gun("FN HAR", _RIFLE, "8M", _ALL, 35, 2, "laser"),
    _gun("Colt M22A2", _RIFLE, "8M", _ALL, 40, 1, magnification=2,
         doubt=f"Sources disagree on compensation: 1 or 2. {_SIGHT}"),
    _gun("Colt M-23", _RIFLE, "8M", _ALL, 40),
    _gun("HK G12A3z", _RIFLE, "8M", _ALL, 32, 3, "laser"),
    _gun("Ares Alpha", _RIFLE, "8M", _ALL, 42, 2, "smartlink-2"),
    _gun("Ares HVAR", _RIFLE, "6M", _ALL, 50, 3, "smartlink-2", hcr=2, burst=6),
    _gun("Defiance T-250", "shotgun", "10S", "SA", 5, feed="internal"),
    _gun("Enfield AS-7", "shotgun", "8S", "SA/BF", 10, 0, "laser"),
    _gun("Mossberg CMDT", "shotgun", "9S", "SA/BF", 8, 0, "laser"),
    _gun("Franchi SPAS-22", "shotgun", "10S", "SA/BF", 10, 1, "smartlink-2", feed="internal"),
    _gun("Ranger Arms SM-3", "sniper-rifle", "14S", "SA", 6, 2, magnification=3, feed="internal"),
    _gun("Ingram Valiant", "lmg", "7S", "BF/FA", 50, 3),
    _gun("Ares MP-LMG", "lmg", "7S", "BF/FA", 50, 3, "laser"),
    _gun("Ares HV MP-LMG", "lmg", "6S", _ALL, 80, 3, "smartlink-2", hcr=3, burst=6,
         doubt="Fields of Fire prints its burst as 15D. The book’s formula gives 12D."),
    _gun("GE Vindicator Minigun", "lmg", "7S", "FA", 50, hcr=4, always_fires=15, heavy=True),
    _gun("Generic MMG", "mmg", "9S", "FA", 40),
    _gun("FN MAG-5", "mmg", "9S", "FA", 50, 2, "laser",
         doubt=_ONE_SOURCE.format("compensation and sight")),
    _gun("Generic HMG", "hmg", "10S", "FA", 40),
    _gun("Stoner-Ares M107", "hmg", "10S", "FA", 50, 3, "laser"),
)
# fmt: on
