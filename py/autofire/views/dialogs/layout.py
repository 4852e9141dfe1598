"""Which fields of a game's sheet are shown first."""

from importlib import import_module
from typing import Any, NamedTuple

from autofire.core.document import Document, value_at
from autofire.core.fields import Choice, Switch
from autofire.core.reading import entry_at
from autofire.play.state import State
from autofire.store.characters import sheet_record


class Layout(NamedTuple):
    now: tuple[str, ...]  # wounds and ammunition
    shooter: tuple[str, ...]
    weapon: tuple[str, ...]
    defence: tuple[str, ...]
    scene: tuple[str, ...]


def layout_of(state: State[Any]) -> Layout:
    layout: Layout = import_module(f"autofire.games.{state.game.name}.views.layout").LAYOUT
    return layout


def figures(state: State[Any], sheet: Document, paths: tuple[str, ...]) -> str:
    """Return the fields that a sheet gives, in a line."""
    said = []
    for path in paths:
        if (value := value_at(sheet, path)) is None:
            continue
        field = entry_at(sheet_record(state.game.name), path).field
        assert field
        if isinstance(field, Choice):
            said.append(field.options[value].label)
        elif isinstance(field, Switch):
            said.append(field.label + ": off" * (not value))
        else:
            said.append(f"{field.label} {value}")
    return " · ".join(it.replace(" ", "\u00a0") for it in said)
