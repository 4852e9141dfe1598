"""A fighter as JSON, in the shape of the document's own fields: a sheet.

The editor shows one, and a saved shooter, gun, target or set of house rules is a part of one.
"""

from typing import Any

from autofire.core.attributes import Values, blank, changed_values, with_attributes
from autofire.core.document import Document, omitting
from autofire.core.fields import Halves, Name, Switch, Whole
from autofire.core.problems import Problem, Report
from autofire.core.reading import Entry, read, read_entry, said_by, write, write_entry
from autofire.fight.contract import AnyRuleset
from autofire.fight.fighter import MOST_GUNS, Fighter
from autofire.fight.figures import (
    entry_of,
    figure_at,
    figures_of,
    nobody,
    paths_at,
    paths_in,
    with_figures,
    with_values_of,
)

# What a sheet has besides the figures of a document.
OWN_FIELDS = {
    "name": Entry("", Name("Name")),
    "player": Entry(False, Switch("A player’s character")),
    "spares": Entry(None, Whole("Spare magazines", hint="Blank means plenty.")),
    "score": Entry(None, Halves("Initiative now", hint="Blank means done.")),
}


def sheet_entry(record: type, path: str) -> Entry:
    return OWN_FIELDS.get(path) or entry_of(record, path)


def write_values(record: type, values: Values) -> Document:
    sheet: Document = {}
    for path, value in values.items():
        group, _, name = path.rpartition(".")
        written = write_entry(entry_of(record, path), value)
        (sheet.setdefault(group, {}) if group else sheet)[name] = written
    return sheet


def read_values(record: type, sheet: Document) -> dict[str, Any]:
    """Return the figures in a sheet, by path, those at their defaults too. Raises InputError."""
    report, values = Report(), {}
    for key, raw in sheet.items():
        is_group = key in ("shooter", "weapon", "attack", "defence") and isinstance(raw, dict)
        given = {f"{key}.{name}": it for name, it in raw.items()} if is_group else {key: raw}
        for path, one in given.items():
            if path not in paths_in(record):
                report.error(path, "This field is not known.")
                continue
            described = entry_of(record, path)
            values[path] = read_entry(described, one, report, path)
            said = said_by(described, one).items()
            values |= {
                f"{key}.{name}": read_entry(entry_of(record, f"{key}.{name}"), it, report, path)
                for name, it in said
                if name not in raw
            }
    # A field that we do not know would be lost with the next save.
    report.errors += [Problem(it.path, "This field is not known.") for it in report.warnings]
    report.raise_errors()
    return values


def write_figures(game: AnyRuleset, fighter: Fighter) -> Document:
    """Return a fighter's figures, each of them once."""
    sheet = write_values(game.record, figures_of(fighter))
    if fighter.gun.id:
        sheet["weapon"] = write(fighter.gun.weapon)
    bare = nobody(game)
    guns = [write_figures(game, bare._replace(gun=gun)) for gun in fighter.put_away]
    own = {"name": fighter.name, "player": fighter.is_player, "guns": guns}
    spares = {} if fighter.gun.spares is None else {"spares": fighter.gun.spares}
    return {**{name: it for name, it in own.items() if it}, **sheet, **spares}


def write_sheet(game: AnyRuleset, fighter: Fighter, scene: Any = None) -> Document:
    """Return a fighter's figures wherever a document has them, and any scene's."""
    record, sheet = game.record, write_figures(game, fighter)
    if fighter.gun.id:
        shown = {it: figure_at(game, fighter, it) for it in paths_at(record, "defence", "derived")}
        twins = write_values(record, with_values_of(record, {}, shown)).get("shooter", {})
        sheet |= {"shooter": {**sheet.get("shooter", {}), **twins}} if twins else {}
        # Somebody who was saved as a shooter alone has no defence to speak of.
        if sheet.get("defence", {}).keys() <= twins.keys():
            sheet.pop("defence", None)
    return {**sheet, **write_scene(game, scene)} if scene else sheet


def write_scene(game: AnyRuleset, scene: Any) -> Document:
    return write_values(game.record, changed_values(blank(game.record), scene))


def read_sheet(game: AnyRuleset, sheet: Document) -> tuple[Fighter, Any]:
    """Return the fighter in a sheet, and the scene. Their ids are not yet a fight's.

    Raises InputError.
    """
    record, report = game.record, Report()
    own = {name: read_entry(it, sheet.get(name), report, name) for name, it in OWN_FIELDS.items()}
    if "weapon" in sheet:
        read(entry_of(record, "weapon").record or record, sheet["weapon"], report, "weapon")
    guns = sheet.get("guns", [])
    if not isinstance(guns, list) or len(guns) >= MOST_GUNS:
        report.error("guns", f"The limit is {MOST_GUNS} weapons.")
    report.raise_errors()
    values = read_values(record, omitting(sheet, *OWN_FIELDS, "guns"))
    scene = {path: values.pop(path) for path in paths_at(record, "scene") if path in values}
    # What is derived comes first, since the figure that it is derived from is the more exact.
    kept = paths_at(record, "derived") + paths_at(record, "shooter", "gun", "defence", "target")
    fighter = with_figures(game, nobody(game), {it: values[it] for it in kept if it in values})
    put_away = (read_sheet(game, {"weapon": {}, **it})[0].gun for it in guns)
    fighter = fighter._replace(
        name=own["name"],
        is_player=own["player"],
        gun=fighter.gun._replace(id="0" if "weapon" in sheet else "", spares=own["spares"]),
        put_away=tuple(it._replace(id=str(at)) for at, it in enumerate(put_away, 1)),
    )
    return fighter, with_attributes(blank(record), scene)


def clean_sheet(game: AnyRuleset, sheet: Document) -> Document:
    """Return a sheet in its shortest spelling. Raises InputError."""
    return write_sheet(game, *read_sheet(game, sheet))
