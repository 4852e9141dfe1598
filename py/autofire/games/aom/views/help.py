"""The rules in short, and what is ours."""

from autofire.games.aom.play.board import AomState
from autofire.views import parts
from autofire.views.html import Node

_STEPS = (
    ("Choose how many dice to risk.", "Each costs 3 from your basic value, and adds a d6."),
    (
        "Reach the difficulty to hit.",
        "It comes from range and size, or from a higher active defence.",
    ),
    (
        "Beat it by more than Recoil to hit again.",
        "The ladder shows the total that each hit needs.",
    ),
    (
        "Each hit does its own damage.",
        "The target may soak each, for 1 AP, and makes one knockback roll against them all.",
    ),
)
_MORE = (
    ("Semi-auto.", "Up to four trigger pulls. Each extra one is +1 to hit and +1 AP."),
    ("Burst.", "Fires the gun’s Burst rating at one target, for +1 AP and a bonus by shots."),
    (
        "Spray.",
        "+2 AP. Sweep across the map to paint an arc: each hex wastes a shot and costs −1. Drag "
        "the rest onto targets, who can be hit once each. With a map of your own, type the hexes.",
    ),
    (
        "By keyboard.",
        "Arrows move over the map. Enter paints a hex, or takes and places a shot or a target.",
    ),
)
_RULINGS = (
    "† marks a figure from our stand-in for one of two tables that we could not find: bonus by "
    "shots, and further hits. If you own the rules, type the real ones under the gun’s Tables.",
    "The sample guns are ours, and the cost of a die is deduced from the game’s examples.",
    "A tie is a hit. Risking more dice than a third of the basic value gets a warning.",
    "An arc is a chain of adjoining hexes that moves one way round the shooter, within 180°.",
    "A bullet’s damage is the gun’s rating and the location, without strength or margin.",
    "Failing a knockback roll by 6 or 6.5 pushes back, and is not yet a fall.",
)
_CREDIT = "Age of Magic is published at ageofmagic.co.uk. This is an unofficial fan tool."


def dialog(state: AomState) -> Node:
    return parts.help_dialog(state, "Age of Magic", _STEPS, _MORE, _RULINGS, _CREDIT)
