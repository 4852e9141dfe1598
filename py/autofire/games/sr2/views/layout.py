"""The fields of a Shadowrun sheet that are wanted most."""

from autofire.views.controls import within
from autofire.views.dialogs.layout import Layout

LAYOUT = Layout(
    now=("defence.physical", "defence.stun", "weapon.loaded", "defence.pool_spent"),
    shooter=("shooter.skill", "shooter.combat_pool", "mode", "attack.pool"),
    weapon=within("weapon", "damage recoil_compensation magazine sight"),
    defence=within("defence", "body ballistic impact") + within("attack", "cover"),
    scene=("visibility", "scene_modifier"),
)
