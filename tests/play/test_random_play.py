"""Presses and types at random, in every game."""

import random

import pytest

from autofire import resolve
from autofire.games import GAMES
from autofire.play.fight.sheets import rounds_in
from tests.support.player import Player

TEXTS = ("", "0", "1", "3", "5", "12", "99", "x", "6 6 4")


def act(player, chance):
    page = player.page("dialog").elements or player.page().elements  # a dialog covers the rest
    fields = [
        it for it in page if it["tag"] in ("input", "select") and it.get("name", "game") != "game"
    ]
    moves = {it.get("data-do") or it.get("data-drop") for it in page} - {None}
    moves = sorted(moves | {f"sweep {it['data-sweep']}" for it in page if "data-sweep" in it})
    if player.state.errors and chance.random() < 0.7:
        player.type(player.state.errors[0].path, "1")
    elif not fields or chance.random() < 0.7:
        kind = chance.choice(sorted({move.split()[0] for move in moves}))
        player.play(chance.choice([move for move in moves if move.split()[0] == kind]))
    else:
        field = chance.choice(fields)
        player.type(field["name"], value_for(field, page[page.index(field) + 1 :], chance))


def value_for(field, following, chance):
    if field["tag"] == "select":
        end = next((at for at, it in enumerate(following) if it["tag"] != "option"), None)
        return chance.choice(following[:end])["value"]
    if field["type"] == "checkbox":
        return "checked" not in field
    return field["value"] if field["type"] == "radio" else chance.choice(TEXTS)


def rungs_agree(game, page, attacks):
    shown = [(int(it["data-tn"]), "data-hit" in it) for it in page if "data-rung" in it]
    if game == "sr2":
        placed = [attack["allocation"] or [None] * len(attack["tns"]) for attack in attacks]
        pairs = (
            zip(attack["tns"], dice, strict=True)
            for attack, dice in zip(attacks, placed, strict=True)
        )
        return shown == [(tn, bool(die)) for pair in pairs for tn, die in pair]
    return any(hit for _, hit in shown) == any(attack["hits"] for attack in attacks)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_pressed_or_typed_the_page_and_resolve_agree(game, seed):
    player, chance = Player().type("game", game), random.Random(seed)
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
        else:
            attacks = resolve(player.state.document)["attacks"]
            assert rungs_agree(game, page, attacks)
            assert len(player.having("data-outcome")) == len(attacks)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_done_in_a_fight_all_is_stored_and_the_board_matches_the_sheets(game, seed):
    player, chance = Player().type("game", game), random.Random(seed)
    player.add("Foe", count=4).add("Hero", "player")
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
        assert (again.fight, bool(again.errors)) == (state.fight, bool(state.errors))
        assert state.errors or resolve(again.document) == resolve(state.document)
        if state.shooter and not state.errors:
            assert state.record.weapon.rounds == rounds_in(state.shooter)
    assert all(again.records.get(key) for key in player.texts.keys() - {"revision"})
    assert all(resolve(entry["document"]) for entry in player.log())
