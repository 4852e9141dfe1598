"""Putting dice on bullets. Dragging, tapping and the keyboard all make these same moves."""

from collections.abc import Sequence

from autofire.core.terms import Term, working
from autofire.games.sr2.play.board import (
    Sr2State,
    attack_of,
    dice_on_rungs,
    in_play,
    six_to_type,
    socket_id,
    stage,
    values_by_id,
    verdict,
    with_attack,
)


def in_words(terms: Sequence[Term]) -> list[Term]:
    """Name the first term of a TN as the range, since "4 short" would read as a near miss."""
    return [Term(terms[0].value, f"{terms[0].name} range"), *terms[1:]]


def hold(state: Sr2State, die: str) -> Sr2State:
    attack = attack_of(die)
    value = values_by_id(state, attack)[die]
    tns = state.result.volleys[attack].stretch.tns
    taken = dice_on_rungs(state, attack)
    free = (rung for rung, tn in enumerate(tns) if tn <= value and rung not in taken)
    first = next(free, None)
    holding = state.with_view(held=die, active=attack)
    return holding.with_cue(focus=die if first is None else socket_id(attack, first))


def pick(state: Sr2State, die: str) -> Sr2State:
    """Tap a die: take it up, put it down again, or put the one in hand in its place."""
    held, places = state.view.held, state.view.places
    if die == held:
        return state.with_view(held="")
    if held and die in places and attack_of(die) == attack_of(held):
        return drop(state, str(attack_of(die)), str(places[die]))
    return hold(state, die)


def drop(state: Sr2State, attack: str, rung: str) -> Sr2State:
    """Put the die in hand on a rung. With an empty hand, say how the rung's TN comes about."""
    index, at = int(attack), int(rung)
    stretch = state.result.volleys[index].stretch
    die = state.view.held
    if not die:
        return state.with_cue(say=f"TN {working(in_words(stretch.rungs[at].terms))}")
    if attack_of(die) != index:
        return _refuse(state, index, at, f"That die is for {state.target_name(attack_of(die))}.")
    values = values_by_id(state, index)
    if (short := stretch.tns[at] - values[die]) > 0:
        what = "clump" if stretch.rungs[at].bullets > 1 else "bullet"
        why = f"This {what} needs {stretch.tns[at]}: the {values[die]} is short by {short}."
        return _refuse(state, index, at, why)
    places = dict(state.view.places)
    came_from = places.pop(die, None)
    if (displaced := dice_on_rungs(state, index).get(at, die)) != die:
        del places[displaced]
        if came_from is not None and values[displaced] >= stretch.tns[came_from]:
            places[displaced] = came_from
    placed = _with_places(state, index, places | {die: at})
    return placed.with_cue(focus=_next_to_pick(placed, index))


def _refuse(state: Sr2State, attack: int, rung: int, why: str) -> Sr2State:
    return state.with_view(held="").with_cue(
        say=why, refused=socket_id(attack, rung), focus=state.view.held
    )


def take_back(state: Sr2State, die: str = "") -> Sr2State:
    """Return a die, or else the one in hand, to the tray."""
    die = die or state.view.held
    if die not in state.view.places:
        return state.with_view(held="")
    places = {other: rung for other, rung in state.view.places.items() if other != die}
    return _with_places(state, attack_of(die), places).with_cue(focus=die)


def _with_places(state: Sr2State, attack: int, places: dict[str, int]) -> Sr2State:
    state = state.with_view(places=places, active=attack)
    values, dice = values_by_id(state, attack), dice_on_rungs(state, attack)
    rungs = range(len(state.result.volleys[attack].stretch.rungs))
    placed = [values[dice[rung]] if rung in dice else None for rung in rungs]
    return with_attack(state, attack, allocation=placed)


def dice_that_can_hit(state: Sr2State, attack: int) -> list[str]:
    """Return the dice in the tray that reach an empty rung, smallest first."""
    taken = dice_on_rungs(state, attack)
    tns = state.result.volleys[attack].stretch.tns
    lowest = next((tn for rung, tn in enumerate(tns) if rung not in taken), None)
    values = values_by_id(state, attack)
    loose = [die for die in values if die not in state.view.places]
    return sorted(
        (die for die in loose if lowest and values[die] >= lowest), key=values.__getitem__
    )


def _next_to_pick(state: Sr2State, attack: int) -> str:
    return next(iter(dice_that_can_hit(state, attack)), "primary")


def place_best(state: Sr2State) -> Sr2State:
    active = state.view.active
    return with_attack(state, active, allocation=None).with_cue(ripple=active, focus="primary")


def auto_place(state: Sr2State) -> Sr2State:
    """Place the dice that are waiting, if the switch has just been turned on."""
    waiting = state.settings.auto_place and stage(state, state.view.active) == "place"
    return place_best(state).with_cue(focus="") if waiting else state


def spoken_outcome(state: Sr2State) -> str:
    volley = in_play(state)
    if not volley.outcome or (
        not volley.outcome.hits and stage(state, state.view.active) != "over"
    ):
        return ""
    return f"{', '.join(filter(None, verdict(volley.outcome, volley.stretch.fired)))}."


def lesson(state: Sr2State) -> int:
    """Return which of its three steps a first visit is being taught, or 0."""
    if not state.view.teaching or state.has_roster or len(state.result.volleys) > 1:
        return 0
    if not in_play(state).outcome:
        return 1
    return (
        (3 if state.view.places else 2)
        if stage(state, 0) == "place" and six_to_type(state) is None
        else 0
    )


def die_to_teach(state: Sr2State) -> str:
    """Return the die that the lesson points to: the least that hits, so that none is wasted."""
    return next(iter(dice_that_can_hit(state, 0)), "") if lesson(state) == 2 else ""
