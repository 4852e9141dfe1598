"""The rule in short, the examples, and who to thank."""

from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.rules.examples import EXAMPLES
from autofire.views import html as h
from autofire.views.html import Node
from autofire.views.parts import help_dialog

_STEPS = (
    (
        "Every bullet has its own target number (TN).",
        "It is the range, your modifiers, 2 for each other target already shot at this phase, and "
        "recoil: 1 for each earlier bullet that your compensation does not absorb.",
    ),
    ("Roll skill + pool dice, once for each target.", "A 6 is rolled again and added."),
    ("One die makes one bullet hit.", "It must equal or beat that bullet’s TN."),
    (
        "Hits raise the damage.",
        "Each hit after the first adds 1 Power, and every three hits add a Level: "
        "three hits from an 8M gun do 10S.",
    ),
    (
        "Count successes against the easiest bullet that hit.",
        "Every die that reaches its TN counts, placed or not.",
    ),
    (
        "The target resists, as in the book.",
        "Body and pool dice roll against Power less armour. Each two net successes move the Level "
        "a step, and pool successes that alone beat yours make a clean miss.",
    ),
)
_MORE = (
    (
        "Split dice.",
        "A die above 6 counts again at 6 less, and again: 15 is also 9 and 3. "
        "Bukowski recommends it, so that luck can land more bullets than you have dice.",
    ),
    (
        "Clumps.",
        "A gun with a high cyclic rate (HCR) fires bullets in clumps, and one die lands a whole "
        "clump. SuperMach 100 and HVAR: 2. HV MP-LMG and Thunderbolt: 3. Vindicator: 4.",
    ),
    ("By the book.", "House rules switches to one TN for the whole burst, with all its recoil."),
    ("Heavy weapons.", "Recoil left after compensation counts double."),
    (
        "Walking fire.",
        "In full auto, each metre between targets wastes a round, which still adds recoil. "
        "Smartguns waste none.",
    ),
    (
        "Shot.",
        "Each whole choke of metres is −1 TN and −1 Power. For others in the cone, add a target "
        "and tick “same cone”: one roll serves them all.",
    ),
    ("Karma.", "Whoever has some left can reroll their failed dice, for 1 point, then 2, then 3."),
    ("Threat Rating.", "That many dice on every attack and resistance, in place of a Combat Pool."),
    ("Touch or mouse.", "Drag a die to a bullet, or tap one and then the other."),
    ("Any bullet.", "Tap it with an empty hand to see how its TN adds up."),
    (
        "Keyboard.",
        "Enter goes from a field to the bright button, and Up from there to the tray. Enter takes "
        "a die and places it. Arrows move, Delete takes a die back, and Escape lets go.",
    ),
)
_RULINGS = (
    "Each attack starts a new clump, and what is left over is a smaller last one.",
    "Walking fire wastes one clump for each whole metre. The post gives no width for its gap.",
    "Successes count against the lowest bullet hit, as the post’s rule says. One of its examples "
    "uses the TN without recoil; House rules has a switch for that.",
    "An aim or a called shot holds for every bullet at its target. A called shot adds one Level.",
    "Tracers give every bullet the whole burst’s bonus, and each third hit adds no Power.",
    "A gyro is spent on recoil first. What each bullet leaves of it cancels movement.",
    "Only the attacker’s dice split. By the book there are neither split dice nor clumps.",
    "Knockdown uses the Power of all hits together, before armour. APDS rounds armour down.",
    "Ten boxes floor a target, with no knockdown roll. Stun is resisted with Impact armour.",
    "Unless you say otherwise an MMG, HMG or shotgun is heavy, and a taser does Stun against half "
    "Impact armour.",
    "A flechette gun’s code has the flechette Level in it, so armour takes one Level off.",
    "A cone of shot is 1, 2, 4, 6… metres wide, and each shell of a burst is a rung.",
    "For a Karma reroll, a die has failed if it is below the first bullet’s TN.",
    "Example 4 does 18D. The post prints 17D, against its own formula.",
    "Example 3 lists ten dice for a roll of eleven. We keep the ten, and warn.",
)
_CREDIT = "Per-bullet rules by Richard Bukowski (ShadowRN mailing list, 16 April 1995)."
_UNOFFICIAL = "An unofficial fan tool. Shadowrun belongs to its owners, who do not endorse it."


def dialog(state: Sr2State) -> Node:
    why = h.p[
        "By the book, a longer burst is harder to land, so more bullets can mean less damage. "
        "Under this house rule only the later bullets get harder, and one more never hurts."
    ]
    examples = [
        h.button(data_do=f"example {number}", title=example.about)[
            h.span(cls="unseen")["Example "], h.b[number], " ", h.span[example.title]
        ]
        for number, example in enumerate(EXAMPLES, 1)
    ]
    lead = why, h.h3["Try Bukowski’s examples"], h.div(cls="examples")[examples]
    credit = f"{_CREDIT} {_UNOFFICIAL}"
    return help_dialog(state, "One bullet at a time", _STEPS, _MORE, _RULINGS, credit, lead=lead)
