"""Presses and types at random, in every game."""

import random

import pytest

from autofire import resolve
from autofire.games import GAMES
from tests.support.player import Player
from tests.support.random_play import act
from tests.support.table import OTHER_WEAPONS

MOST_RUNGS = 40  # on a ladder of totals, later bullets share the last one


def rungs_of(game, attack):
    """Each rung's number and whether it is a hit, by what `resolve` says of an attack."""
    if game == "sr2":
        dice = attack["allocation"] or [None] * len(attack["tns"])
        return [(tn, bool(die)) for tn, die in zip(attack["tns"], dice, strict=True)]
    needs = attack["needs"]
    if game == "cp2020" and attack["rounds"] and not needs:  # outside full auto
        needs = [attack["difficulty"]]
    return [(need, at < (attack["hits"] or 0)) for at, need in enumerate(needs[:MOST_RUNGS])]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_pressed_or_typed_the_page_and_resolve_agree(game, seed):
    player, chance = Player().type("game", game), random.Random(seed)
    if seed % 4 == 3:
        player.draw("", chance.choice(OTHER_WEAPONS[game]))
    for _ in range(80):
        act(player, chance)
        if not player.state.errors and chance.random() < 0.05:
            player.wait()
        page = player.page().elements
        ids = [element["id"] for element in page if "id" in element]
        assert sorted(ids) == sorted(set(ids))
        assert "None" not in player.spoken()
        if player.state.errors:
            assert player.state.errors[0].path in [
                it["name"] for it in player.having("aria-invalid")
            ]
        elif "line-up" not in ids:  # which stands in place of the attack
            attacks = resolve(player.state.document)["attacks"]
            shown = [(float(it["data-tn"]), "data-hit" in it) for it in page if "data-rung" in it]
            rungs = [rung for attack in attacks for rung in rungs_of(game, attack)]
            assert shown == ([] if "blow" in ids else rungs)
            assert len(player.having("data-outcome")) == len(attacks)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_done_in_a_fight_all_is_stored_and_the_board_matches_the_characters(game, seed):
    player, chance = Player().type("game", game), random.Random(seed)
    player.add("Foe", count=4).add("Hero", "player")
    for name in ("Foe 1", "Foe 2", "Foe 3", "Hero") if seed % 2 else ():
        player.draw(name, chance.choice(OTHER_WEAPONS[game]))
    for _ in range(120):
        onward = [it["data-do"] for it in player.having("data-do") if it.get("id") == "primary"]
        if player.state.view.panel and chance.random() < 0.15:
            player.play("close")
        elif onward and not player.state.view.panel and chance.random() < 0.5:
            player.play(onward[0])
        else:
            act(player, chance)
        state, again = player.state, player.reopened("one").state
        ids = [element["id"] for element in player.having("id")]
        assert sorted(ids) == sorted(set(ids))
        # A name that was refused is not kept.
        is_mistaken = any(not it.path.endswith(".target") for it in state.errors)
        assert (again.fight, bool(again.errors)) == (state.fight, is_mistaken)
        assert state.errors or resolve(again.document) == resolve(state.document)
        assert state.record.weapon == state.shooter.gun.weapon
    assert all(again.records.get(key) for key in player.texts.keys() - {"revision"})
    assert all(resolve(entry["document"]) for entry in player.log() if not entry["note"])
