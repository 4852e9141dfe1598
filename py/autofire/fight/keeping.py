"""Putting a changed attack back into the fight: each field that differs goes to its one home."""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from autofire.core import parsing
from autofire.core.attributes import Values, attribute_at, blank, changed_values, with_attributes
from autofire.core.dice import fair_roll
from autofire.core.document import omitting
from autofire.core.problems import Report
from autofire.core.reading import Home, read
from autofire.core.rolls import Stage
from autofire.fight import figures
from autofire.fight.board import as_acting, board_of, go_on_from, lists_of_names, record_of
from autofire.fight.contract import AnyRuleset
from autofire.fight.fighter import Fighter, Turn
from autofire.fight.model import Fight, InPlay, Target, pair_key
from autofire.fight.run import Run

# A figure of an attack: the attack's index, its path, what reads it there, and its default.
_Figure = tuple[int, str, Callable[[Any], Any], Any]


def keep(run: Run, shown: Any, record: Any, *, this_once: bool = False) -> None:
    """Store what differs between the board's record and another with the same targets.

    With `this_once`, an attack's fields hold for it alone, and change nobody's habits.
    """
    if record is shown:
        return
    before, (top, attacks) = run.fight, figures.changed_figures(shown, record)
    if top:
        _keep_top(run, top)
    for at, changed in enumerate(attacks):
        if changed:
            _keep_attack(run, record, at, changed, this_once)
    # A correction of dice alone leaves the aim as it was, like any answer.
    is_rolls = not top and all(map(figures.roll_paths(run.game.record).issuperset, attacks))
    if is_rolls and shown is record_of(before) and _names(shown) == _names(record):
        go_on_from(before, run.fight, record, "attack")


def _names(record: Any) -> list[str]:
    return [it.target for it in record.attacks]


def keep_answers(run: Run, stage: Stage, values: Values) -> None:
    """Store some answers to an attack that is aimed already, by their paths in its record.

    They are rolls, or choices such as a pool, which go with the attack and change no fighter.
    """
    before, attack = run.fight, run.fight.attack
    record, targets = with_attributes(record_of(before), values), [*attack.targets]
    outside, inside = _figures_set_by(run.game.record, *values)
    for at, path, read_from, default in inside:
        who, own, aside = targets[at]
        own = {**own, path: read_from(record.attacks[at])}
        targets[at] = Target(who, omitting(own, path) if own[path] == default else own, aside)
    run.set_attack(attack._replace(targets=tuple(targets)))
    if outside:
        _keep_top(run, {it: attribute_at(record, it) for it in outside})
    go_on_from(before, run.fight, record, stage)


@lru_cache(maxsize=256)
def _figures_set_by(record: type, *places: str) -> tuple[list[str], list[_Figure]]:
    """Return the figures that hold some paths of a record: outside its attacks, and in them."""
    outside, inside = [], {}
    for place in places:
        first, *rest = place.split(".")
        if first != "attacks":
            outside.append(place if first == "shooter" else first)
            continue
        at, name = int(rest[0]), f"defence.{rest[2]}" if rest[1] == "defence" else rest[1]
        path = name if rest[1] == "defence" else f"attack.{name}"
        inside[at, path] = at, path, attrgetter(name), figures.entry_of(record, path).default
    return outside, [*inside.values()]


def fit(run: Run, fitted: Callable[[Any], Any]) -> None:
    """Have one of the game's functions set the attack's figures, for this attack alone."""
    shown = record_of(run.fight)
    keep(run, shown, fitted(shown), this_once=True)


def _keep_top(run: Run, changed: Values) -> None:
    game, record = run.game, run.game.record
    by_home: dict[str, dict[str, Any]] = {"attack": {}, "scene": {}, "": {}}
    for path, value in changed.items():
        ids = path in lists_of_names(record) and tuple([id_of(run, name) for name in value])
        by_home.get(figures.home_of(record, path), by_home[""])[path] = ids or value
    fight, attack = run.fight, run.fight.attack
    attack = attack._replace(own=figures.with_values_of(record, attack.own, by_home["attack"]))
    run.fight = fight._replace(attack=attack, scene=with_attributes(fight.scene, by_home["scene"]))
    if values := by_home[""]:
        fighter = figures.with_figures(game, fight.shooter, values)
        # To set something that the start of their go would clear is to begin the go.
        acting = as_acting(game, fighter)
        if any(
            figures.figure_at(game, acting, path) != figures.figure_at(game, fighter, path)
            for path in values
        ):
            fighter = figures.with_figures(game, as_acting(game, fight.shooter), values)
        run.put(fighter)


def id_of(run: Run, name: str) -> str:
    """Return the id of whoever has a name, who is made if nobody has it."""
    return (find(run.fight, name) or add_unlisted(run, figures.nobody(run.game), name)).id


def find(fight: Fight, name: str) -> Fighter | None:
    """Return whoever a typed name means, other than the shooter. The unnamed all differ."""
    wanted, others = parsing.plain(name), fight.fighters.values()
    found = (it for it in others if it.place != "left" and it.id != fight.attack.shooter)
    return next((it for it in found if wanted and parsing.plain(it.name) == wanted), None)


def add_unlisted(run: Run, like: Fighter, name: str) -> Fighter:
    fighter = like._replace(id=run.new_id(), name=name, place="unlisted")
    run.put(fighter)
    return fighter


def _keep_attack(run: Run, record: Any, at: int, changed: Values, this_once: bool) -> None:
    game, fight, kind = run.game, run.fight, run.game.record
    targets = [*fight.attack.targets]
    who, own = targets[at].who, {**targets[at].own}
    # The first attack speaks for the shooter's habits, and the first on a target for that target.
    first = at and [it.who for it in targets].index(who)
    for path, value in changed.items():
        home = figures.home_of(kind, path)
        own[path] = value
        if home in ("attack", "board"):
            is_usual = value == figures.entry_of(kind, path).default
        elif this_once or (at and home in ("shooter", "gun")):
            is_usual = False
        elif home == "pair" and not record.weapon.is_ranged:
            is_usual = False  # it is no range, but how far they are from a blast
        elif at != first:
            is_usual = value == attribute_at(record.attacks[first], path.removeprefix("attack."))
        else:
            is_usual = True
            if home == "pair":
                run.fight = with_range(run.fight, who, record.attacks[at])
                own = omitting(own, *figures.paths_at(kind, "pair"))
            else:
                keeper = run.fight.fighters[who if home == "target" else fight.attack.shooter]
                run.put(figures.with_figures(game, keeper, {path: value}))
        if is_usual:
            own.pop(path, None)
    targets[at] = Target(who, own, targets[at].aside)
    run.set_attack(run.fight.attack._replace(targets=tuple(targets)))


def fields_at(record: type, attack: Any, *homes: Home) -> dict[str, Any]:
    """Return those of an attack's own fields that live in some homes."""
    return {path: getattr(attack, name) for path, name in _attacks_own(record, *homes)}


@cache
def _attacks_own(record: type, *homes: Home) -> list[tuple[str, str]]:
    paths = figures.paths_at(record, *homes)
    return [(it, it.removeprefix("attack.")) for it in paths if it.startswith("attack.")]


def with_range(fight: Fight, who: str, attack: Any) -> Fight:
    """Return a fight in which the shooter and a target are as far apart as an attack has them."""
    record = fight.game.record
    between = figures.with_values_of(record, {}, fields_at(record, attack, "pair"))
    return fight._replace(ranges={**fight.ranges, pair_key(fight.attack.shooter, who): between})


def refit(run: Run, was: Any) -> None:
    """Take out of the attack in play what a change has made impossible. `was` is its old result."""
    while values := run.game.refit(was, (board := board_of(run.fight)).result):
        keep(run, board.record, with_attributes(board.record, values))


def open_fight(game: AnyRuleset, record: Any, serial: int = 0) -> Fight:
    """Return a fight whose fighters are not shown, with a record as the attack in play."""
    run = Run(Fight(game, blank(game.record), serial=serial), fair_roll)
    somebody = figures.nobody(game)._replace(is_player=True, turn=Turn(has_begun=True))
    shooter = add_unlisted(run, somebody._replace(gun=somebody.gun._replace(id=run.new_id())), "")
    run.set_attack(InPlay(run.new_id(), shooter.id))
    targets = tuple(
        Target(id_of(run, it.target), fields_at(game.record, it, "shooter", "gun") if at else {})
        for at, it in enumerate(record.attacks)
    )
    run.set_attack(run.fight.attack._replace(targets=targets))
    # A later attack on a target starts out like the first, so it differs only the second time.
    for _ in range(1 + (len({it.who for it in targets}) < len(targets))):
        keep(run, record_of(run.fight), record)
    refit(run, board_of(run.fight).result)
    return run.fight


_openings: dict[str, Fight] = {}


def opening_fight(game: AnyRuleset) -> Fight:
    """Return a first visit's attack as a fight."""
    if game.name not in _openings:
        _openings[game.name] = open_fight(game, read(game.record, game.opening, Report()))
    return _openings[game.name]


def both_halves(game: AnyRuleset, shooter: Fighter, target: Fighter) -> Fighter:
    """Return one fighter who shoots as one does, and is hit as another is."""
    own = changed_values(figures.nobody(game).defence, shooter.defence, "defence.")
    both = shooter._replace(defence=target.defence, stance=target.stance)
    return figures.unhurt(game, figures.with_figures(game, both, own))


def sample_fighter(game: AnyRuleset, name: str, *, is_player: bool = False) -> Fighter:
    """Return a fighter with the opening figures, for the table to look over."""
    opening = opening_fight(game)
    both = both_halves(game, opening.shooter, opening.targets[0])
    return both._replace(name=name, is_player=is_player)
