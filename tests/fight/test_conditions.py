"""A condition is one row of its game's table."""

from typing import get_args

import pytest

from autofire import odds, resolve
from autofire.core.reading import Moment
from autofire.fight import commands as do
from autofire.fight.board import as_document, board_of
from autofire.fight.fighter import TAG, ConditionKind, Remedy
from autofire.fight.firing import why_not_fire
from autofire.fight.policy import next_command
from autofire.fight.seen import seen_by_players
from autofire.games import GAMES
from tests.support.table import Table, heros_go

pytestmark = pytest.mark.parametrize("game", GAMES)
WOUNDS = {
    "sr2": {"defence__physical": 1},
    "cp2020": {"defence__damage_taken": 1},
    "aom": {"defence__wound": "light"},
}


def with_row(game, row):
    table = heros_go(game)
    table.game = table.game._replace(conditions=(*table.game.conditions, row))
    table.fight = table.fight._replace(game=table.game)
    return table


def chance_to_hit(table):
    found = odds(as_document(board_of(table.fight).record))["attacks"][0]
    return found.get("expected_hits") or found["expected_boxes"]


def test_a_row_with_a_term_changes_its_bearers_attacks_at_once_and_until_it_ends(game):
    term = 2 if game == "sr2" else -2
    table = with_row(game, ConditionKind("pinned", "Pinned", term, turns=0, by_hand=True))
    before = chance_to_hit(table)
    assert chance_to_hit(table.do(do.GiveCondition(table["Hero"].id, "pinned"))) < before
    assert "Pinned" in str(resolve(as_document(board_of(table.fight).record)))
    assert chance_to_hit(table.do(do.NextTurn(1)).start(Hero=40)) == before


@pytest.mark.parametrize(("stops", "cause"), [("gun", "stopped"), ("fighter", "out")])
def test_a_row_that_stops_somebody_refuses_their_roll_until_its_remedy(game, stops, cause):
    table = with_row(
        game,
        ConditionKind("held", "Held", stops=stops, remedy=Remedy("Break free", "breaks free", 1)),
    )
    roll = next_command(table.fight)
    table.do(do.GiveCondition(table["Hero"].id, "held"))
    assert table.refusal(roll) == why_not_fire(table.fight).why
    assert why_not_fire(table.fight).cause == cause
    table.do(do.Recover(table.attack, table["Hero"].conditions[0].id))
    assert (table.conditions("Hero"), table["Hero"].turn.used) == ([], 1)


@pytest.mark.parametrize("moment", [it for it in get_args(Moment) if it != "copy"])
def test_a_row_ends_at_the_moment_that_it_names(game, moment):
    table = with_row(game, ConditionKind("dazed", "Dazed", ends=(moment,)))
    table.do(do.GiveCondition(table["Hero"].id, "dazed"))
    assert table.conditions("Hero") == ["Dazed"]
    {
        "attack": table.fire,
        "go": lambda: table.do(do.NextTurn(1)).start(Hero=40),
        "turn": lambda: table.do(do.NextTurn(1)),
        "fight": lambda: table.do(do.NewFight()),
        "wound": lambda: table.change("Hero", **WOUNDS[game]),
        "healing": lambda: table.do(do.Heal(table["Hero"].id)),
    }[moment]()
    assert "Dazed" not in table.conditions("Hero")


def test_a_foes_condition_is_secret_unless_its_row_says_otherwise(game):
    table = with_row(game, ConditionKind("bugged", "Bugged"))
    table.do(*(do.GiveCondition(table["Foe 1"].id, it) for it in ("bugged", "prone")))
    told = str([seen_by_players(table.fight), [it.public for it in table.events]])
    assert ("Prone" in told, "Bugged" in told) == (True, False)


def test_keys_are_stored_so_no_two_rows_share_one(game):
    rules = Table(game).game
    for rows in (TAG, *rules.conditions), rules.rolls:
        assert len({it.key for it in rows}) == len(rows)
