"""Putting dice on bullets. Dragging, tapping and the keyboard all make these same moves."""

from collections.abc import Sequence
from functools import partial

from autofire.core.terms import Term, working
from autofire.fight.model import LATE, Refused
from autofire.games.sr2.play import board
from autofire.games.sr2.play.board import Sr2State, attack_of, in_play, socket_id, stage
from autofire.play.targets import target_index


def in_words(terms: Sequence[Term]) -> list[Term]:
    """Name the first term of a TN as the range, since "4 short" would read as a near miss."""
    return [Term(terms[0].value, f"{terms[0].name} range"), *terms[1:]]


def hold(state: Sr2State, die: str) -> Sr2State:
    """Take a die in hand, and focus the first empty rung that it reaches."""
    attack = target_index(state, attack_of(die))
    if die not in (dice := board.dice_by_id(state, attack)):
        raise Refused(LATE)
    value, volley = dice[die].value, state.result.volleys[attack]
    reached = (socket_id(attack, rung) for rung, tn in volley.empty_rungs.items() if tn <= value)
    return state.with_view(held=die, active=attack).with_cue(focus=next(reached, die))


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
    index, at = target_index(state, attack), int(rung)
    stretch, die = state.result.volleys[index].stretch, state.view.held
    refuse = partial(state.refusing_at, socket_id(index, at))
    if not die:
        return state.with_cue(say=f"TN {working(in_words(stretch.rungs[at].terms))}")
    if attack_of(die) != index:
        return refuse(f"That die is for {state.target_name(attack_of(die))}.")
    dice, tn = board.dice_by_id(state, index), stretch.tns[at]
    if (value := dice[die].value) < tn:
        what = "group" if stretch.rungs[at].bullets > 1 else "bullet"
        return refuse(f"This {what} needs {tn}: the {value} is short by {tn - value}.")
    places = dict(state.view.places)
    came_from = places.pop(die, None)
    if (displaced := board.dice_on_rungs(state, index).get(at, die)) != die:
        del places[displaced]
        if came_from is not None and dice[displaced].value >= stretch.tns[came_from]:
            places[displaced] = came_from
    placed = _with_places(state, index, places | {die: at})
    return placed.with_cue(focus=next_to_pick(placed) or "primary")


def take_back(state: Sr2State, die: str = "") -> Sr2State:
    """Return a die, or else the one in hand, to the tray."""
    die = die or state.view.held
    if die not in state.view.places:
        return state.with_view(held="")
    places = {other: rung for other, rung in state.view.places.items() if other != die}
    return _with_places(state, attack_of(die), places).with_cue(focus=die)


def _with_places(state: Sr2State, attack: int, places: dict[str, int]) -> Sr2State:
    state = state.with_view(places=places, active=attack)
    dice, taken = board.dice_by_id(state, attack), board.dice_on_rungs(state, attack)
    rungs = range(len(in_play(state).stretch.rungs))
    placed = [dice[taken[rung]].value if rung in taken else None for rung in rungs]
    return board.with_attack(state, attack, allocation=placed)


def next_to_pick(state: Sr2State) -> str:
    """Return the least die in the tray that reaches an empty rung, so that none is wasted."""
    lowest, tray = min(in_play(state).empty_rungs.values(), default=0), board.in_tray(state)
    useful = (die for die, value in tray.items() if 0 < lowest <= value)
    return min(useful, key=tray.__getitem__, default="")


def place_best(state: Sr2State) -> Sr2State:
    at = state.view.active
    return board.with_attack(state, at, allocation=None).with_cue(ripple=at, focus="primary")


def auto_place(state: Sr2State) -> Sr2State:
    """Place the dice that are waiting, if the switch has just been turned on."""
    waiting = state.settings.auto_place and stage(state) == "place"
    return place_best(state).with_cue(focus="") if waiting else state


def lesson(state: Sr2State) -> int:
    """Return which of its three steps a first visit is being taught, or 0."""
    if not state.view.teaching or state.has_roster or len(state.result.volleys) > 1:
        return 0
    if not in_play(state).outcome:
        return 1
    if stage(state) != "place" or board.six_to_type(state) is not None:
        return 0
    return 3 if state.view.places else 2
