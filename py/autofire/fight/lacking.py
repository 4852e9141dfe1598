"""Figures that nobody gave. None decides a result: each is asked for when it is first needed."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from autofire.core.attributes import changed_values, remembered, remembered_by_identity
from autofire.core.rolls import STAGES, Ask, Stage
from autofire.fight.board import board_of
from autofire.fight.contract import AnyRuleset
from autofire.fight.fighter import Effect, Fighter, Owed, RollKind, name_of_gun
from autofire.fight.figures import blade_skill, entry_of, figure_at, is_given, not_given, paths_in
from autofire.fight.keeping import opening_fight
from autofire.fight.model import Fight, Refused
from autofire.fight.order import has_goes, yet_to_roll

# Owed by somebody whose deed must wait for the figure that is its `option`.
FIGURE = RollKind("figure", lambda fighter, *_: Effect(fighter), needs=lambda _, it: [it.option])


class Lack(NamedTuple):
    who: str
    path: str
    stage: Stage = "aim"  # of an attack: its rolls from here on wait for the figure
    attack: int | None = None


def first(fight: Fight, fighter: Fighter, paths: Iterable[str]) -> Lack | None:
    """Return the first figure that somebody lacks. A one-off attack stands as it is given."""
    for path in not_given(fight.game, fighter, paths):
        if fighter.is_listed and not _is_answered(fight.game, fighter, path):
            return Lack(fighter.id, path)
    return None


def _is_answered(game: AnyRuleset, fighter: Fighter, path: str) -> bool:
    has_blade = path == "defence.melee_skill" and blade_skill(game, fighter) > 0
    return has_blade or game.is_answered(fighter, path)


def for_initiative(fight: Fight, fighter: Fighter) -> Lack | None:
    if fighter.turn.initiative is not None or fighter.turn.declared is not None:
        return None
    lack = first(fight, fighter, fight.game.initiative_needs)
    return lack if lack and has_goes(fight.game, fighter) else None


def for_order(fight: Fight) -> Lack | None:
    for fighter in yet_to_roll(fight):
        if lack := for_initiative(fight, fighter):
            return lack
    return None


def for_owed(fight: Fight, owed: Owed) -> Lack | None:
    fighter = fight.fighters[owed.who]
    return first(fight, fighter, owed.kind.needs(fighter, owed))


@remembered_by_identity
def for_attack(fight: Fight) -> list[Lack]:
    """Return all that the attack in play lacks, as far as it has come."""
    found, attack = [], fight.attack
    for stage, at, paths in fight.game.needs(board_of(fight).result):
        who = attack.shooter if at is None else attack.targets[at].who
        if lack := first(fight, fight.fighters[who], paths):
            found.append(Lack(lack.who, lack.path, stage, at))
    return found


def before(fight: Fight, ask: Ask | None) -> Lack | None:
    """Return what must be given before one of the attack's asks, or with none before its end."""
    if ask and ask.stage in ("check", "spare"):
        return None
    for lack in for_attack(fight):
        is_apart = ask and fight.rolls_apart and lack.attack not in (None, ask.attack)
        if not ask or (STAGES[lack.stage] <= STAGES[ask.stage] and not is_apart):
            return lack
    return None


def label_of(fight: Fight, lack: Lack) -> str:
    return entry_of(fight.game.record, lack.path).as_field.label


def check(fight: Fight, lack: Lack | None) -> None:
    """Raise Refused if a figure is lacking."""
    if lack:
        raise Refused(f"Give {fight.fighters[lack.who].name}’s {label_of(fight, lack)} first.")


def ordinary(fight: Fight, lack: Lack) -> Any:
    """Return our own figure for an ordinary person."""
    return entry_of(fight.game.record, lack.path).ordinary


def alike(fight: Fight, lack: Lack) -> list[Fighter]:
    """Return all whom one answer serves: the foes who have the same figures and guns."""
    game, asked = fight.game, fight.fighters[lack.who]
    paths = [it for it in paths_in(game.record) if entry_of(game.record, it).ordinary is not None]

    def make(fighter: Fighter) -> object:
        figures = [is_given(game, fighter, it) and [figure_at(game, fighter, it)] for it in paths]
        guns = [name_of_gun(it.weapon) for it in (fighter.gun, *fighter.put_away)]
        return fighter.is_player and fighter.id, figures, guns

    wanted = make(asked)
    return [it for it in fight.listed if make(it) == wanted]


@remembered
def is_sample(game: AnyRuleset, defence: object) -> bool:
    """Say whether a target still has the opening figures, which are ours."""
    ours = opening_fight(game).targets[0].defence
    differing = (entry_of(game.record, it) for it in changed_values(ours, defence, "defence."))
    return all(it.lasts or it.until or it.home == "attack" for it in differing)
