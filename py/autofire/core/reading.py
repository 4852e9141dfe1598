"""Reading a document into frozen records whose attributes describe themselves, and writing it."""

import dataclasses
from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, TypedDict, TypeVar, Unpack

from autofire.core import parsing
from autofire.core.document import Document, value_at
from autofire.core.fields import Field, Mark, Names, Switch, Terms
from autofire.core.problems import Problem, Report, Unreadable
from autofire.core.terms import Term
from autofire.core.words import quoted

T = TypeVar("T")
D = TypeVar("D")
# What the dice gave, tonight's circumstances, or "" for what stays.
Lasts = Literal["roll", "scene", ""]
# Where a fight keeps a field. One that does not say lives where its group does.
Home = Literal[
    "attack",  # it goes with the attack in play, as every roll does
    "board",  # with the attack, and with the next while that is at the same unlisted target
    "shooter",
    "gun",  # it is put away with the gun
    "target",
    "pair",  # between the shooter and the target
    "scene",
    "defence",  # a shooter's field that is the field of that name in their defence
    "derived",  # the game works it out from the shooter's other figures
]
# The moments at which a fight clears a field, or ends a condition.
# What lasts until "copy" is lost only to a saved fighter, or to another like them.
Moment = Literal["attack", "go", "turn", "fight", "wound", "healing", "copy"]


class Entry(NamedTuple):
    """An attribute of a record: a field, a record within it, or a list of `most` such records."""

    default: Any
    field: Field[Any] | None = None
    missing: str = ""
    record: type | None = None
    most: int = 0
    too_many: str = ""
    lasts: Lasts = ""
    is_roll: bool = True  # False of what lasts as long as a roll, and is none of the attack's
    home: Home | None = None
    until: Moment | None = None
    ordinary: Any = None  # ours, to offer where a fight needs this figure and nobody gave it
    is_hidden: bool = False  # the fight's own note, which no form shows and no event tells
    implied: str = ""  # the record's property that says what the field's absence stands for

    @property
    def as_field(self) -> Field[Any]:
        assert self.field, "this is a group of fields"
        return self.field


class _Options(TypedDict, total=False):
    lasts: Lasts
    is_roll: bool
    home: Home
    until: Moment
    ordinary: object
    is_hidden: bool


def entry(field: Field[T], default: D, missing: str = "", **options: Unpack[_Options]) -> T | D:
    """Declare an attribute of a record. With a `missing` message, it is required."""
    return _attribute(Entry(default, field, missing, **options))  # type: ignore[no-any-return]


def implied(switch: Switch, by: str, *, is_roll: bool = True) -> bool | None:
    """Declare a switch that is None unless it is given. The property `by` says if it is on."""
    return _attribute(Entry(None, switch, is_roll=is_roll, implied=by))  # type: ignore[no-any-return]


def group(record: type[T], **options: Unpack[_Options]) -> T:
    return _attribute(Entry(record(), record=record, **options))  # type: ignore[no-any-return]


def groups(record: type[T], most: int, too_many: str, **options: Unpack[_Options]) -> tuple[T, ...]:
    described = Entry((), None, "", record, most, too_many, "scene")._replace(**options)
    return _attribute(described)  # type: ignore[no-any-return]


def _attribute(described: Entry) -> Any:
    return dataclasses.field(default=described.default, metadata={"entry": described})


@cache
def entries(record: type) -> dict[str, Entry]:
    return {field.name: field.metadata["entry"] for field in dataclasses.fields(record)}


def printed_with(marks: Mapping[str, tuple[Mark, ...]]) -> Callable[[type[T]], type[T]]:
    """Declare that a record's fields also read these marks."""

    def declare(record: type[T]) -> type[T]:
        kind: type = record
        for name, its_marks in marks.items():
            entries(kind)[name].as_field.marks = its_marks
        return record

    return declare


def said_by(described: Entry, raw: object) -> Mapping[str, object]:
    """Return what a field's text says of other fields, as 7M Stun does."""
    return described.field.unmark(raw)[1].says if described.field else {}


def left_out(described: Entry, raw: object, path: str) -> list[Problem]:
    """Return a warning if a field's text has a rule that no field can hold, as 9d10 HEAT does."""
    if not (described.field and described.field.marks):
        return []
    figure, mark = described.field.unmark(raw)
    message = f"{quoted(raw)} counts as plain {figure}. Its special rule is left out."
    return [Problem(path, message)] if mark.loses and figure else []


def left_out_of(record: type, document: Document) -> list[Problem]:
    """Return those warnings for a whole document that is spelled as the page spells it."""
    marked = _marked(record).items()
    return [one for path, it in marked for one in left_out(it, value_at(document, path), path)]


@cache
def _marked(record: type) -> dict[str, Entry]:
    found = {name: it for name, it in entries(record).items() if it.field and it.field.marks}
    for name, it in entries(record).items():
        if it.record and not it.most:
            found |= {f"{name}.{path}": one for path, one in _marked(it.record).items()}
    return found


def values_typed(described: Entry, path: str, was: object, raw: object) -> Document:
    """Return, by path, the other fields that change when `raw` replaces a field's text."""
    said = {**dict.fromkeys(said_by(described, was)), **said_by(described, raw)}
    return {path[: path.rfind(".") + 1] + name: it for name, it in said.items()}


@cache
def _names_by_slug(record: type) -> dict[str, str]:
    return {parsing.slug(name): name for name in entries(record)}


def _name_of(record: type, key: Any) -> str | None:
    return key if key in entries(record) else _names_by_slug(record).get(parsing.slug(str(key)))


@cache
def entry_at(record: type, path: str) -> Entry:
    """Return the description of the attribute at a path such as `attacks.0.bullets`."""
    key, *rest = (key for key in path.split(".") if not key.isdigit())
    found = entries(record)[key]
    return entry_at(found.record, ".".join(rest)) if rest and found.record else found


def is_blank(raw: object) -> bool:
    return raw is None or (isinstance(raw, str) and not parsing.tidy(raw))


def by_key(raw: dict[Any, Any]) -> dict[str, Any]:
    return {parsing.slug(str(key)): value for key, value in raw.items()}


def read(record: type[T], raw: object, report: Report, path: str = "") -> T:
    """Return the record in `raw`. A bad field is reported, and takes its default meanwhile."""
    if not isinstance(raw, dict):
        if is_blank(raw):
            return read(record, {}, report, path)
        report.error(path, f"{quoted(raw)} stands where a group of fields belongs.")
        return record()
    kind: type = record
    given, known, values = _known_fields(kind, raw, report, path), entries(kind), {}
    for name, text in [*given.items()]:
        if isinstance(text, str) and (said := said_by(known[name], text)):
            given |= {other: it for other, it in said.items() if is_blank(given.get(other))}
    for name, described in known.items():
        if name in given or described.missing or described.record:
            values[name] = read_entry(described, given.get(name), report, _join(path, name))
            report.warnings += left_out(described, given.get(name), _join(path, name))
    return record(**values)


def _known_fields(record: type, raw: dict[Any, Any], report: Report, path: str) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for key, value in raw.items():
        if (name := _name_of(record, key)) is None:
            unknown = _join(path, parsing.tidy(str(key)))
            report.warn(unknown, f"The field {quoted(key)} is not known, and is ignored.")
        elif name in given and given[name] != value:
            report.error(_join(path, name), "This field is given twice, spelled two ways.")
        else:
            given[name] = value
    return given


def read_entry(described: Entry, raw: object, report: Report, path: str) -> Any:
    if described.record and not described.most:
        is_default = raw is None and not _is_required(described)
        return described.default if is_default else read(described.record, raw, report, path)
    try:
        if is_blank(raw):
            if described.missing:
                raise Unreadable(described.missing)
        elif described.field:
            return described.field.read(raw)
        elif described.record:
            if not isinstance(raw, list | tuple):
                raise Unreadable(f"{quoted(raw)} stands where a list belongs.")
            if len(raw) > described.most:
                raise Unreadable(described.too_many)
            items = enumerate(raw)
            return tuple(read(described.record, item, report, f"{path}.{i}") for i, item in items)
    except Unreadable as error:
        report.error(path, str(error))
    return described.default


def _join(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name


def write(record: Any) -> Document:
    """Return the shortest clean document that reads as `record`."""
    given = vars(record)
    return {
        name: write_entry(described, given[name])
        for name, described, is_required in _writing(record.__class__)
        if is_required or given[name] != described.default
    }


@cache
def _writing(record: type) -> list[tuple[str, Entry, bool]]:
    return [(name, it, _is_required(it)) for name, it in entries(record).items()]


def write_entry(described: Entry, value: Any) -> Any:
    if described.field:
        return None if value is None else described.field.write(value)
    return [write(item) for item in value] if described.most else write(value)


def _is_required(described: Entry) -> bool:
    group = None if described.most else described.record
    return bool(described.missing or (group and _has_required(group)))


@cache
def _has_required(record: type) -> bool:
    return any(map(_is_required, entries(record).values()))


def without(record: type, document: Document, lasting: Collection[Lasts]) -> Document:
    """Return a document less the fields that last only so long. Anything unreadable is kept."""
    if not isinstance(document, dict):
        return document
    kept: Document = {}
    for key, value in document.items():
        described = entries(record).get(_name_of(record, key) or "")
        if described and described.lasts in lasting:
            continue
        if described and described.record:
            if described.most and isinstance(value, list | tuple):
                value = [without(described.record, item, lasting) for item in value]
            elif not described.most and (value := without(described.record, value, lasting)) == {}:
                continue
        kept[key] = value
    return kept


@cache
def _modifiers(record: type) -> list[tuple[str, Field[Any], object]]:
    """Return each field that can be a modifier, with its default where that is none."""
    return [
        (name, it.field, None if it.field.term(it.default) else it.default)
        for name, it in entries(record).items()
        if it.field and it.field.is_modifier
    ]


def terms_of(record: Any, *, only: Collection[str] = (), but: Collection[str] = ()) -> list[Term]:
    """Return the modifiers among a record's own fields, in the order they are declared."""
    return [
        term
        for name, field, idle in _modifiers(record.__class__)
        if (value := getattr(record, name)) is not idle
        and (name in only if only else name not in but)
        and (term := field.term(value))
    ]


def withheld_mark() -> bool:
    """Declare the attribute that says that a record's figures are unknown, and not noughts."""
    return entry(Switch("Stats hidden by the GM"), False, lasts="scene")


def typed_mark() -> bool:
    """Declare the attribute that says that a record's dice were rolled at the table."""
    return entry(Switch("Typed"), False, lasts="roll", is_roll=False)


def by_page_mark() -> tuple[str, ...]:
    """Declare the attribute that names the page's own rolls, in a record that is marked typed."""
    return entry(Names("Rolled by the page"), (), lasts="roll", is_roll=False)


def conditions_mark() -> tuple[Term, ...]:
    """Declare the attribute through which a fighter's conditions reach their attack."""
    return entry(Terms("Conditions"), (), lasts="scene")
