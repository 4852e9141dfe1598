"""Storing and restoring a tab's own board, and going between it and the table's fight."""

from typing import Any, cast

from autofire.core import limits
from autofire.core.attributes import replace
from autofire.core.document import Document, differences, value_at, with_values
from autofire.core.problems import InputError
from autofire.core.rolls import is_rolled
from autofire.fight import commands as do
from autofire.fight.asks import is_over
from autofire.fight.keeping import open_fight, opening_fight
from autofire.play.board import read_typed, run, show, show_afresh
from autofire.play.state import GameState, R, State
from autofire.store.boards import with_board
from autofire.store.fight import StoredFight, write_fight
from autofire.store.records import SavedBoard


def snapshot_board(state: State) -> SavedBoard:
    view = state.view
    mistakes = differences(state.readable, state.document, leaves=True) if state.errors else ()
    typed = [[path, raw] for path, raw in mistakes]
    return SavedBoard(
        fight=write_fight(state.one_off),
        aside=view.is_aside,
        attack=state.shown.attack,
        # A huge paste is not kept: it would take the whole board past the limit of a record.
        typed=typed if len(str(typed)) <= limits.DOCUMENT_BYTES else [],
        spare={path: list(dice) for path, dice in view.spare.items() if dice},
        active=view.active,
        example=view.example,
    )


def is_same_desk(one: State, other: State) -> bool:
    """Say whether two states would be stored as the same board, without writing either."""

    def kept(state: State) -> object:
        view, typed = state.view, state.errors and state.document
        of_attack = state.shown.attack, typed, view.spare, view.active
        return state.one_off, view.is_aside, view.example, of_attack

    return kept(one) == kept(other)


def save_board(state: State) -> State:
    records = with_board(state.records, state.game.name, state.host.tab, snapshot_board(state))
    return replace(state, records=records, is_board_due=False)


def restore_board(state: State, board: SavedBoard) -> State:
    """Show a stored board. The table's attack may have moved on since."""
    own = state.with_view(is_aside=board["aside"], example=board["example"], teaching=False)
    shown = show_afresh(replace(own, one_off=cast(StoredFight, board["fight"]).fight))
    if shown.shown.attack != board["attack"]:
        return shown
    shown = shown.with_view(
        spare={path: tuple(dice) for path, dice in board["spare"].items()},
        active=max(0, min(board["active"], len(shown.result.volleys) - 1)),
    )
    return _with_mistakes(shown, dict(board["typed"])) if board["typed"] else shown


def _with_mistakes(state: State, values: Document) -> State:
    """Put back what was typed, if it is still a mistake that has a field to be mended in."""
    typed = with_values(state.document, values)
    try:
        problems = state.rules.errors(read_typed(state, typed))
    except InputError as error:
        problems = error.found
    is_shown = problems and all(it.path and state.entry(it.path).field for it in problems)
    is_same = len(typed.get("attacks", ())) == len(state.result.volleys)
    return state.with_errors(typed, problems) if is_shown and is_same else state


def with_one_off(state: GameState[R], record: Any) -> GameState[R]:
    """Put an attack from outside on the board. Any roster's fight waits as it is."""
    fight = open_fight(state.rules, record)
    opened = show_afresh(replace(state, one_off=fight).with_view(is_aside=True, teaching=False))
    needed = (it for it in opened.shown.asks if not it.is_optional)
    unfinished = (it.attack for it in needed if it.stage in ("attack", "place"))
    return opened.with_view(active=next(unfinished, 0) or 0) if fight.rolls_apart else opened


def settled(state: GameState[R]) -> GameState[R]:
    """Finish the attack in play if it is rolled, and lacks nothing."""
    is_due = is_rolled(state.record) and is_over(state.fight) and not state.errors
    return run(state, do.Finish(state.shown.attack)).with_cue(step="attack") if is_due else state


def leave_example(state: State) -> State:
    own = state.view.example.get("own")
    return restore_board(state, own).with_cue(reveal="top", focus="primary") if own else state


def to_the_table(state: State) -> State:
    """Bring the roster's fight back to the board, if there is one and it has been waiting."""
    state = leave_example(state)
    if not (state.table and state.view.is_aside):
        return state
    left = replace(settled(state), one_off=opening_fight(state.rules)).with_view(is_aside=False)
    back = show_afresh(left).offer_undo("going back to the fight")
    return back.with_cue(say="", reveal="top", focus="primary")


def with_sticky_fields(state: State) -> State:
    """Fill in the house tables that the player has typed, where an unrolled attack has none."""
    if state.has_roster or state.errors or is_rolled(state.record):
        return state
    empty = (it for it in state.game.sticky_fields if value_at(state.document, it) is None)
    saved = {path: state.settings.fields.get(f"{state.game.name}.{path}") for path in empty}
    document = with_values(state.document, saved)
    try:
        return state if document is state.document else show(state, document)
    except InputError as error:
        return state.with_errors(document, error.found)
