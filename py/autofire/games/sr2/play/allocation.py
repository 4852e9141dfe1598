"""Putting dice on bullets. Dragging, tapping and the keyboard all make these same moves."""

from autofire.core.terms import working
from autofire.games.sr2.play.board import (
    Board,
    attack_of,
    in_play,
    seated,
    socket_id,
    stage,
    values_by_id,
    verdict,
    with_attack,
)
from autofire.play.names import name_of


def hold(state: Board, die: str) -> Board:
    attack = attack_of(die)
    value = values_by_id(state, attack)[die]
    tns = state.result.volleys[attack].stretch.tns
    taken = seated(state, attack)
    free = (rung for rung, tn in enumerate(tns) if tn <= value and rung not in taken)
    first = next(free, None)
    typing = state.view.typing if attack == state.view.active else ""
    holding = state.viewing(held=die, active=attack, typing=typing)
    return holding.cued(focus=die if first is None else socket_id(attack, first))


def pick(state: Board, die: str) -> Board:
    """Tap a die: take it up, put it down again, or put the one in hand in its place."""
    held, seats = state.view.held, state.view.seats
    if die == held:
        return state.viewing(held="")
    if held and die in seats and attack_of(die) == attack_of(held):
        return drop(state, str(attack_of(die)), str(seats[die]))
    return hold(state, die)


def drop(state: Board, attack: str, rung: str) -> Board:
    """Put the die in hand on a rung. With an empty hand, say how the rung's TN comes about."""
    index, at = int(attack), int(rung)
    stretch = state.result.volleys[index].stretch
    die = state.view.held
    if not die:
        return state.cued(say=f"TN {working(stretch.rungs[at].terms)}")
    if attack_of(die) != index:
        return _refuse(state, index, at, f"That die is for {name_of(state, attack_of(die))}.")
    values = values_by_id(state, index)
    if (short := stretch.tns[at] - values[die]) > 0:
        what = "clump" if stretch.rungs[at].bullets > 1 else "bullet"
        why = f"This {what} needs {stretch.tns[at]}: the {values[die]} is short by {short}."
        return _refuse(state, index, at, why)
    seats = dict(state.view.seats)
    came_from = seats.pop(die, None)
    if (displaced := seated(state, index).get(at, die)) != die:
        del seats[displaced]
        if came_from is not None and values[displaced] >= stretch.tns[came_from]:
            seats[displaced] = came_from
    placed = _with_seats(state, index, seats | {die: at})
    return placed.cued(focus=_next_to_pick(placed, index))


def _refuse(state: Board, attack: int, rung: int, why: str) -> Board:
    return state.viewing(held="").cued(
        say=why, refused=socket_id(attack, rung), focus=state.view.held
    )


def take_back(state: Board, die: str = "") -> Board:
    """Return a die, or else the one in hand, to the tray."""
    die = die or state.view.held
    if die not in state.view.seats:
        return state.viewing(held="")
    seats = {other: rung for other, rung in state.view.seats.items() if other != die}
    return _with_seats(state, attack_of(die), seats).cued(focus=die)


def _with_seats(state: Board, attack: int, seats: dict[str, int]) -> Board:
    state = state.viewing(seats=seats, active=attack)
    values, dice = values_by_id(state, attack), seated(state, attack)
    rungs = range(len(state.result.volleys[attack].stretch.rungs))
    placed = [values[dice[rung]] if rung in dice else None for rung in rungs]
    return with_attack(state, attack, allocation=placed)


def dice_that_can_hit(state: Board, attack: int) -> list[str]:
    """Return the dice in the tray that reach an empty rung, smallest first."""
    taken = seated(state, attack)
    tns = state.result.volleys[attack].stretch.tns
    lowest = next((tn for rung, tn in enumerate(tns) if rung not in taken), None)
    values = values_by_id(state, attack)
    loose = [die for die in values if die not in state.view.seats]
    return sorted(
        (die for die in loose if lowest and values[die] >= lowest), key=values.__getitem__
    )


def _next_to_pick(state: Board, attack: int) -> str:
    return next(iter(dice_that_can_hit(state, attack)), "primary")


def place_best(state: Board) -> Board:
    active = state.view.active
    return with_attack(state, active, allocation=None).cued(ripple=active, focus="primary")


def auto_place(state: Board) -> Board:
    """Turning the switch on also places the dice that are waiting."""
    waiting = state.settings.auto_place and stage(state, state.view.active) == "place"
    return place_best(state).cued(focus="") if waiting else state


def done(state: Board) -> Board:
    settled = state.viewing(done=state.view.done | {state.view.active}, held="")
    return settled.cued(focus="primary")


def spoken_outcome(state: Board) -> str:
    volley = in_play(state)
    if not volley.outcome or (
        not volley.outcome.hits and stage(state, state.view.active) != "over"
    ):
        return ""
    return f"{', '.join(filter(None, verdict(volley.outcome, volley.stretch.fired)))}."
