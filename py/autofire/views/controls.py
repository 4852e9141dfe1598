"""Form controls, drawn from the same descriptions that read the fields."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Concatenate, ParamSpec

from autofire.core import limits
from autofire.core.document import value_at
from autofire.core.fields import Choice, Field, Halves, Metres, Name, Switch, Whole
from autofire.core.problems import Problem, Unreadable
from autofire.core.reading import is_blank
from autofire.core.terms import Term, signed
from autofire.play.contract import Form
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.html import Html, Node, classes
from autofire.views.icons import icon
from autofire.views.parts import disclosure_button

P = ParamSpec("P")

# Paths of fields, under headings.
Groups = Mapping[str, Sequence[str]]

_Control = Callable[Concatenate[Form, str, P], Html]


def _memoise(draw: _Control[P]) -> _Control[P]:
    """Remember a control, which depends on its own field alone."""
    last: dict[object, tuple[object, Html]] = {}

    def drawn(form: Form, path: str, /, *args: P.args, **kwargs: P.kwargs) -> Html:
        errors = [error for error in form.errors if error.path == path]
        warnings = [warning for warning in form.warnings if warning.path == path]
        value = value_at(form.document, path), _value(form, path)
        inputs = (value, errors, warnings, args, kwargs)
        key = (form.game.name, path)
        if key not in last or last[key][0] != inputs:
            last[key] = inputs, draw(form, path, *args, **kwargs)
        return last[key][1]

    return drawn


def field_at(form: Form, path: str) -> Field[Any]:
    field = form.entry(path).field
    assert field, f"{path} is not a field"
    return field


def _value(form: Form, path: str) -> Any:
    raw = value_at(form.document, path)
    return form.blank(path) if raw is None else raw


def has_error(form: Form, *paths: str) -> bool:
    return any(error.path in paths for error in form.errors)


def _marks(form: Form, path: str) -> dict[str, str | None]:
    noted = any(p.path == path and not p.minor for p in (*form.errors, *form.warnings))
    return {
        "id": path,
        "name": path,
        "aria_invalid": "true" if has_error(form, path) else None,
        "aria_describedby": f"{path}.notes" if noted else None,
    }


def notes(form: Form, path: str) -> Node:
    """A field's error, or else its warnings."""
    errors = [error for error in form.errors if error.path == path]
    found = errors or [w for w in form.warnings if w.path == path and not w.minor]
    return found and h.div(id=f"{path}.notes", cls="notes")[[_note(p, bool(errors)) for p in found]]


def notes_on(form: Form, paths: Sequence[str]) -> Node:
    """The messages of fields that are out of sight."""
    noted = {problem.path for problem in (*form.errors, *form.warnings)}
    return [notes(form, path) for path in paths if path in noted]


def _note(problem: Problem, is_error: bool) -> Html:
    kind = "error" if is_error else "warning"
    return h.p(cls=f"note {kind}")[icon(kind), h.span[problem.message]]


@_memoise
def bare(form: Form, path: str, name: str | None = None, placeholder: str = "") -> Html:
    """A field's input alone. `name` names it for screen readers where it has no label."""
    field = field_at(form, path)
    marks = {**_marks(form, path), "aria_label": name}
    if isinstance(field, Choice):
        return h.select(**marks)[_options(field, _value(form, path))]
    raw = value_at(form.document, path)
    if isinstance(raw, list):
        raw = ", ".join(map(str, raw))
    numeric = isinstance(field, Whole | Halves | Metres)
    blank = form.blank(path) if numeric and raw is None else None
    return h.input_(
        **marks,
        type="text",
        value="" if raw is None else str(raw),
        placeholder=placeholder or (None if blank is None else f"{blank:g}"),
        inputmode=_keyboard(field),
        data_steps=numeric,
        data_replace=numeric or path == "editor.name",
        autocomplete="off",
        spellcheck="false",
    )[None]


def _keyboard(field: Field[Any]) -> str | None:
    if isinstance(field, Whole):
        # A phone's number pad has no minus.
        return "numeric" if field.least >= 0 else None
    return "decimal" if isinstance(field, Metres) else None


def _options(field: Choice[str], chosen: str) -> Iterator[Html]:
    for value, option in field.options.items():
        yield h.option(value=value, selected=value == chosen)[option.label]


@_memoise
def stepper(form: Form, path: str, name: str | None = None, caption: str = "") -> Html:
    """A number between − and +. A `caption` labels it from inside, where space is short."""
    what = name or field_at(form, path).label

    def key(way: str, by: int) -> Html:
        word = "more" if by > 0 else "less"
        return h.button(
            data_do=f"step {path} {by}",
            aria_label=f"{what}: one {word}",
            tabindex=-1,
        )[icon(way)]

    return h.div(cls=classes("stepper", captioned=caption))[
        key("minus", -1),
        bare(form, path, name),
        caption and h.small(aria_hidden="true")[caption],
        key("plus", 1),
    ]


def switch(path: str, text: Node, on: bool) -> Html:
    return h.label(cls="switch")[
        h.input_(type="checkbox", role="switch", id=path, name=path, checked=on), h.span[text]
    ]


def radio_row(name: str, label: str, options: Mapping[str, str], chosen: str, at: str = "") -> Html:
    """A short choice with every option in view."""
    radios = [
        h.label[
            h.input_(
                type="radio",
                id=f"{name}.{place}{at}",
                name=name,
                value=value,
                checked=value == chosen,
            ),
            h.span[text],
        ]
        for place, (value, text) in enumerate(options.items())
    ]
    return h.fieldset(cls="field wide")[h.legend[label], h.div(cls="segments")[radios]]


def choice_of(state: State, name: str, options: Iterable[str]) -> str:
    """Return what is chosen in a control named `view.<name>`. At first, the first option."""
    return str(state.view.choices.get(name) or next(iter(options)))


@_memoise
def control(form: Form, path: str) -> Html:
    """A field with its label, hint and messages."""
    field = field_at(form, path)
    if isinstance(field, Switch):
        body: Node = switch(path, field.label, bool(_value(form, path)))
    else:
        steps = isinstance(field, Whole | Halves | Metres)
        body = (
            h.label(for_=path)[field.label],
            (stepper if steps else bare)(form, path),
        )
    messages = notes(form, path)
    return h.div(id=f"{path}.field", cls=classes("field", toggle=isinstance(field, Switch)))[
        body, messages or (field.hint and h.small(cls="hint")[field.hint])
    ]


def active_in(form: Form, paths: Sequence[str]) -> str:
    """Say which of some fields are away from their defaults."""
    return " · ".join(filter(None, (_if_active(form, path) for path in paths)))


def _if_active(form: Form, path: str) -> str:
    raw = value_at(form.document, path)
    if raw is None or is_blank(raw) or form.entry(path).lasts == "roll":
        return ""
    field = field_at(form, path)
    try:
        value = field.read(raw)
    except Unreadable:
        return f"{field.label}?"
    if value == form.entry(path).default:
        return ""
    if isinstance(field, Choice):
        return (field.term(value) or Term(0, field.options[value].label)).name
    if isinstance(field, Switch):
        return field.label if value else f"{field.label}: off"
    if isinstance(field, Name):
        return "" if path == "weapon.name" else str(value)  # that one heads the form
    if term := field.term(value):
        return f"{signed(term.value)} {term.name}"
    written = field.write(value)
    return f"{field.label} {' '.join(map(str, written)) if isinstance(written, list) else written}"


def is_open(state: State, key: str, paths: Sequence[str]) -> bool:
    """Say whether a disclosure is open. It never hides an error."""
    return key in state.view.opened or has_error(state, *paths)


def within(group: str, names: str) -> tuple[str, ...]:
    return tuple(f"{group}.{name}" for name in names.split())


def fields(form: Form, groups: Groups, *last: Node) -> Html:
    return h.div(cls="fields")[
        [
            (title and paths and h.h3(cls="wide")[title], [control(form, path) for path in paths])
            for title, paths in groups.items()
        ],
        last,
    ]


def paths_in(groups: Groups) -> list[str]:
    return [path for paths in groups.values() for path in paths]


def disclosure(
    state: State,
    key: str,
    title: str,
    groups: Groups,
    summary: str = "",
    contents: Node = None,
    form: Form | None = None,
) -> Html:
    """Fields that are seldom needed. Closed, it says which are in use, and shows their warnings."""
    paths, form = paths_in(groups), form or state
    opened = key in state.view.opened or has_error(form, *paths)
    return h.section(id=f"more.{key}", cls="disclosure")[
        disclosure_button(
            key, title, None if opened else summary or active_in(form, paths), opened
        ),
        (fields(form, {}, contents) if contents else fields(form, groups))
        if opened
        else notes_on(form, paths),
    ]


def choice_field(
    state: State,
    name: str,
    label: str,
    blank: str = "",
    mistakes: Mapping[str, str] = {},
    value: str = "",
) -> Html:
    """A text field that is no part of the attack. A move that refuses it marks it too."""
    path = f"view.{name}"
    why = mistakes.get(name) or (state.cue.say if state.cue.refused == path else "")
    return h.div(id=f"{path}.field", cls="field")[
        h.label(for_=path)[label],
        h.input_(
            type="text",
            id=path,
            name=path,
            value=str(state.view.choices.get(name, value)),
            placeholder=blank or None,
            maxlength=limits.NAME,
            autocomplete="off",
            aria_invalid="true" if why else None,
            aria_describedby=f"{path}.notes" if why else None,
        ),
        why and h.div(id=f"{path}.notes")[_note(Problem(path, why), True)],
    ]
