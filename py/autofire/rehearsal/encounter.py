"""An encounter as JSON, made into a fight that is ready for initiative."""

from collections.abc import Iterable
from itertools import combinations
from typing import Any

from autofire.core import parsing
from autofire.core.attributes import with_attributes
from autofire.core.dice import fair_roll
from autofire.core.document import Document
from autofire.core.fields import Choice, Name, Option, Whole
from autofire.core.problems import InputError, Problem, Report
from autofire.core.reading import Entry, by_key, is_blank, read, read_entry
from autofire.fight import commands as do
from autofire.fight.contract import AnyRuleset, ruleset_of
from autofire.fight.engine import apply
from autofire.fight.fighter import MOST_GUNS, Fighter
from autofire.fight.figures import (
    entry_of,
    figure_at,
    is_given,
    nobody,
    paths_at,
    paths_in,
    skill_field,
)
from autofire.fight.guns import record_for, with_fields, with_weapons
from autofire.fight.keeping import opening_fight
from autofire.fight.model import MOST_FIGHTERS, SIDES, Fight, pair_key
from autofire.fight.order import is_out
from autofire.fight.sheets import read_sheet, sheet_entry
from autofire.games import game_of
from autofire.rehearsal.contract import rehearsal_rules

_AMBUSH = Entry("", Choice("Ambush", {it: Option(it) for it in SIDES}))
_COUNT = Entry(1, Whole("Count", least=1, most=MOST_FIGHTERS))
_OF_AN_ENCOUNTER = "format", "game", "rules", "range", "metres", "ambush", *SIDES
_OF_A_FIGHTER = "name", "count", "spares", "shooter", "defence", "weapons", "other_weapons"
_UNKNOWN = "This field is not known, and is left out."


def read_encounter(encounter: Document, report: Report) -> tuple[Fight, str]:
    """Return an encounter's fight, and the side that ambushes. Raises InputError."""
    if not isinstance(encounter, dict):
        raise InputError([Problem("", "An encounter is a JSON object, in curly brackets.")])
    game = ruleset_of(game_of(encounter))
    encounter = _given(encounter, _OF_AN_ENCOUNTER, report)
    rules = read_entry(entry_of(game.record, "rules"), encounter.get("rules"), report, "rules")
    ambush = read_entry(_AMBUSH, encounter.get("ambush"), report, "ambush")
    between = _read_range(game, encounter, report)
    joining = [it for side in SIDES for it in _read_side(game, side, encounter.get(side), report)]
    if (count := sum(it.count for it in joining)) > MOST_FIGHTERS:
        report.error("foes", f"The limit is {MOST_FIGHTERS} fighters, and these are {count}.")
    report.raise_errors()
    fight = apply(opening_fight(game), do.Change("", {"rules": rules}), fair_roll).fight
    for command in joining:
        fight = apply(fight, command, fair_roll).fight
        report.warnings += _about_the_range(fight, command.fighter, between)
    ranges = {pair_key(*it): between for it in combinations([it.id for it in fight.listed], 2)}
    return fight._replace(ranges=ranges), ambush


def _given(raw: Document, names: Iterable[str], report: Report) -> Document:
    """Return the fields that are not blank, however their names are spelt. Warn of any others."""
    known, given = {parsing.slug(it): it for it in names}, by_key(raw).items()
    report.warnings += [Problem(name, _UNKNOWN) for name, _ in given if name not in known]
    return {known[name]: it for name, it in given if name in known and not is_blank(it)}


def _read_range(game: AnyRuleset, encounter: Document, report: Report) -> dict[str, Any]:
    between = {}
    for name in (it for it in ("range", "metres") if it in encounter):
        if (path := f"attack.{name}") in paths_at(game.record, "pair"):
            between[path] = read_entry(entry_of(game.record, path), encounter[name], report, name)
        else:
            report.error(name, "This game has no bands of range: give the metres.")
    return between


def _about_the_range(fight: Fight, fighter: Fighter, between: Document) -> list[Problem]:
    """Return the game's own warnings for a gun that has no use for the metres."""
    game, metres = fight.game, between.get("attack.metres")
    if metres is None or not (fighter.gun.id and fighter.gun.weapon.is_gun):
        return []
    record = with_attributes(record_for(game, fighter), {"attacks.0.metres": metres})
    found = (it for it in game.warnings(game.resolve(record)) if it.path.endswith(".metres"))
    return [Problem(fighter.name, it.message) for it in found if not it.minor]


def _read_side(game: AnyRuleset, side: str, raw: object, report: Report) -> list[do.Join]:
    if not (isinstance(raw, list | tuple) and 0 < len(raw) <= MOST_FIGHTERS):
        report.error(side, f"Give the {side}, as a list of 1 to {MOST_FIGHTERS} fighters.")
        return []
    joining = []
    for at, given in enumerate(raw):
        own = Report()
        try:
            joining.append(_read_fighter(game, side, given, own))
        except InputError as error:
            own.errors = [*error.found]
        for found, kept in (own.errors, report.errors), (own.warnings, report.warnings):
            kept += [it._replace(path=f"{side}.{at}.{it.path}".rstrip(".")) for it in found]
    if len(joining) == len(raw) and all(is_out(game, it.fighter) for it in joining):
        report.error(side, f"None of the {side} is standing.")
    return joining


def _read_fighter(game: AnyRuleset, side: str, raw: object, report: Report) -> do.Join:
    """Read a character as `read_stats` gives it. Raises InputError."""
    if not isinstance(raw, dict):
        raise InputError([Problem("", "A fighter is a group of fields, in curly brackets.")])
    paths = {it.removeprefix("attack."): it for it in paths_at(game.record, "shooter", "gun")}
    paths = {name: it for name, it in paths.items() if "." not in name}
    raw = _given(raw, (*_OF_A_FIGHTER, *paths), report)
    name = read_entry(Entry("", Name("Name")), raw.get("name"), report, "name")
    count = read_entry(_COUNT, raw.get("count"), report, "count")
    sheet = {it: _read_group(game, it, raw.get(it), report) for it in ("shooter", "defence")}
    # How they like to fire: their mode, bullets, pool, rounds or risk.
    habits = {
        path: read_entry(sheet_entry(game.record, path), raw[name], report, name)
        for name, path in {**paths, "spares": "spares"}.items()
        if name in raw
    }
    weapons = _read_weapons(game, raw, report)
    report.raise_errors()
    fighter = read_sheet(game, sheet)[0]
    skill = skill_field(game.record)
    level = figure_at(game, fighter, skill) if is_given(game, fighter, skill) else None
    fighter = with_weapons(game, fighter, [(it, level) for it in weapons])
    # A mode brings its usual rounds, which the rest may then overrule.
    for values in {it: habits[it] for it in habits.keys() & {"mode"}}, habits:
        fighter = with_fields(game, fighter, values)
    for path in rehearsal_rules(game.name).required:
        if not is_given(game, fighter, path):
            label = entry_of(game.record, path).as_field.label
            report.error(path, f"{name or 'This fighter'} has no {label}. Give one.")
    for problem in game.errors(record_for(game, fighter)) if fighter.gun.id else ():
        report.error(problem.path.removeprefix("attacks.0."), problem.message)
    report.raise_errors()
    is_player = side == "players"
    name = name or ("Player" if is_player else "Foe")
    return do.Join(fighter._replace(name=name, is_player=is_player), count)


def _read_group(game: AnyRuleset, group: str, raw: object, report: Report) -> Document:
    """Return those of a group's fields that are given, and report what is wrong with any."""
    read_entry(entry_of(game.record, group), raw, report, group)
    names = (it.partition(".")[2] for it in paths_in(game.record, group))
    return _given(raw, names, Report()) if isinstance(raw, dict) else {}


def _read_weapons(game: AnyRuleset, raw: Document, report: Report) -> list[Any]:
    weapons, record = [], nobody(game).gun.weapon.__class__
    for name in "weapons", "other_weapons":
        if not isinstance(given := raw.get(name) or [], list | tuple):
            report.error(name, "Give these as a list.")
            continue
        weapons += [read(record, it, report, f"{name}.{at}") for at, it in enumerate(given)]
    if len(weapons) > MOST_GUNS:
        report.error("weapons", f"The limit is {MOST_GUNS} weapons.")
    return weapons
