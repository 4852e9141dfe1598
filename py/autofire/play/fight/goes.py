"""The moves of a turn: its start, each fighter's go, and what a go can be spent on."""

from functools import partial

from autofire.core.document import value_at
from autofire.play.board import change_gun
from autofire.play.contract import Move, Values
from autofire.play.fight import questions
from autofire.play.fight.characters import cap, name_of_gun
from autofire.play.fight.conditions import apply_ruling, without_conditions
from autofire.play.fight.contract import Deed, Kind, Ruling
from autofire.play.fight.initiative import roll_initiative, typed_figures
from autofire.play.fight.order import (
    actions_left,
    can_wait,
    has_goes,
    is_under_way,
    next_question,
    to_come,
    turn_of,
)
from autofire.play.fight.sync import refresh_board
from autofire.play.fight.turns import finish, finish_pending_attack, next_phase, reload, take_aim
from autofire.play.log import log_note
from autofire.play.state import State


def _change(state: State, who: str, values: Values) -> State:
    return state.with_fight(apply_ruling(state.game, state.fight, who, Ruling(values=values)))


def start_turn(state: State) -> State:
    """Roll initiative for all who have not typed theirs, and give the first of them the go."""
    typed, mistakes = typed_figures(state)
    if mistakes:
        name = f"view.{next(iter(mistakes))}"
        return state.with_view(panel="", drawer="initiative").with_cue(focus=name, reveal=name)
    if is_under_way(state.fight) or (state := finish_pending_attack(state)).cue.refused:
        return state
    fight = state.fight._replace(acting="")
    able = [who for who, it in fight.fighters.items() if has_goes(state, it)]
    for who in able if fight.turn == 1 else ():
        if not fight.is_player(who) and not state.game.fight.health(fight.fighters[who]).is_out:
            fight = apply_ruling(
                state.game, fight, who, Ruling(due=state.game.fight.turns().at_first)
            )
    choices = {name: it for name, it in state.view.choices.items() if name not in typed}
    state = roll_initiative(state.with_fight(fight), able, typed).with_view(
        choices=choices, panel=""
    )
    return _next_go(state).with_cue(step="initiative")


def _next_go(state: State) -> State:
    """Give the go to whoever is next, or else end the turn."""
    state = state.with_fight(state.fight._replace(acting=""))
    if coming := to_come(state):
        now = turn_of(state.fight.fighters[coming[0]])["score"]
        # Those who wait are counted down with the rest, and lose the goes that pass.
        for who in coming if state.game.fight.turns().countdown else ():
            if turn_of(state.fight.fighters[who])["score"] > now:
                state = _change(state, who, {"turn.score": now})
        return _begin_go(state, coming[0])
    if is_under_way(state.fight):
        said = state.cue.say
        return next_phase(state).with_cue(say=said).with_view(undo=state.view.undo)
    return state.with_cue(reveal="top", focus="primary")


def _begin_go(state: State, who: str) -> State:
    fight, turns = state.fight._replace(acting=who), state.game.fight.turns()
    character = fight.fighters[who]
    if fight.has_order and "begun" not in turn_of(character):
        fight = apply_ruling(state.game, fight, who, turns.on_go(character))
    if "begun" not in turn_of(character):
        # A zone stands until its firer's next go.
        character = without_conditions(fight.fighters[who], lambda it: it.get("kind") == "zone")
        fight = fight.with_fighter(who, character)
    state = _change(state.with_fight(fight), who, {"turn.begun": True, "turn.waiting": None})
    aiming = take_aim(state, who)
    return aiming.with_cue(reveal=state.game.fight.scroll_to(aiming), focus="primary")


def act(state: State, who: str) -> State:
    """Make somebody act now. Whoever is interrupted keeps the rest of their go."""
    if who not in state.fight.fighters or (state := finish_pending_attack(state)).cue.refused:
        return state
    character = state.fight.fighters[who]
    acting = _begin_go(state.with_view(panel=""), who)
    return acting.with_cue(step=acting.cue.step or f"{character['name']} acting")


def end_go(state: State) -> State:
    """Record the attack on the board, if any, and go on to the next fighter."""
    if (state := finish_pending_attack(state)).cue.refused or not state.fight.has_order:
        return state
    who, turns = state.view.shooter, state.game.fight.turns()
    if who == state.fight.acting and (character := state.fight.fighters.get(who)):
        score = turn_of(character).get("score", 0) - turns.countdown
        is_again = turns.countdown and score > 0
        state = _change(state, who, {"turn.score": score if is_again else None, "turn.begun": None})
        state = state.with_cue(step=state.cue.step or f"the end of {character['name']}’s go")
    for other in state.fight.fighters if turns.asks_again else ():
        state = _change(state, other, {"turn.waiting": None})
    # Whatever comes next, the way back is on offer.
    return _next_go(state).with_view(undo=True)


def finish_go(state: State) -> State:
    """Unlike `end_go`, this also records an attack that needed no dice."""
    return finished if (finished := finish(state)).cue.refused else end_go(finished)


def wait(state: State) -> State:
    if not can_wait(state) or (state := finish_pending_attack(state)).cue.refused:
        return state
    name = state.fight.fighters[state.fight.acting]["name"]
    waiting = _change(state, state.fight.acting, {"turn.waiting": True})
    return _next_go(waiting).with_cue(say=f"{name} waits.", step=f"{name} waiting")


def _spend(state: State, deed: Deed, said: str, more: str = "") -> State:
    """Charge the shooter for a deed, and log it. With nothing left, their go ends.

    Players are not told the `more` of a foe.
    """
    who, turns, character = state.view.shooter, state.game.fight.turns(), state.shooter
    cost = turns.cost(character, state.fight.scene, deed)
    used = (value_at(character, turns.used_field) or 0) + cost
    seen = f"{character['name']} {said}{more if character.get('player') else ''}."
    said = f"{character['name']} {said}{more}."
    state = refresh_board(log_note(_change(state, who, {turns.used_field: cap(used)}), said, seen))
    left = actions_left(state, state.shooter)
    over = left is not None and left < 0 and len(state.fight.fighters) > 1
    state = state.with_view(drawer="", panel="").offer_undo(deed.replace("-", "ing "))
    if over:
        said += " That is more than a go allows."
    elif not cost and deed in ("reload", "change") and state.fight.has_order:
        said += " It is free until the scene sets its cost."
    state = state.with_cue(say=said)
    return end_go(state) if left is not None and left <= 0 else state


def reload_gun(state: State) -> State:
    if (state := reload(state)).cue.refused:
        return state
    if (spares := state.shooter.get("spares")) is None:
        return _spend(state, "reload", "reloads")
    state = _change(state, state.view.shooter, {"spares": max(0, spares - 1)})
    left = f"and has {spares - 1} spare" if spares else "though no spare magazine was left"
    return _spend(state, "reload", "reloads", f", {left}")


def change_to(state: State, number: str) -> State:
    """Take up one of the guns that the shooter has put away."""
    if (state := finish_pending_attack(state)).cue.refused or state.errors:
        return state
    if not (guns := state.shooter.get("guns", ())[int(number) :]):
        return state
    changed = take_aim(change_gun(state, guns[0]), state.view.shooter)
    return _spend(changed, "change", f"changes to the {name_of_gun(guns[0])}")


def _recover(state: State, *, kind: Kind, deed: Deed, said: str) -> State:
    if not state.shooter or (state := finish_pending_attack(state)).cue.refused:
        return state
    character = without_conditions(state.shooter, lambda it: it.get("kind") == kind)
    return _spend(
        state.with_fight(state.fight.with_fighter(state.view.shooter, character)), deed, said
    )


def keep_order(state: State, ordered: str) -> State:
    """Switch the page's order on or off. Either way, this turn's scores go."""
    for who in state.fight.fighters:
        state = _change(
            state, who, dict.fromkeys(("turn.initiative", "turn.score", "turn.waiting"))
        )
    switched = state.with_fight(state.fight._replace(ordered=ordered == "on", acting=""))
    return switched.with_cue(step="change of order")


def answer(state: State, which: str) -> State:
    answered, ends_go = questions.answer(state, which)
    fight = answered.fight
    is_out = fight.acting and not has_goes(answered, fight.fighters[fight.acting])
    is_over = fight.acting in ends_go or (is_out and not next_question(answered))
    return end_go(answered) if is_over and not answered.view.log_id else answered


def go_on(state: State) -> State:
    """Bring the board to whoever's go it is, as after a link or another tab."""
    return act(state, state.fight.acting) if state.fight.acting else _next_go(state)


MOVES: dict[str, Move] = {
    "start": start_turn,
    "on": go_on,
    "act": act,
    "end": end_go,
    "finish": finish_go,
    "wait": wait,
    "reload": reload_gun,
    "take": change_to,
    "stand": partial(_recover, kind="prone", deed="stand", said="stands up"),
    "pick-up": partial(_recover, kind="dropped", deed="pick-up", said="picks up the gun"),
    "order": keep_order,
    "answer": answer,
    "enter": questions.enter_zone,
    "damage": questions.deal_damage,
}
