"""The figures of the games' guns. No rulebook was at hand: they come from fan transcriptions."""

from typing import NamedTuple

from autofire.core.document import Document
from autofire.games.sr2.rules.notation import HEAVY_KINDS

_ALL = "SA/BF/FA"
_SHOTGUN = "Sources disagree on when a shotgun’s recoil is doubled."
_LMG = "Sources disagree on whether its recoil is doubled."


class Gun(NamedTuple):
    weapon: Document
    doubts: str

    @property
    def name(self) -> str:
        return str(self.weapon["name"])


def _gun(
    name: str,
    kind: str,
    damage: str,
    modes: str,
    magazine: int,
    compensation: int | tuple[int, int] = 0,
    sight: str = "",
    *,
    one_source: str = "",
    doubt: str = "",
    **more: object,
) -> Gun:
    """Make a gun's row. Two figures for `compensation` are two sources', and the first is used."""
    doubts = [doubt, one_source and f"Unverified, from one source: {one_source}."]
    if isinstance(compensation, tuple):
        doubts.insert(0, "Sources disagree on compensation: {} or {}.".format(*compensation))
        compensation = compensation[0]
    weapon = {
        "name": name,
        "kind": kind,
        "damage": damage,
        "modes": modes,
        "magazine": magazine,
        "recoil_compensation": compensation,
        "sight": sight,
        "heavy": kind in HEAVY_KINDS,
        **more,
    }
    given = {key: value for key, value in weapon.items() if value}
    return Gun(given, " ".join(filter(None, doubts)))


_EVERY, _SIGHT, _BOTH = "every figure", "the sight", "compensation and sight"
_LIGHT, _MACHINE, _HEAVY, _RIFLE = "light-pistol", "machine-pistol", "heavy-pistol", "assault-rifle"

# fmt: off
GUNS = (
    _gun("Colt America L36", _LIGHT, "6L", "SA", 11),
    _gun("Ares Crusader", _MACHINE, "6L", "SA/BF", 40, 2, one_source=_EVERY),
    _gun("Ceska Black Scorpion", _MACHINE, "6L", "SA/BF", 35, 1, one_source=_EVERY),
    _gun("Ares Predator", _HEAVY, "9M", "SA", 15),
    _gun("Ares Predator II", _HEAVY, "9M", "SA", 15, 0, "smartlink", one_source=_EVERY),
    _gun("Browning Max-Power", _HEAVY, "9M", "SA", 10),
    _gun("Colt Manhunter", _HEAVY, "9M", "SA", 16, 0, "laser", one_source=_SIGHT),
    _gun("Ares Viper Slivergun", _HEAVY, "9S", "SA/BF", 30, ammunition="flechette-gun",
         doubt="Unverified: we take 9S(f) to include the flechette Level."),
    _gun("Savalette Guardian", _HEAVY, "9M", "SA/BF", 12, 1, "smartlink",
         one_source="its burst is a Complex Action"),
    _gun("Ruger Thunderbolt", _HEAVY, "9M", "BF", 12, hcr=3, burst=3, one_source=_EVERY,
         doubt="Listed as 12S a burst; 9M a round is our reckoning. Its special recoil rule is "
               "not applied. Sold with a laser or as a smartgun."),
    _gun("AK-97 SMG/Carbine", "smg", "6M", _ALL, 30),
    _gun("HK227", "smg", "7M", _ALL, 28, 2, "laser"),
    _gun("HK227-S", "smg", "7M", "SA/BF", 28, 0, "laser", one_source=_SIGHT),
    _gun("HK MP-5TX", "smg", "6M", _ALL, 20, 2, "laser", one_source=_EVERY),
    _gun("Ingram Smartgun", "smg", "7M", "BF/FA", 32, 2, "smartlink"),
    _gun("Uzi III", "smg", "6M", "BF", 24, (0, 1), "laser", one_source=_SIGHT),
    _gun("Colt Cobra TZ-110", "smg", "6M", _ALL, 32, (2, 1)),
    _gun("Colt Cobra TZ-115", "smg", "6M", _ALL, 32, (2, 1), "laser"),
    _gun("Colt Cobra TZ-118", "smg", "6M", _ALL, 32, (2, 1), "smartlink"),
    _gun("Ingram Warrior-10", "smg", "7M", "SA/BF", 30),
    _gun("Ingram SuperMach 100", "smg", "6L", _ALL, 40, 3, hcr=2, burst=6, one_source="the burst",
         doubt="It also takes 60 rounds. A source gives 5 for full auto; we read 15."),
    _gun("AK-97", _RIFLE, "8M", _ALL, 38, (0, 2)),
    _gun("AK-98", _RIFLE, "8M", _ALL, 38, (0, 2)),
    _gun("FN HAR", _RIFLE, "8M", _ALL, 35, 2, "laser", one_source=_SIGHT),
    _gun("Colt M22A2", _RIFLE, "8M", _ALL, 40, (1, 2), magnification=2, one_source=_SIGHT),
    _gun("Colt M-23", _RIFLE, "8M", _ALL, 40),
    _gun("HK G12A3z", _RIFLE, "8M", _ALL, 32, 2, "laser", one_source=_SIGHT),
    _gun("Ares Alpha", _RIFLE, "8M", _ALL, 42, 2, "smartlink-2"),
    _gun("Ares HVAR", _RIFLE, "6M", _ALL, 50, 3, "smartlink-2", hcr=2, burst=6,
         one_source="15 rounds in full auto"),
    _gun("Defiance T-250", "shotgun", "10S", "SA", 5, doubt=_SHOTGUN),
    _gun("Enfield AS-7", "shotgun", "8S", "SA/BF", 10, 0, "laser", doubt=_SHOTGUN,
         one_source=_SIGHT),
    _gun("Mossberg CMDT", "shotgun", "9S", "SA/BF", 8, 0, "laser",
         doubt=f"{_SHOTGUN} Also sold as a smartgun.", one_source=_SIGHT),
    _gun("Franchi SPAS-22", "shotgun", "10S", "SA/BF", 10, (0, 1), "smartlink-2", doubt=_SHOTGUN),
    _gun("Ranger Arms SM-3", "sniper-rifle", "14S", "SA", 6, (2, 0), magnification=3),
    _gun("Ingram Valiant", "lmg", "7S", "BF/FA", 50, (3, 1)),
    _gun("Ares MP-LMG", "lmg", "7S", "BF/FA", 50, 3, "laser", doubt=_LMG, one_source=_BOTH),
    _gun("Ares HV MP-LMG", "lmg", "6S", _ALL, 80, 3, "smartlink-2", hcr=3, burst=6, heavy=True,
         doubt=f"{_LMG} A source has its burst at 15D; the book’s formula gives 12D.",
         one_source="the burst, and 15 rounds in full auto"),
    _gun("GE Vindicator Minigun", "lmg", "7S", "FA", 50, hcr=4, always_fires=15, heavy=True,
         doubt=f"{_LMG} Bukowski doubles it."),
    _gun("Generic MMG", "mmg", "9S", "FA", 40),
    _gun("FN MAG-5", "mmg", "9S", "FA", 50, 2, "laser", one_source=_BOTH),
    _gun("Generic HMG", "hmg", "10S", "FA", 40),
    _gun("Stoner-Ares M107", "hmg", "10S", "FA", 50, 3, "laser", one_source=_BOTH),
)
# fmt: on
