"""The console between attacks: initiative, a roll that is owed, and why nobody may fire."""

from autofire.core.rolls import Ask, is_rolled
from autofire.fight import commands as do
from autofire.fight.asks import first_owed, is_over
from autofire.fight.fighter import Fighter
from autofire.fight.firing import Bar
from autofire.fight.order import fate_after, is_decided, standing_foes
from autofire.fight.policy import Halt, Next, go_on, move_on
from autofire.play.presses import move_for
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.console.parts import (
    END_THE_FIGHT,
    Console,
    bright,
    is_begun,
    other_button,
    primary,
    reports_of,
    roll_words,
    way_on,
    ways_to_answer,
    words_for,
)
from autofire.views.goes import ambush_offer
from autofire.views.parts import (
    Press,
    action,
    answer_button,
    icon,
    numbered,
    quiet,
)
from autofire.views.rehearsal import rehearse_button

_MOST_TARGETS, _MOST_BULLETS = 5, 6


def between_attacks(state: State, step: Next) -> Console:
    if step.bar:
        return _barred(state, step.bar, step.command)
    return _owed(state, step.ask, step.command) if step.ask else _initiative(state, step.command)


def targets_to_fire_at(state: State, step: Next) -> h.Node:
    """Draw a button for each whom a foe might fire at next. It aims and rolls in one press."""
    fight, attack, command = state.fight, state.shown.attack, step.command
    is_first = isinstance(command, do.Roll) and not is_rolled(state.record)
    is_done = fight.has_order and is_rolled(state.record) and is_over(fight)
    is_next = is_done and go_on(fight, 0) == do.Finish(attack, False)
    is_plain = fight.weapon.is_gun and len(fight.targets) == 1 and not state.shooter.is_player
    if not (is_plain and (is_first or is_next)) or state.rules.is_area_fire(state.record):
        return None
    aimed = fight.targets[0]
    falls = is_next and fate_after(state.rules, state.result, 0, aimed)
    standing = [it for it in standing_foes(fight, state.shooter) if not (falls and it is aimed)]
    # On a phone a longer ladder needs the room.
    is_long = not state.host.wide and state.rules.rounds_spent(state.result) > _MOST_BULLETS
    if is_long or not 1 < len(standing) <= _MOST_TARGETS:
        return None

    def button(target: Fighter) -> h.Html:
        move: Press = f"{move_for(do.Aim(attack, target.id))} then roll-to-hit"
        if isinstance(command, do.Roll) and is_first and target is aimed:
            move = command
        return answer_button((h.unseen["Fire at "], numbered(target.name)), move)

    row = h.div(cls="answers fire-at", role="group", aria_label="Aim and roll")
    return row[h.span(cls="lead", aria_hidden="true")["Fire at"], [*map(button, standing)]]


def _initiative(state: State, command: do.Command | Halt) -> Console:
    if isinstance(command, Halt):
        ways = action("Roll initiative", do.StartTurn(state.fight.turn)), way_on(state, command)
        return Console(command.why, ways, quiet("Type totals", "drawer initiative"), asks=True)
    hint = h.b[f"Turn {state.fight.turn}"], h.small["Players may type their own totals first."]
    typed = action((icon("keys"), "Type totals"), "drawer initiative", keypad=True)
    rehearse = not state.host.wide and rehearse_button(state, "Rehearse")
    actions = rehearse, typed, primary("Roll initiative", command, "die")
    return Console(hint, actions, ambush_offer(state), asks=True)


def _barred(state: State, bar: Bar, command: do.Command | Halt) -> Console:
    fight, onward = state.fight, move_on(state.fight)
    anyway = bar.can_be_overruled and action("Fire anyway", do.FireAnyway(fight.attack.id))
    actions = not fight.is_one_off and other_button(state), anyway, bright(state, command)
    if command == onward:
        return Console(bar.why, actions, is_decided(fight) and quiet(*END_THE_FIGHT), asks=True)
    return Console(bar.why, actions, quiet(words_for(state, onward), onward), asks=True)


def _owed(state: State, ask: Ask, command: do.Command | Halt) -> Console:
    alike = first_owed(state.fight)
    name = state.fight.fighters[ask.who].name or "The shooter"
    name = f"Each of {len(alike)} foes" if alike[1:] else name
    skip = ask.skip and action(ask.skip, do.Skip(ask.id))
    words = roll_words(state, ask, "the rest" if is_begun(ask) else "")
    actions = skip, ways_to_answer(state, ask, command, words, typed=not alike[1:])
    hint = h.span[h.b[name], f" {ask.title}."], is_begun(ask) and h.small[ask.prompt]
    return Console(hint, actions, answers=not alike[1:] and reports_of(ask), asks=True)
