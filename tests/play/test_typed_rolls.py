"""Real dice can stand in for every roll that the page would make."""

import pytest

from autofire.core.document import value_at
from autofire.play.keypad import asked_now
from tests.support.player import playing


def test_every_shadowrun_roll_can_be_typed_and_outlasts_a_new_modifier():
    player = playing(
        "sr2",
        shooter__skill="2",
        attacks__0__pool="0",
        attacks__0__defence__body="2",
        attacks__0__defence__pool="1",
    )
    player.play("type", "key 5", "key 5", "place-best")
    player.play("type-defence 0", "key 1", "key 2", "key 3", "type-defence 0", "key 4", "key 5")
    typed = {
        "dice": [5, 5],
        "defence.body_dice": [1, 2],
        "defence.pool_dice": [3],
        "defence.knockdown_dice": [4, 5],
    }
    # The 9 makes every die miss, so that no later roll has a use.
    for modifier in ("", "1", "9", "-1"):
        player.type("shooter.modifier", modifier)
        assert not player.state.errors
        assert {path: value_at(player.attack(), path) for path in typed} == typed


# Each has its game, the fields that call for the rolls, and each roll's field and answer in turn.
ROLLS = {
    "initiative, a burst and a Strength Feat": (
        "cp2020",
        {
            "mode": "burst",
            "shooter__fast_draw": True,
            "weapon__damage": "7d6",
            "attacks__0__range": "medium",
        },
        "initiative_die=4 dice=10 dice=8 hits_die=1 feat_dice=5 location=1 damage=30",
    ),
    "a fumble and a jam": (
        "cp2020",
        {"mode": "single", "weapon__rof": "2"},
        "dice=1 fumble_die=7 jam_die=2 jam_turns=3",
    ),
    "a zone, a lost limb and the saves": (
        "cp2020",
        {"mode": "suppressive", "attacks__0__defence__damage_taken": "4"},
        "save_dice=1 hits_die=1 location=8 damage=15 stun_save=1 death_save=1 death_save=2",
    ),
    "a COOL check": ("cp2020", {}, "dice=3"),
    "a hit, its soak, its knockback and its pain": (
        "aom",
        {"mode": "semi-auto", "shots": "1", "attacks__0__risk": "1"},
        "dice=5 dice=6 dice=5 soak_dice=1 soak_dice=2 knockback_dice=3 knockback_dice=4 "
        "pain_dice=2 pain_dice=6",
    ),
}


def answer(player, batch, answers):
    """Key in a batch of rolls, and return what each field should then hold."""
    typed = {}
    while wanted := asked_now(player.play(f"type {batch}").state):
        field, number = answers.pop(0).split("=")
        assert wanted.path.endswith(f".{field}")
        player.play(*[f"key {key}" for key in (number if wanted.is_total else [number])])
        if player.state.view.keypad.digits:
            player.play("enter")
        is_list = wanted.before is not None
        typed[wanted.path] = [*typed.get(wanted.path, []), int(number)] if is_list else int(number)
    return typed


@pytest.mark.parametrize(("game", "fields", "rolls"), ROLLS.values(), ids=ROLLS)
def test_every_other_roll_can_be_typed_and_outlasts_a_new_modifier(game, fields, rolls):
    player, answers = playing(game, **fields), rolls.split()
    if not fields:
        typed = answer(player.play("drawer checks", "add-checks 1"), "check", answers)
    else:
        typed = answer(player, "attack", answers)
        if game == "aom":
            player.type("attacks.0.impacts.0.soaks", True)
        typed |= answer(player, "damage", answers)
    assert not answers
    for modifier in ("", "1", "-30", "-1"):
        player.type("shooter.modifier", modifier)
        assert not player.state.errors
        assert {path: value_at(player.state.document, path) for path in typed} == typed
