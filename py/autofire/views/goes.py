"""A fight's own drawers, and the line-up that stands in for the ladder between attacks."""

from collections.abc import Iterator

from autofire.core.rolls import is_rolled
from autofire.fight import commands as do
from autofire.fight.asks import first_owed
from autofire.fight.board import is_under_way
from autofire.fight.fighter import Fighter
from autofire.fight.figures import figure_at
from autofire.fight.firing import has_won
from autofire.fight.model import SIDES, Fight
from autofire.fight.order import (
    can_ambush,
    can_wait,
    covered_ground,
    has_goes,
    health_of,
    is_last,
    standing_foes,
)
from autofire.fight.policy import Halt, what_next
from autofire.play.presses import typed_totals
from autofire.play.state import CALLING_OUT, State
from autofire.views import html as h
from autofire.views.contract import Drawer
from autofire.views.controls import choice_field, field_at
from autofire.views.parts import OURS, Press, action, icon, numbered, other_guns, quiet
from autofire.views.targets import body

HAZARD = "A fall, or drain"
_FOES_TOTALS = "foes-totals"


def drawers(state: State) -> dict[str, Drawer]:
    return {
        "go": Drawer(f"{state.shooter.name or 'Their'}’s go", (), lambda: _deeds(state)),
        "initiative": Drawer("Initiative totals", (), lambda: _scores(state)),
        "ambush": Drawer("Who springs the ambush?", (), lambda: _ambush(state)),
    }


def ambush_offer(state: State) -> h.Node:
    return can_ambush(state.fight) and quiet("Ambush…", "drawer ambush")


def ways_to_ambush(fight: Fight) -> list[tuple[str, do.Command]]:
    return [(f"The {it} ambush", do.Ambush(it)) for it in SIDES if can_ambush(fight)]


def _ambush(state: State) -> h.Node:
    if not (ways := ways_to_ambush(state.fight)):
        return h.p["An ambush can only open a fight."]
    rule = f"Each of them has one go before the first initiative. {state.rules.ambush_rule} "
    return h.div(cls="deeds")[h.p(cls="fine")[rule, OURS], [action(*way) for way in ways]]


def _deeds(state: State) -> h.Node:
    fight, fighter, attack = state.fight, state.shooter, state.shown.attack
    aimed_at = {it.id for it in fight.targets}
    has_another = not fight.foes_of(fighter) or any(
        it.id not in aimed_at for it in standing_foes(fight, fighter)
    )
    is_gun, count = fight.weapon.is_gun, state.rules.next_count(state.result, state.view.active)
    is_used = is_gun and (fight.weapon.loaded is not None or is_rolled(state.record))
    is_unopened = count and CALLING_OUT not in state.view.opened
    waiting = "Wait into the next turn" if is_last(fight) else "Wait"
    remedies = ((it.kind.remedy, it.id) for it in fighter.conditions)
    ways: list[tuple[str, Press]] = [
        *([("They rolled it", f"drawer go then toggle {CALLING_OUT}")] if is_unopened else []),
        *(
            [("Add a target", do.AddTarget(attack))]
            if has_another and fight.weapon.kind != "melee"
            else []
        ),
        *([(waiting, do.Wait(attack))] if can_wait(fight) else []),
        *([("Reload", do.Reload(attack))] if is_used else []),
        *other_guns(fighter),
        *((remedy.label, do.Recover(attack, it)) for remedy, it in remedies if remedy),
        *ways_in(fight, fighter),
        *((f"{it.name} acts now", do.Act(it.id)) for it in fight.listed if it.turn.is_waiting),
        ("Paste a player’s result", "paste open"),
        (HAZARD, do.Hazard(attack)),
        ("Somebody else acts", "show fight"),
    ]
    return h.div(cls="deeds")[[action(*way) for way in ways]]


def ways_in(fight: Fight, fighter: Fighter) -> list[tuple[str, do.Command]]:
    """Return the ways for a fighter to step onto ground that others cover."""
    grounds = [(bearer, it) for bearer, it in covered_ground(fight) if bearer.id != fighter.id]
    ways: list[tuple[str, do.Command]] = [
        (f"Enter {bearer.name}’s {it.kind.text.lower()}", do.Enter(fighter.id, (it.id,)))
        for bearer, it in grounds
    ]
    overlap = do.Enter(fighter.id, tuple(it.id for _, it in grounds))
    return [*ways, ("Enter where they overlap", overlap)] if grounds[1:] else ways


def _scores(state: State) -> h.Node:
    """Draw a field for each player's own total. One left blank is rolled."""
    able = [it for it in state.fight.listed if has_goes(state.rules, it)]
    able = [it for it in able if not state.rules.why_no_go(it)]
    # Nobody types a foe's, as a rule.
    wanted = [it for it in able if it.is_player or _is_typed_for(state, it)]
    shown = able if _FOES_TOTALS in state.view.opened or not wanted else wanted
    fields = [_totals(state, it) for it in sorted(shown, key=lambda it: not it.is_player)]
    return h.fields[fields], shown != able and h.row[
        quiet("The foes’ too", f"toggle {_FOES_TOTALS}")
    ]


def _is_typed_for(state: State, fighter: Fighter) -> bool:
    command, mistakes = typed_totals(state, fighter.id)
    return bool(mistakes) or command != do.Declare(fighter.id, None, None)


def _totals(state: State, fighter: Fighter) -> Iterator[h.Html]:
    mistakes, turn = typed_totals(state, fighter.id)[1], fighter.turn
    name, score = f"turn.score.{fighter.id}", "" if turn.declared is None else f"{turn.declared:g}"
    yield choice_field(state, name, fighter.name, "rolled", mistakes.get(name, ""), score)
    if path := state.rules.allowance_field:
        name = f"turn.allowance.{fighter.id}"
        label = f"{fighter.name}: {field_at(state, path).label}"
        usual, own = str(figure_at(state.rules, fighter, path)), str(turn.allowance or "")
        yield choice_field(state, name, label, usual, mistakes.get(name, ""), own)


def line_up(state: State, drawer: Drawer | None) -> h.Node:
    """Draw, in place of the next attack, who must answer, who cannot begin, or who has lost."""
    fight = state.fight
    if state.errors or not (fight.owed or state.has_roster) or is_under_way(fight):
        return None
    if drawer and any(it.stage == drawer.stage for it in state.shown.asks):
        return None
    command, cause, *_ = what_next(fight)
    if cause == "owed" or (cause == "figure" and fight.owed):
        shown = [fight.fighters[it.who] for it in first_owed(fight)]
    elif state.view.drawer == "initiative" or (
        cause == "initiative" and isinstance(command, Halt) and command.cause != "decided"
    ):
        shown = [it for it in fight.listed if it.is_player]
    elif has_won(fight) and not fight.attack.is_forced:
        shown = fight.foes_of(fight.shooter)
    else:
        return None
    return h.div(id="line-up")[[_lined_up(state, it) for it in shown]] if shown else None


def _lined_up(state: State, fighter: Fighter) -> h.Html:
    """Draw somebody on their feet, under a white flag, or on the ground."""
    health = health_of(state.rules, fighter)
    has_quit = health.fate == "gave up"
    figure = h.span(cls=h.classes("pose", lying=health.fate and not has_quit))[
        body({}, health.share), has_quit and icon("flag")
    ]
    return h.div[figure, numbered(fighter.name or "The shooter"), h.small[health.words]]
