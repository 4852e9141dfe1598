"""What Cyberpunk gives the dialogs: its rules in short, its guns, and the editor's layout."""

from autofire.core.terms import signed
from autofire.games.cp2020.rules.body import LOCATIONS
from autofire.games.cp2020.rules.guns import GUNS, Gun
from autofire.games.cp2020.views import summary
from autofire.views.contract import Dialogs, GunRow, Help, Layout
from autofire.views.controls import within
from autofire.views.parts import dotted

_STEPS = {
    "Roll REF + skill + modifiers + d10.": "A 10 rolls again. A natural 1 misses, and may jam.",
    "In full auto, each point over the range’s number is a hit.": "The ladder shows the total that "
    "each bullet needs. A burst that hits lands half a d6.",
    "Each hit has a location and its own damage.": "Armour and cover come off, then BTM. "
    "The head counts double, and more than 8 points destroy a limb.",
    "Wounds call for saves.": "A stun save for each, and a death save once Mortal.",
}
_MORE = {
    "Recoil.": "Every gun has a BOD Minimum for its damage, grip and rate. Each point short is a "
    "point of D-fac: −2 WA, a slower gun, and a Strength Feat roll to spare your arm.",
    "Spread targets.": "Rounds are shared among the targets and the metres between them. "
    "Drag a target along the line to see what the gaps cost.",
    "Suppressive fire.": "Rounds ÷ metres is the number that anyone in the zone must save against. "
    "Grazing fire hits only legs.",
    "Shotguns.": "Shot hits all in its pattern: add a target and tick “same pattern”. "
    "Slugs halve SP. An autoshotgun rolls once, at −2 for each shell after the first.",
    "Luck.": "Give the shooter some, and declare the points beside the die before you roll.",
    "Fire corridor.": "An ambush with an automatic gives +10 initiative, in place of +5 to hit.",
    "Grace under fire.": "Four COOL checks, from the gun’s form or a target’s More.",
}
_RULINGS = (
    "BOD Minimum is cut to one decimal, then rounded up.",
    "With D-fac, an automatic fires half its ROF.",
    "Every d10 check rolls again on a 10 and fails on a natural 1. Ties pass.",
    "A called shot places only the first hit. Grazing fire splits evenly between the legs.",
    "Armour and cover make one SP, which AP rounds halve. Cover wears by 1 for each hit past it.",
    "Armour’s EV comes off REF first, and then the wound applies.",
    "Wear belongs to the piece. A new one is whole, and one put back in the same turn is not new.",
    "Where zones overlap, each one’s hits are shared among the guns by their rounds.",
    "Stun saves stop at the first failure.",
    "A fight asks for a BOD that nobody gave. A target whose BOD is none makes no saves.",
    "An autoshotgun’s shells at one target all hit, or all miss.",
    "Against slugs, helmets, flak armour, the door gunner’s vest and MetalGear are hard.",
    "Melee is REF + skill + d10 on both sides, and a tie misses. An edge halves soft SP, "
    "and not what gets through.",
    "A grenade that is rolled for hurts nobody on a miss. Each victim is hit in one location.",
    "Where the book is unclear, House rules has a switch.",
)
_CREDIT = "An unofficial fan tool. Cyberpunk belongs to its owners, who do not endorse it."
_NOTES = within("defence", "layer_wear taken_off")
_LAYOUT = Layout(
    wounds=("defence.damage_taken",),
    now=(),
    stats=(
        "shooter.ref",
        "defence.bod",
        "shooter.cool",
        *within("defence", "athletics inner outer"),
    ),
    firing=("shooter.skill", "weapon.damage", "mode", "rounds"),
    gun_groups={
        "Ammunition": (*within("weapon", "rof magazine armour_piercing slugs"), "spares"),
        "Accuracy and sights": within(
            "weapon", "wa range laser smartgun smartgoggles scope telescopic"
        ),
    },
    groups={
        "Initiative, Luck and melee": (
            *within("shooter", "combat_sense initiative_bonus luck luck_spent"),
            "defence.melee_skill",
        ),
        "More armour": (
            *("defence.middle", "shooter.ev"),
            *within("defence.sp", " ".join(LOCATIONS)),
            "defence.hard",
        ),
        "Worn armour": within("defence.wear", " ".join(LOCATIONS)),
        "Cover and modifiers": within("defence", "cover covered wear.cover")
        + within("attack", "movement silhouetted")
        + within("shooter", "ambush aim fast_draw running turning blinded")
        + within("shooter", "two_weapons from_hip modifier"),
    },
    only_if={
        **dict.fromkeys(
            within("shooter", "strength_feat support mount from_hip"),
            lambda it: it.gun.weapon.is_gun,
        ),
        **dict.fromkeys(
            within("weapon", "calibre high_pressure"),
            lambda it: it.gun.weapon.kind == "grenade-launcher",
        ),
        **dict.fromkeys(within("defence", "covered wear.cover"), lambda it: it.defence.cover),
        "weapon.slugs": lambda it: it.gun.weapon.kind == "shotgun",
        "shooter.luck_spent": lambda it: it.shooter.luck,
    },
    words={
        "defence.damage_taken": ("Damage taken", ""),
        "attack.movement": ("Pace when shot at", ""),
    },
    shooter=within("shooter", "ref skill"),
    weapon=within("weapon", "damage rof wa magazine"),
    defence=within("defence", "bod athletics inner outer"),
    scene=("scene_modifier",),
    refills=(
        ("Refill Luck", "shooter.luck_spent"),
        ("Repair armour", " ".join((*within("defence.wear", " ".join(LOCATIONS)), *_NOTES))),
        ("Fresh cover", "defence.wear.cover"),
    ),
)


def _gun_row(gun: Gun) -> GunRow:
    figures = (gun.gun_class, f"WA {signed(gun.wa)}", f"ROF {gun.rof}", f"{gun.shots} shots")
    more = (gun.reliability, f"{gun.range} m", "AP" if gun.armour_piercing else "")
    return GunRow(gun.name, gun.damage, dotted(*figures, *more), gun.note)


DIALOGS = Dialogs(
    guns=[_gun_row(gun) for gun in GUNS],
    about_guns="Figures come from fan transcriptions. Armour is under each target.",
    help=Help("Cyberpunk 2020", _STEPS, _MORE, _RULINGS, _CREDIT),
    working=summary.steps,
    describe=summary.describe,
    tabulate=summary.tabulate,
    layout=_LAYOUT,
)
