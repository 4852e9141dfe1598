"""Typing into a field, and stepping its number."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from autofire.core.attributes import replace
from autofire.core.document import Document, omitting, value_at, with_value, with_values
from autofire.core.fields import Halves, Name, Whole
from autofire.core.problems import InputError, Problem, Unreadable
from autofire.core.reading import entry_at, is_blank, values_typed
from autofire.core.rolls import is_rolled
from autofire.fight import commands as do
from autofire.fight.model import Refused
from autofire.play.board import after_change, read_typed, run, show
from autofire.play.contract import Form
from autofire.play.keypad import put_keypad_away, type_text
from autofire.play.presses import typed_totals
from autofire.play.start import switch_game
from autofire.play.state import State
from autofire.play.targets import target_index, unrolled


def set_field(state: State, path: str, value: object, *, is_correction: bool = False) -> State:
    """Take what was typed. A mistake stays in its field, with its message. Raises Refused."""
    if path == "keypad":
        return type_text(state, str(value))
    state = put_keypad_away(state.with_view(held=""))
    if path.startswith("view."):
        state, who = state.choosing(path.removeprefix("view."), value), path.split(".")[-1]
        is_total = path.startswith("view.turn.") and who in state.fight.fighters
        return run(state, typed_totals(state, who)[0]) if is_total else state
    if path.startswith("editor."):
        from autofire.play.editor import form  # a one-off attack never needs it

        return form.edit(state, path.removeprefix("editor."), value)
    if path == "game":
        return switch_game(state, str(value))
    if path == "auto_place":
        state = state.with_settings(state.settings._replace(auto_place=bool(value)))
        return state if state.errors else state.game.on_settings(state)
    if path == "mode" and state.host.card:
        state = state.with_view(modes_used=state.view.modes_used | {state.record.mode})
    elif path == "mode":
        state = _before_another_kind(state, value)
    # On a gun card, a change is the aim of the next attack.
    document = unrolled(state) if state.host.card else state.document
    said = values_typed(state.entry(path), path, value_at(state.document, path), value)
    document = with_values(with_value(document, path, None if value == "" else value), said)
    if path.startswith("attacks."):
        state = state.with_view(active=target_index(state, path.split(".")[1]))
    try:
        if is_correction:
            return show(state, document, is_correction=True)
        named, document = _with_names(state, document)
        edited = state.game.edit(named, document, path)
    except InputError as error:
        return state.with_errors(document, error.found)
    if edited.cue.log_key and path in state.rules.ammunition:
        other_way = "No reload: a correction", f"undo then correct {path} {value}"
        return edited.offer_undo("reload").with_cue(other_way=other_way)
    edited = edited.offer_undo(state.cue.step) if state.cue.step else edited
    return _remember_sticky(state, after_change(named, edited), path)


def _before_another_kind(state: State, mode: object) -> State:
    """Finish a rolled attack first, if its dice would mean nothing in a new mode."""
    if not is_rolled(state.record) or state.errors:
        return state
    with suppress(InputError):
        record = read_typed(state, {**state.document, "mode": mode})
        if state.rules.is_area_fire(record) != state.rules.is_area_fire(state.record):
            return run(state, do.Finish(state.shown.attack)).offer_undo("change of mode")
    return state


def _with_names(state: State, document: Document) -> tuple[State, Document]:
    """Aim at whoever each typed name means, and put their figures in. Raises InputError."""
    for at, attack in enumerate(document.get("attacks", ())):
        path, typed = f"attacks.{at}.target", attack.get("target")
        if typed == value_at(state.readable, path):
            continue
        try:
            command = do.NameTarget(state.shown.attack, at, Name("").read(typed or ""))
            state = run(replace(state, document=document), command)
        except (Refused, Unreadable) as refusal:
            others = (it for it in _mistakes_in(state, document) if it.path != path)
            raise InputError([Problem(path, str(refusal)), *others]) from None
        document = with_value(state.document, path, typed)
    return state, document


def _mistakes_in(state: State, document: Document) -> Sequence[Problem]:
    try:
        read_typed(state, document)
    except InputError as error:
        return error.found
    return ()


def is_borrowed(state: State, path: str) -> bool:
    """Say whether a sticky field holds something other than the player's own, as from a link."""
    field = entry_at(state.game.record, path).as_field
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
    fields = omitting(state.settings.fields, key) | ({} if is_blank(value) else {key: value})
    state = state.with_settings(state.settings._replace(fields=fields))
    return state.with_view(borrowed=state.view.borrowed - {edited})


def number_at(form: Form, path: str) -> float:
    """Return the number in a field, or what a blank stands for while it holds none."""
    field, raw = form.entry(path).field, value_at(form.document, path)
    if field and not is_blank(raw):
        with suppress(Unreadable):
            return float(field.read(raw))
    return float(form.blank(path) or 0)


def _form_with(state: State, path: str) -> Form:
    if not path.startswith("editor."):
        return state
    from autofire.play.editor.form import form_of

    return form_of(state)


def step(state: State, path: str, by: str) -> State:
    if path.startswith("attacks."):
        target_index(state, path.split(".")[1])  # one that has gone has no blank to start from
    return set_number(state, path, str(number_at(_form_with(state, path), path) + int(by)))


def set_number(state: State, path: str, to: str) -> State:
    field = _form_with(state, path).entry(path).field
    least, most = (field.least, field.most) if isinstance(field, Whole | Halves) else (0, float(to))
    number = max(least, min(most, float(to)))
    return set_field(state, path, int(number) if number == int(number) else round(number, 2))


def move_to_set(fields: Mapping[str, object]) -> str:
    """Return the move that sets some fields, whose values have no spaces."""
    return " ".join(["apply", *(f"{path}={value}" for path, value in fields.items())])


def set_fields(state: State, *settings: str) -> State:
    for setting in settings:
        path, value = setting.split("=")
        state = set_field(state, path, value)
    return state.offer_undo("change")
