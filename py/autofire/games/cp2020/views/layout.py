"""The fields of a Cyberpunk sheet that are wanted most."""

from autofire.views.controls import within
from autofire.views.dialogs.layout import Layout

LAYOUT = Layout(
    now=("defence.damage_taken", "weapon.loaded", "out"),
    shooter=("shooter.ref", "shooter.skill", "mode", "rounds"),
    weapon=within("weapon", "damage rof wa magazine"),
    defence=within("defence", "bod athletics inner outer"),
    scene=("scene_modifier",),
)
