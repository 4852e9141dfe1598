"""What Shadowrun gives the dialogs: its rule in short, its guns, and the editor's layout."""

from collections.abc import Callable

from autofire.fight.fighter import Fighter
from autofire.games.sr2.rules.examples import EXAMPLES
from autofire.games.sr2.rules.guns import GUNS, Gun
from autofire.games.sr2.rules.options import FEEDS, KINDS, SIGHTS
from autofire.games.sr2.views import summary
from autofire.views import html as h
from autofire.views.contract import Dialogs, GunRow, Help, Layout
from autofire.views.controls import within
from autofire.views.parts import dotted

_STEPS = {
    "Every bullet has its own target number (TN).": "It is the range, your modifiers, "
    "2 for each other target already shot at this phase, and recoil: "
    "1 for each earlier bullet that your compensation does not absorb.",
    "Roll skill + pool dice, once for each target.": "A 6 is rolled again and added.",
    "One die makes one bullet hit.": "It must equal or beat that bullet’s TN.",
    "Hits raise the damage.": "Each hit after the first adds 1 Power, "
    "and every three hits add a Level: three hits from an 8M gun do 10S.",
    "Count successes against the easiest bullet that hit.": "Every die that reaches its TN counts, "
    "placed or not.",
    "The target resists, as in the book.": "Body and pool dice roll against Power less armour. "
    "Each two net successes move the Level a step, "
    "and pool successes that alone beat yours make a clean miss.",
}
_MORE = {
    "Split dice.": "A die above 6 counts again at 6 less, and again: 15 is also 9 and 3. "
    "Bukowski recommends it, so that luck can land more bullets than you have dice.",
    "Groups of bullets.": "A gun with a high cyclic rate (HCR) fires bullets in groups, and "
    "one die lands a whole group. SuperMach 100 and HVAR: 2. HV MP-LMG and Thunderbolt: 3. "
    "Vindicator: 4.",
    "By the book.": "House rules switches to one TN for the whole burst, with all its recoil.",
    "Heavy weapons.": "Recoil left after compensation counts double for a shotgun, MMG or HMG.",
    "Walking fire.": "In full auto, each metre between targets wastes a round, "
    "which still adds recoil. Smartguns waste none.",
    "Shot.": "Past each whole choke of metres it is −1 TN and −1 Power. "
    "For others in the cone, add a target and tick “same cone”: one roll serves them all, "
    "and each body in front is one more die to resist with.",
    "Blades, grenades and spells.": "Pick one as you would a gun, and roll or tap the successes. "
    "Each two by which a melee is won add a Level. A spell is resisted with no armour or pool.",
    "Karma.": "Whoever has some left can reroll their failed dice, for 1 point, then 2, then 3.",
    "Threat Rating.": "That many dice on every attack and resistance, in place of a Combat Pool.",
    "Touch or mouse.": "Drag a die to a bullet, or tap one and then the other.",
    "Any bullet.": "Tap it with an empty hand to see how its TN adds up.",
    "Keyboard.": "Enter goes from a field to the bright button, and Up from there to the tray. "
    "Enter takes a die and places it. Arrows move, Delete takes a die back, and Escape lets go.",
}
_RULINGS = (
    "Each attack starts a new group, and what is left over is a smaller last one.",
    "Walking fire wastes one group for each whole metre. The post gives no width for its gap.",
    "Successes count against the lowest bullet hit, as the post’s rule says. One of its examples "
    "uses the TN without recoil; House rules has a switch for that.",
    "An aim or a called shot holds for every bullet at its target. A called shot adds one Level.",
    "Tracers give every bullet the whole burst’s bonus, and each third hit is a tracer.",
    "Of a scope and a smartlink, which do not combine, the better counts.",
    "A gyro is spent on recoil first. What each bullet leaves of it cancels movement.",
    "Only the attacker’s dice split. By the book there are neither split dice nor groups.",
    "Knockdown uses the Power of all hits together, before armour. APDS rounds armour down.",
    "Ten boxes floor a target, with no knockdown roll.",
    "Armour takes the flechette Level off a flechette gun’s code.",
    "Each shell in a burst of shot needs a die of its own.",
    "In a fight, a gun’s mode is free to choose until it has been fired.",
    "A blade or a grenade is rolled at TN 4 with wounds and modifiers, and a spell against the "
    "attribute that resists it. Reach, scatter and drain are the table’s.",
    "A defender in melee rolls the skill of their first melee weapon. Knockdown is only offered.",
    "A blast loses only whole points of Power. A spell or a fist is free to take up.",
    "For a Karma reroll, a die has failed if it is below the first bullet’s TN.",
    "Example 4 does 18D. The post prints 17D, against its own formula.",
    "Example 3 lists ten dice for a roll of eleven. We keep the ten, and warn.",
)
_CREDIT = (
    "Per-bullet rules by Richard Bukowski (ShadowRN mailing list, 16 April 1995). "
    "An unofficial fan tool. Shadowrun belongs to its owners, who do not endorse it."
)
_WHY = h.p[
    "By the book, a longer burst is harder to land, so more bullets can mean less damage. "
    "Under this house rule only the later bullets get harder, and one more never hurts."
]
_EXAMPLES = [
    h.button(data_do=f"example {number}", title=example.about)[
        h.unseen["Example "], h.b[number], " ", h.span[example.title]
    ]
    for number, example in enumerate(EXAMPLES, 1)
]
_LEAD = _WHY, h.h3["Try Bukowski’s examples"], h.div(cls="examples")[_EXAMPLES]


def _fires(*modes: str) -> Callable[[Fighter], bool]:
    return lambda it: any(mode in modes for mode in it.gun.weapon.modes or modes)


_LAYOUT = Layout(
    wounds=within("defence", "physical stun"),
    now=("defence.pool_spent",),
    stats=within("shooter", "reaction initiative_dice combat_pool")
    + within("defence", "body ballistic impact"),
    firing=("shooter.skill", "weapon.damage", "mode", "attack.pool"),
    gun_groups={
        "Ammunition": (
            *within("weapon", "magazine feed ammunition choke"),
            "spares",
            "attack.bullets",
        ),
        "Recoil and sights": within(
            "weapon", "recoil_compensation gas_vent mount gyro shock_pad sight magnification"
        ),
    },
    groups={
        "Threat and morale": within("shooter", "threat professional"),
        "Karma": within("shooter", "karma karma_spent"),
        "Melee and magic": ("shooter.strength", *within("defence", "melee_skill willpower")),
        "Cover and modifiers": within("attack", "cover movement")
        + within("shooter", "movement melee second_gun other_recoil modifier"),
    },
    only_if={
        **dict.fromkeys(within("shooter", "threat professional"), lambda it: not it.is_player),
        **dict.fromkeys(within("weapon", "burst slow_burst"), _fires("burst")),
        "weapon.always_fires": _fires("full-auto"),
        "weapon.hcr": _fires("burst", "full-auto"),
        "weapon.choke": lambda it: it.gun.weapon.kind == "shotgun" or it.gun.weapon.fires_shot,
        "shooter.second_gun": lambda it: it.gun.weapon.is_gun,
        "shooter.other_recoil": lambda it: it.shooter.second_gun,
        "shooter.karma_spent": lambda it: it.defence.karma,
        "shooter.pool_spent": lambda it: not it.defence.threat,
        "weapon.feed": lambda it: it.gun.weapon.magazine,
    },
    words={
        "defence.physical": ("Physical boxes", ""),
        "shooter.reaction": ("Reaction", ""),
        "shooter.movement": ("Pace when attacking", ""),
        "attack.movement": ("Pace when shot at", ""),
    },
    shooter=within("shooter", "skill combat_pool"),
    weapon=within("weapon", "damage recoil_compensation magazine sight"),
    defence=within("defence", "body ballistic impact") + within("attack", "cover"),
    scene=("visibility", "scene_modifier"),
    refills=(("Refresh pool", "defence.pool_spent"),),
)
_ALSO_CALLED = {"smg": "submachine gun"} | dict.fromkeys(("lmg", "mmg", "hmg"), "machine gun")
_BELT_FED = "Ingram Valiant", "Ares MP-LMG", "GE Vindicator Minigun", "FN MAG-5", "Stoner-Ares M107"
_FIGURES = {
    "magazine": "{} rounds",
    "recoil_compensation": "comp {}",
    "magnification": "magnification {}",
    "heavy": "heavy",
    "hcr": "HCR {}",
    "burst": "bursts of {}",
    "slow_burst": "a burst is a Complex Action",
    "always_fires": "always fires {}",
}


def _gun_row(gun: Gun) -> GunRow:
    weapon = gun.weapon
    figures = dotted(
        KINDS[weapon["kind"]].label,
        weapon["modes"],
        *(words.format(weapon[name]) for name, words in _FIGURES.items() if name in weapon),
        FEEDS[weapon["feed"]].label if "feed" in weapon else "",
        "or belt-fed" if weapon["name"] in _BELT_FED else "",
        SIGHTS[weapon["sight"]].label if "sight" in weapon else "",
    )
    also_called = _ALSO_CALLED.get(weapon["kind"], "")
    return GunRow(weapon["name"], weapon["damage"], figures, gun.doubts, also_called)


DIALOGS = Dialogs(
    guns=[_gun_row(gun) for gun in GUNS],
    about_guns="Figures come from the books’ text and from fan transcriptions. "
    "A smartgun is listed with a smartlink; change the sight if the shooter has none.",
    help=Help("One bullet at a time", _STEPS, _MORE, _RULINGS, _CREDIT, _LEAD),
    working=summary.steps,
    describe=summary.describe,
    tabulate=summary.tabulate,
    layout=_LAYOUT,
)
