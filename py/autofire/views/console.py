"""The foot of the page: what to do next, and the one bright button, which is the policy's."""

from typing import NamedTuple

from autofire.core.rolls import Ask, is_rolled
from autofire.core.words import counted
from autofire.fight import commands as do
from autofire.fight.aiming import is_rolled_at
from autofire.fight.asks import first_owed, is_over, named
from autofire.fight.firing import Bar
from autofire.fight.order import is_decided
from autofire.fight.policy import Halt, go_on, move_on, what_next
from autofire.play.keypad import asked_now
from autofire.play.presses import move_for
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.contract import Drawer, Views
from autofire.views.controls import field_at
from autofire.views.html import Html, Node, classes
from autofire.views.icons import icon
from autofire.views.keypad import draw_keypad, keypad_prompt
from autofire.views.parts import UNDO, action, quiet


class Console(NamedTuple):
    hint: Node
    actions: Node  # exactly one is primary
    aside: Node = None  # beside the hint
    answers: Node = None  # a row of results to report, for real dice
    asks: bool = False  # something must be settled before any dice
    names_go: bool = False  # the hint says whose go it is


_END = "End the fight…", "show ending"
_BACK = "Back to the fight", "to-the-table"


def console_of(state: State, views: Views[State], drawer: Drawer | None = None) -> Console:
    if state.view.keypad.is_open and (typing := asked_now(state)):
        return _keypad_console(state, typing)
    stage = drawer and drawer.stage
    if own := next((it for it in state.shown.asks if stage and it.stage == stage), None):
        own = named(state.fight, own)
        return _asking(state, views, own, do.Roll(own.id))
    command, cause, ask, bar = what_next(state.fight, state.view.active)
    if cause == "owed" and ask:
        return _owed(state, ask, command)
    if cause == "initiative":
        return _initiative(state, command)
    if bar:
        return _barred(state, views, bar, command)
    console = _asking(state, views, ask, command) if ask else _over(state, views, command)
    if is_rolled(state.record) or state.fight.is_one_off:
        return console
    onward = quiet(_words(state, views, step := move_on(state.fight)), step)
    return console._replace(aside=console.aside or onward, names_go=state.fight.has_order)


def _words(state: State, views: Views[State], command: do.Command) -> str:
    fight = state.fight
    match command:
        case do.Finish(_, ends_go):
            return "Fire again" if fight.has_order and not ends_go else "Finish"
        case do.AddTarget(_, who):
            return "Fire again" if who else "New target" if fight.targets else "Add a target"
        case do.NextTurn():
            return views.next_turn if fight.is_one_off else f"Next {fight.turn_word}"
        case do.Recover(_, name):
            return next(
                it.kind.remedy.label
                for it in fight.shooter.conditions
                if it.id == name and it.kind.remedy
            )
        case do.Reload():
            return "Reload"
    return "End go"


def _way_on(state: State, halt: Halt) -> Html:
    """Return the bright button for what only the table can do."""
    is_listed = halt.who and state.fight.fighters[halt.who].is_listed
    match halt.cause:
        case "decided":
            return _primary(*_END)
        case "no foes":
            return _primary("Add foes", "editor new foe")
        case "all down":
            return (
                _primary("Heal…", f"editor open {halt.who}")
                if is_listed
                else _primary("Start afresh", do.NewFight())
            )
    is_on_board = halt.path.startswith("attacks.")
    move = f"drawer target then go-to {halt.path}" if is_on_board else f"go-to {halt.path}"
    move = f"editor open {halt.who}" if state.fight.owed and not is_rolled(state.record) else move
    return _primary(
        f"Give {'their' if is_on_board else 'the'} {field_at(state, halt.path).label}", move
    )


def _primary(words: str, move: str | do.Command, sign: str = "") -> Html:
    return action((bool(sign) and icon(sign), h.span[words]), move, primary=True)


def _initiative(state: State, command: do.Command | Halt) -> Console:
    start = do.StartTurn(state.fight.turn)
    if isinstance(command, Halt):
        ways = action("Roll initiative", start), _way_on(state, command)
        return Console(command.why, ways, quiet("Type theirs", "drawer initiative"), asks=True)
    hint = h.b[f"Turn {state.fight.turn}"], h.small["Players may type their own totals first."]
    typed = action((icon("keys"), "Type theirs"), "drawer initiative", keypad=True)
    return Console(hint, (typed, _primary("Roll initiative", command, "die")), asks=True)


def _barred(state: State, views: Views[State], bar: Bar, command: do.Command | Halt) -> Console:
    fight, onward = state.fight, move_on(state.fight)
    bright = (
        _way_on(state, command)
        if isinstance(command, Halt)
        else _primary(_words(state, views, command), command)
    )
    anyway = bar.can_be_overruled and action("Fire anyway", do.FireAnyway(fight.attack.id))
    aside = (
        is_decided(fight) and quiet(*_END)
        if command == onward
        else quiet(_words(state, views, onward), onward)
    )
    return Console(
        bar.why, (not fight.is_one_off and _other_button(state), anyway, bright), aside, asks=True
    )


def _other_button(state: State) -> Html:
    """Return the button for another target, or in a fight for all that a go can be spent on."""
    if not state.fight.is_one_off:
        return action("Other…", "drawer go")
    words = icon("plus"), h.span(cls="unseen")["Add a "], "Target"
    return action(words, do.AddTarget(state.shown.attack))


def _reports(ask: Ask) -> Node:
    buttons = [
        h.button(data_do=move_for(do.Choose(ask.id, at)), data_once=True)[
            (h.small[it.label], " ", h.b[it.effect]) if it.effect else it.label
        ]
        for at, it in enumerate(ask.reports)
    ]
    return buttons and h.div(cls="answers", role="group", aria_label="Their own roll")[buttons]


def _answers(
    state: State, ask: Ask, command: do.Command | Halt, words: str, *, typed: bool = True
) -> Node:
    """Return the buttons that answer an ask: its other ways, the keypad, and the bright one."""
    ways = [(it.label, do.Choose(ask.id, at)) for at, it in enumerate(ask.ways, len(ask.reports))]
    others = [action(*way) for way in ways if way[1] != command]
    if isinstance(command, Halt):
        return others, _way_on(state, command)
    if not isinstance(command, do.Roll):
        return others, _primary(ways[-1][0], command)
    whose = "Their dice" if ask.stage == "saves" else "My dice"
    keys = typed and action((icon("keys"), whose), f"type {ask.id}", keypad=True)
    return others, keys, _primary(words, command, "die")


def _roll_words(state: State, ask: Ask, what: str) -> str:
    roller = state.fight.fighters[ask.who]
    is_theirs = (
        ask.stage == "saves" and roller.is_player and roller.is_listed and not ask.is_optional
    )
    return f"Roll for {roller.name}" if is_theirs else f"Roll {what}".strip()


def _owed(state: State, ask: Ask, command: do.Command | Halt) -> Console:
    alike = first_owed(state.fight)
    name = state.fight.fighters[ask.who].name or "The shooter"
    name = f"Each of {len(alike)} foes" if alike[1:] else name
    skip = bool(ask.skip) and action(ask.skip, do.Skip(ask.id))
    actions = skip, _answers(state, ask, command, _roll_words(state, ask, ""), typed=not alike[1:])
    return Console(
        h.span[h.b[name], f" {ask.title}."],
        actions,
        None,
        not alike[1:] and _reports(ask),
        asks=True,
    )


def _usual_words(state: State, ask: Ask) -> str:
    if ask.stage == "attack":
        return "the rest" if is_rolled(state.record) else "to hit"
    checks = {it.path for it in state.shown.asks if it.stage == "check"}
    return counted(len(checks), "check") if ask.stage == "check" else ask.stage


def _asking(state: State, views: Views[State], ask: Ask, command: do.Command | Halt) -> Console:
    fight, active = state.fight, state.view.active
    is_elsewhere = state.rules.rolls_apart and ask.attack not in (None, active)
    hint, aside, first = views.status(state, None if is_elsewhere else ask)
    name = state.target_name(ask.attack or 0) if is_elsewhere else ""
    if is_elsewhere and (ask.stage != "attack" or is_rolled_at(fight, active)):
        # Nothing is placed or resisted out of sight.
        onward = action(
            (h.span[f"Next: {name}"], icon("next")), f"activate {ask.attack}", primary=True
        )
        return Console(hint, onward, aside)
    is_begun = ask.stage == "attack" and bool(ask.before) and ask.adds_to is None
    words = _roll_words(
        state, ask, "the rest" if is_begun else ask.what or _usual_words(state, ask)
    )
    words = f"Roll: {name}" if is_elsewhere else words
    if first is not None and first is not False:
        pass
    elif is_begun and ask.rest:
        first = action(ask.rest.label, do.Choose(ask.id, len(ask.choices) - 1))
    elif ask.skip:
        first = action(ask.skip, do.Skip(ask.id))
    elif ask.is_optional and is_over(fight):
        first = action("Finish", go_on(fight, active))
    elif ask.stage in ("aim", "attack") and (
        is_elsewhere or not is_rolled_at(fight, active)
        if state.rules.rolls_apart
        else not is_rolled(state.record)
    ):
        first = _other_button(state)
    elif ask.stage == "damage" and fight.is_one_off and not state.view.keypad.is_finished:
        first = action("Start over", "discard")
    # Beside a roster there is no room for results that need not be given, nor in a low frame.
    reports = not (state.host.slim or (ask.is_optional and state.has_roster)) and _reports(ask)
    return Console(hint, (first, _answers(state, ask, command, words)), aside, reports)


def _over(state: State, views: Views[State], command: do.Command | Halt) -> Console:
    """Return the console of an attack with nothing left to roll. The policy's way stands last."""
    fight, attack, active = state.fight, state.shown.attack, state.view.active
    # A roll that has no dice to roll can still be reported.
    ask = next(
        (named(fight, it) for it in state.shown.asks if it.attack == active and it.reports), None
    )
    hint, aside, first = views.status(state, ask)
    ways: list[do.Command] = [do.Finish(attack, ends_go=fight.has_order)]
    if fight.has_order and state.rules.can_go_on(state.result):
        ways.insert(0, do.Finish(attack))
    if fight.is_one_off:
        ways = [do.NextTurn(fight.turn)]
        if state.rules.rolls_apart:
            ways += [do.AddTarget(attack), do.AddTarget(attack, fight.targets[active].id)]
        elif is_rolled(state.record) and fight.targets:
            first = first or (
                action("Start over", "discard"),
                action("New target", do.FreshTarget(attack, active)),
            )
    elif not is_rolled(state.record):
        first = first or _other_button(state)
    assert not isinstance(command, Halt)
    others = [
        action(_words(state, views, it), it)
        for it in ways
        if it != command and state.rules.rounds_spent(state.result)
    ]
    bright = _primary(_words(state, views, command), command)
    if state.table and not state.has_roster and not state.view.example:
        others, bright = [], _primary(*_BACK)
    return Console(
        hint, (first, others, bright), aside, ask and not state.host.slim and _reports(ask)
    )


def _keypad_console(state: State, ask: Ask) -> Console:
    rest = action("Roll the rest", do.Roll(ask.id), primary=not ask.is_total)
    if ask.is_total:
        actions: Node = (
            not state.view.keypad.is_counting and rest,
            action("Enter", "enter", primary=True),
        )
    elif ask.rest:
        actions = action(ask.rest.label, do.Choose(ask.id, len(ask.choices) - 1), primary=True)
    elif ask.adds_to is not None:
        actions = action(ask.skip, do.Skip(ask.id), primary=True)
    else:
        actions = ask.instead and action("Count of hits", f"type {ask.instead.id}"), rest
    return Console(keypad_prompt(state), actions, None, ask.is_optional and _reports(ask))


def draw_console(state: State, console: Console, sides: int) -> Node:
    view, cue = state.view, state.cue
    # The answer to a tap takes the line; a roll is plain to see, and is only spoken.
    said = cue.say if cue.refused or cue.ripple is None else ""
    # What the last move said must not hide a question, or whose go it is.
    keeps_hint = console.asks or ((console.names_go or view.keypad.is_open) and not cue.refused)
    hint = h.p(id="hint", cls=classes(wrong=cue.refused))[
        said and keeps_hint and h.small(cls="said")[said],
        console.hint if keeps_hint else said or console.hint,
    ]
    if view.keypad.batch:
        return console.answers, draw_keypad(state, hint, console.actions, sides)
    # In a fight the bar has Undo.
    offers_undo = view.undo and not state.has_roster and (said or not console.aside)
    aside = quiet(*cue.other_way) if cue.other_way else UNDO if offers_undo else console.aside
    return (
        h.div(cls=classes("status", asking=console.asks))[hint, aside],
        console.answers,
        h.div(cls="actions")[console.actions],
    )
