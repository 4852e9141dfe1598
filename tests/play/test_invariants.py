"""What holds after any run of moves, in every game, with a roster and without."""

import copy
import random
from functools import cache

import pytest

from autofire.core.reading import entry_at, without, write
from autofire.core.rolls import is_rolled
from autofire.fight.asks import is_over
from autofire.games import GAMES
from autofire.play.moves import play
from autofire.play.state import Editor
from tests.support.player import Player
from tests.support.random_play import act

SEEDS, MOVES = 5, 120
EDITS = {
    "sr2": [
        ("rules.autofire", "book"),
        ("rules.autofire", "per-bullet"),
        ("attacks.0.modifier", "2"),
        ("attacks.0.defence.body", "3"),
        ("attacks.0.defence.pool", "2"),
        ("attacks.0.cover", "partial"),
        ("attacks.0.aim", "1"),
        ("attacks.0.dice", "2 5 5"),
        ("attacks.0.dice", ""),
    ],
    "cp2020": [
        ("shooter.bod", "3"),
        ("weapon.grip", "one-hand"),
        ("shooter.ambush", "ambush"),
        ("mode", "suppressive"),
        ("mode", "full-auto"),
        ("attacks.0.defence.outer", "metalgear"),
        ("attacks.0.dice", "4"),
        ("attacks.0.dice", ""),
    ],
    "aom": [
        ("mode", "spray"),
        ("mode", "burst"),
        ("hexes", "4"),
        ("attacks.0.defence.st", "9"),
        ("attacks.0.dice", "2"),
    ],
}

pytestmark = [
    pytest.mark.parametrize("game", GAMES),
    pytest.mark.parametrize("roster", [False, True], ids=["alone", "roster"]),
]


def go_on(player, chance):
    """Take the attack a step further, or alter it: chance alone seldom gets far."""
    state, game = player.state, player.state.game.name
    if state.errors or state.view.panel or not state.result.volleys:
        return player.play("close")
    if state.fight.has_order and not state.fight.acting:
        return player.go_on()
    if chance.random() < (0.4 if is_rolled(state.record) else 0.2):
        return player.type(*chance.choice(EDITS[game]))
    if is_over(state.fight) and chance.random() < 0.25:
        return player.play("finish" if state.has_roster else "next-turn")
    if game != "sr2":
        return player.play(chance.choice(["roll attack", "roll damage"]))
    at = chance.randrange(len(state.result.volleys))
    volley = state.result.volleys[at]
    if at != state.view.active:
        return player.play(f"activate {at}")
    if any(it.stage == "saves" and it.attack == at and it.reports for it in state.shown.asks):
        return player.play(chance.choice([f"resisted {at} 3", f"roll-defence {at}"]))
    return player.play("place-best" if volley.outcome else "roll")


@cache
def moves_made(game, roster):
    """The states before and after each move of some random play."""
    pairs = []
    for seed in range(SEEDS):
        player, chance = Player().type("game", game), random.Random(seed)
        player.type("weapon.magazine", "200")
        if roster:
            player.add("Foe", count=3).add("Hero", "player")
        for _ in range(MOVES):
            before = set_apart(player.state)
            (go_on if chance.random() < 0.55 else act)(player, chance)
            pairs.append((before, set_apart(player.state)))
    return pairs


def set_apart(state):
    """A state that later writes to storage do not reach."""
    twin = copy.copy(state)
    object.__setattr__(twin, "records", copy.deepcopy(state.records))
    return twin


def sound_states(game, roster):
    states = (after for _, after in moves_made(game, roster))
    return [it for it in states if not (it.errors or it.view.example)]


def test_a_new_target_fighter_or_check_has_nothing_of_an_earlier_ones(game, roster):
    def newcomers(state):
        state = state.with_view(panel="", editor=Editor())
        for side in ("foe", "player"):
            yield play(state, f"editor new {side}").view.editor.drafts[0]._replace(name="")
        if game == "cp2020":
            yield {**play(state, "add-checks 1").readable["checks"][-1], "name": ""}
        added = play(state, "add-target")
        if not added.cue.refused and not (target := added.fight.targets[-1]).is_listed:
            yield target.defence, target.stance

    plain = list(newcomers(Player().type("game", game).state))
    for state in sound_states(game, roster)[::4]:
        assert all(new == usual for new, usual in zip(newcomers(state), plain, strict=False))


def rolls_on(state):
    """Each roll and reported result in the document, by its path."""
    record, document = state.game.record, write(state.record)

    def leaves(node, path):
        described = entry_at(record, path) if path else None
        if described and described.field:
            yield from [(path, node)] if described.is_roll else []
            return
        for key, inner in node.items() if isinstance(node, dict) else enumerate(node):
            yield from leaves(inner, f"{path}.{key}".lstrip("."))

    lasting = dict(leaves(without(record, document, ["roll"]), ""))
    return {path: value for path, value in leaves(document, "") if path not in lasting}


def is_lost(was, now):
    if isinstance(was, list) and isinstance(now, list):
        return now[: len(was)] != was
    return now is None or not str(now).startswith(str(was))


def test_no_move_loses_a_roll_a_reported_wound_or_an_arc_without_offering_undo(game, roster):
    losses = 0
    for before, after in moves_made(game, roster):
        is_keyed = before.view.keypad.is_open and after.cue.step != "discard"
        is_elsewhere = after.cue.is_undo or before.view.example != after.view.example
        is_finished = after.cue.log_key or before.view.is_aside != after.view.is_aside
        if is_keyed or is_elsewhere or is_finished:
            continue
        now = rolls_on(after)
        lost = [path for path, was in rolls_on(before).items() if is_lost(was, now.get(path))]
        arcs = [{*map(tuple, it.readable.get("arc", ()))} for it in (before, after)]
        if arcs[0] and not arcs[0] & arcs[1] and before.shooter.id == after.shooter.id:
            lost.append("arc")
        if lost:
            assert after.view.undo, lost
            undone = play(after, "undo")
            assert undone.record == before.record
            losses += 1
    assert losses >= 3
