"""The fields of an Age of Magic sheet that are wanted most."""

from autofire.views.controls import within
from autofire.views.dialogs.layout import Layout

LAYOUT = Layout(
    now=("defence.wound", "weapon.loaded"),
    shooter=("shooter.value", "mode", "attack.risk", "attack.damage_risk"),
    weapon=within("weapon", "damage recoil burst magazine"),
    defence=within("defence", "st armour soak athletics"),
    scene=("scene_modifier",),
)
