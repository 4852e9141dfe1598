"""In every game, what the odds offer leaves rolled attacks alone and earns no warning."""

import random

import pytest

from autofire import resolve
from autofire.core.rolls import is_rolled
from autofire.games.aom.play.board import BEST_RISK
from autofire.games.sr2.play.board import BURST_ADVICE, SPLIT_ADVICE
from autofire.play.fields import move_to_set
from autofire.play.forecast import alternatives_for, is_current
from autofire.play.moves import play
from tests.support.documents import aom, cp, sr2
from tests.support.player import Player


def shadowrun(pick):
    attacks = [
        {
            "target": pick(["A", "B", "C"]),
            "bullets": pick([1, 3, 4, 9]),
            "gap": pick([0, 0, 1]),
            "pool": pick([0, 1, 2]),
            "dice": pick([None, None, None, [5, 4, 9]]),
        }
        for _ in range(pick([1, 2, 2, 3]))
    ]
    return sr2(
        *attacks,
        mode=pick(["full-auto", "full-auto", "burst"]),
        fired_before=pick([0, 0, 3]),
        shooter={"skill": 2, "combat_pool": pick([None, 3]), "pool_spent": pick([0, 2])},
        weapon__hcr=pick([1, 4]),
        weapon__always_fires=pick([None, None, 15]),
        weapon__loaded=pick([None, None, 7]),
    )


def cyberpunk(pick):
    return cp(
        *({"gap": pick([0, 9]), "dice": pick([None, None, 7])} for _ in range(pick([1, 1, 2]))),
        mode=pick(["single", "burst", "full-auto"]),
        weapon__damage=pick(["2d6", "6d6"]),
        weapon__rof=pick([2, 25]),
        weapon__loaded=pick([None, 2, 12]),
        weapon__scope=pick([False, True]),
    )


def magic(pick):
    attacks = [
        {"shots": 2, "risk": pick([1, 4, 5]), "dice": pick([None, None, [3]])}
        for _ in range(pick([1, 1, 2]))
    ]
    mode = pick(["semi-auto", "burst", "spray"])
    return aom(*attacks, mode=mode, shots=2, hexes=1, weapon__loaded=pick([None, 3]))


def offers(state):
    found = state.forecast
    yield from (it.fields for it in alternatives_for(state) if it.fields)
    yield from (it.fields for it in map(found.get, (BURST_ADVICE, SPLIT_ADVICE)) if it)
    if best := found.get(BEST_RISK):
        yield {f"attacks.{state.view.active}.risk": best[0]}


def rolled_attacks(state):
    results = resolve(state.document)["attacks"]
    return [it for it in zip(state.record.attacks, results, strict=True) if is_rolled(it[0])]


@pytest.mark.parametrize("make", [shadowrun, cyberpunk, magic])
def test_no_offer_alters_a_rolled_attack_or_adds_a_warning(make):
    chance, taken = random.Random(1), 0
    for _ in range(80):
        document = make(chance.choice)
        active = chance.randrange(len(document["attacks"]))
        state = Player(document).play(f"activate {active}", "show odds").wait().state
        assert not state.view.notice
        for fields in offers(state):
            after = play(state, move_to_set(fields))
            assert not after.errors
            assert set(after.warnings) <= set(state.warnings), (document, fields)
            assert rolled_attacks(after) == rolled_attacks(state), (document, fields)
            taken += 1
    assert taken >= 30


@pytest.mark.parametrize(
    ("game", "roll"), [("sr2", "roll"), ("cp2020", "roll attack"), ("aom", "roll attack")]
)
def test_a_roll_withdraws_the_offers(game, roll):
    player = Player().type("game", game).play("show odds").wait()
    assert [*offers(player.state)]
    assert not is_current(player.play(roll).state)
    assert not alternatives_for(player.state)
    assert not [*offers(player.wait().state)]
    moves = [it.get("data-do") or it.get("data-drop") or "" for it in player.page().elements]
    assert not [move for move in moves if move.startswith("apply") and "bullets" in move]
