"""The attack on the board, as it is stored and brought back."""

from dataclasses import replace

from autofire.core import limits
from autofire.core.document import Document, value_at, with_value
from autofire.core.fields import Choice
from autofire.core.problems import InputError
from autofire.core.reading import entry_at
from autofire.games import rules_of
from autofire.play.fight.characters import name_of_gun, swap_gun, update_character
from autofire.play.fight.sync import refresh_board, save_to_fight, show_or_flag_errors
from autofire.play.state import NO_RESULT, GameState, R, State
from autofire.store.boards import with_board
from autofire.store.records import SavedBoard


def _is_small(typed: Document) -> bool:
    """A huge paste is not kept: it would take the whole board past the limit of a record."""
    return len(str(typed)) <= limits.DOCUMENT_BYTES


def snapshot_board(state: State) -> SavedBoard:
    view = state.view
    return SavedBoard(
        document=state.readable,
        typed=state.document if state.errors and _is_small(state.document) else {},
        done=sorted(view.done),
        spare={str(at): list(dice) for at, dice in view.spare.items() if dice},
        active=view.active,
        shooter=view.shooter,
        ticket=view.log_id,
        rolled=view.rolled,
        example=view.example,
    )


def save_board(state: State) -> State:
    records = with_board(state.records, state.game.name, state.host.tab, snapshot_board(state))
    return replace(state, records=records)


def clear_board(state: GameState[R]) -> GameState[R]:
    """Forget all that belonged to the attack on the board, to make way for another."""
    opened = frozenset(key for key in state.view.opened if not key.startswith("attacks."))
    placing = state.with_view(
        active=0, held="", places={}, done=frozenset(), spare={}, set_aside=None
    )
    keypad = placing.with_view(keypad="", keys=(), keypad_history=(), opened=opened)
    return keypad.with_view(
        undo=False, teaching=False, log_id="", rolled=False, pending_import=None
    )


def restore_board(state: State, board: SavedBoard) -> State:
    """Show a stored attack. The fight may have moved on since, and its figures stand."""
    begun = state.game.begin(replace(clear_board(state), result=NO_RESULT), board["document"])
    begun = begun.with_view(
        done=frozenset(board["done"]),
        spare={int(at): tuple(dice) for at, dice in board["spare"].items()},
        active=max(0, min(board["active"], len(begun.result.volleys) - 1)),
        shooter=board["shooter"],
        log_id=board["ticket"],
        rolled=board["rolled"],
        example=board["example"],
    )
    return refresh_board(_with_mistakes(begun, board["typed"]) if board["typed"] else begun)


def _with_mistakes(state: State, typed: Document) -> State:
    """Only a mistake that has a field to stand in can be shown, or mended."""
    try:
        state.game.show(state, typed)  # first, since it forgives what the page would mend
        rules_of(state.game.name).resolve(typed)
    except InputError as error:
        paths = (problem["path"] for problem in error.problems)
        if all(path and entry_at(state.game.record, path).field for path in paths):
            return state.with_errors(typed, error)
    return state


def with_sticky_fields(state: State) -> State:
    """Fill in the house tables that the player has typed, where an unrolled attack has none."""
    document = state.document
    for path in () if state.view.log_id or state.shooter else state.game.sticky_fields:
        saved = state.settings.fields.get(f"{state.game.name}.{path}")
        if saved is not None and value_at(document, path) is None:
            document = with_value(document, path, saved)
    return state if document is state.document else show_or_flag_errors(state, document)


def leave_example(state: State) -> State:
    own = state.view.example.get("own")
    return restore_board(state, own).with_cue(reveal="top", focus="primary") if own else state


def change_gun(state: State, weapon: Document) -> State:
    """Raises InputError."""
    swap = swap_gun(state.game, state.shooter, weapon) if state.shooter else {}
    picked = state.game.arm(state, swap.pop("weapon", weapon))
    if swap:
        picked = save_to_fight(state, picked)
        character = update_character(state.game, picked.shooter, swap)
        picked = refresh_board(
            picked.with_fight(picked.fight.with_fighter(state.view.shooter, character))
        )
    picked = picked.with_view(panel="", choices={}, keypad="").offer_undo("change of gun")
    said = (f"{name_of_gun(weapon)} picked.", _new_mode(state, picked), picked.cue.say)
    return picked.with_cue(say=" ".join(filter(None, said)))


def _new_mode(before: State, after: State) -> str:
    modes, mode = entry_at(after.game.record, "mode").field, after.record.mode
    assert isinstance(modes, Choice)
    return "" if mode == before.record.mode else f"Fire mode is now {modes.options[mode].label}."
