"""Typing into a field, and stepping its number."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from autofire.core.document import value_at, with_value, with_values
from autofire.core.fields import Halves, Whole
from autofire.core.problems import InputError, Report, Unreadable
from autofire.core.reading import default_at, entry_at, is_blank, read, values_typed
from autofire.play.keypad import type_text
from autofire.play.start import switch_game
from autofire.play.state import State
from autofire.play.targets import without_rolls


def set_field(state: State, path: str, value: object) -> State:
    if path == "keypad":
        return type_text(state, str(value))
    state = state.with_view(held="", finished_keypad="")
    if path.startswith("view."):
        return state.with_view(choices={**state.view.choices, path.removeprefix("view."): value})
    if path.startswith("editor."):
        from autofire.play.fight.editor import form

        return form.edit(state, path.removeprefix("editor."), value)
    if path == "game":
        return switch_game(state, str(value))
    if path == "auto_place":
        state = state.with_settings(state.settings._replace(auto_place=bool(value)))
        return state if state.errors else state.game.on_settings(state)
    if state.host.card and path == "mode":
        state = state.with_view(modes_used=state.view.modes_used | {state.record.mode})
    # On a gun card, a change is the aim of the next attack.
    document = without_rolls(state) if state.host.card else state.document
    document = with_value(document, path, None if value == "" else value)
    document = with_values(document, values_typed(state.game.record, state.document, path, value))
    try:
        return _remember_sticky(state, state.game.edit(state, document, path), path)
    except InputError as error:
        return state.with_errors(document, error)


def is_borrowed(state: State, path: str) -> bool:
    """Say whether a sticky field holds something other than the player's own, as from a link."""
    field = entry_at(state.game.record, path).field
    assert field
    raws = (value_at(state.readable, path), state.settings.fields.get(f"{state.game.name}.{path}"))
    with suppress(Unreadable):
        shown, own = (None if is_blank(raw) else field.read(raw) for raw in raws)
        return shown != own or (own is not None and path in state.view.borrowed)
    return False


def _remember_sticky(before: State, state: State, edited: str) -> State:
    if edited not in state.game.sticky_fields:
        return state
    if is_borrowed(before, edited):
        return state.with_view(borrowed=state.view.borrowed | {edited})
    key, value = f"{state.game.name}.{edited}", value_at(state.document, edited)
    others = {name: kept for name, kept in state.settings.fields.items() if name != key}
    return state.with_view(borrowed=state.view.borrowed - {edited}).with_settings(
        state.settings._replace(fields=others if is_blank(value) else {**others, key: value})
    )


def _owner_of(state: State, path: str) -> State:
    """Return the state whose document has a field: the board's, or the editor's."""
    if not path.startswith("editor."):
        return state
    from autofire.play.fight.editor.form import as_form

    return as_form(state)


def blank_at(state: State, path: str) -> Any:
    """Return what a field stands for while it is empty, or None if that is nothing."""
    keys = path.removeprefix("editor.").split(".")
    find = state.game.blanks.get(".".join(key for key in keys if not key.isdigit()))
    if not find:
        return default_at(state.game.record, state.document, path)
    record = state.record
    if path.startswith("editor."):
        record = read(state.game.record, state.document, Report()).editor
    return find(record, state.result, *(int(key) for key in keys if key.isdigit()))


def number_at(state: State, path: str) -> float:
    """Return the number in a field, or what a blank stands for while it holds none."""
    described = entry_at(state.game.record, path)
    raw = value_at(state.document, path)
    if described.field and not is_blank(raw):
        with suppress(Unreadable):
            return float(described.field.read(raw))
    return float(blank_at(state, path) or 0)


def step(state: State, path: str, by: str) -> State:
    return set_number(state, path, str(number_at(_owner_of(state, path), path) + int(by)))


def set_number(state: State, path: str, to: str) -> State:
    field = entry_at(_owner_of(state, path).game.record, path).field
    least, most = (field.least, field.most) if isinstance(field, Whole | Halves) else (0, float(to))
    number = max(least, min(most, float(to)))
    return set_field(state, path, int(number) if number == int(number) else round(number, 2))


def move_to_set(fields: Mapping[str, object]) -> str:
    """Return the move that sets some fields, whose values have no spaces."""
    return " ".join(["apply", *(f"{path}={value}" for path, value in fields.items())])


def apply(state: State, *settings: str) -> State:
    for setting in settings:
        path, value = setting.split("=")
        state = set_field(state, path, value)
    return state.offer_undo("change")
