"""The foot of the page: what to do next, the one bright button, and the keypad for real dice."""

from typing import NamedTuple

from autofire.core.rolls import Ask, Count, is_rolled
from autofire.core.words import counted, sentence
from autofire.fight import commands as do
from autofire.fight.aiming import is_rolled_at
from autofire.fight.asks import first_owed, is_over, named, rolled_with
from autofire.fight.board import as_acting
from autofire.fight.firing import Bar, has_room_for_more
from autofire.fight.model import pair_key
from autofire.fight.order import actions_left, is_decided
from autofire.fight.policy import Halt, go_on, move_on, what_next
from autofire.play.keypad import asked_now, total_so_far
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.contract import Drawer, views_of
from autofire.views.controls import field_at
from autofire.views.goes import ambush_offer
from autofire.views.lacking import question
from autofire.views.notices import BACK
from autofire.views.parts import UNDO, Press, action, answer_button, face, icon, icon_button, quiet


class Console(NamedTuple):
    hint: h.Node
    actions: h.Node  # exactly one is primary
    aside: h.Node = None  # beside the hint
    answers: h.Node = None  # a row of results to report, for real dice
    asks: bool = False  # something must be settled before any dice
    names_go: bool = False  # the hint says whose go it is


_PAGE_ROLLS = "attacks.by-page"
_END = "End the fight…", "show ending"


def console_of(state: State, drawer: Drawer | None) -> Console:
    if state.view.keypad.is_open and (typing := asked_now(state)):
        return _keypad_console(state, typing)
    stage = drawer and drawer.stage
    if own := next((it for it in state.shown.asks if stage and it.stage == stage), None):
        own = named(state.fight, own)
        return _asking(state, own, do.Roll(own.id))
    command, cause, ask, bar = what_next(state.fight, state.view.active)
    count = None if cause in ("owed", "initiative", "bar") else _count(state, ask)
    if isinstance(command, do.Give):
        if count and (waiting := _before_the_page_rolls(state, count)):
            return waiting
        return Console(*question(state, command), asks=True)
    if cause == "owed" and ask:
        return _owed(state, ask, command)
    if cause == "initiative":
        return _initiative(state, command)
    if bar:
        return _barred(state, bar, command)
    console = _asking(state, ask, command) if ask else _over(state, command)
    if count and not console.answers:
        console = _with_count(state, console, count)
    if state.fight.attack.interrupted and not is_rolled(state.record):
        leave = do.Dismiss(state.shown.attack)
        return console._replace(aside=command != leave and quiet(_words(state, leave), leave))
    if is_rolled(state.record) or state.fight.is_one_off:
        return console
    onward = quiet(_words(state, step := move_on(state.fight)), step)
    return console._replace(aside=console.aside or onward, names_go=state.fight.has_order)


def _count(state: State, ask: Ask | None) -> Count | None:
    is_told = any(it.attack.reported.is_given for it in state.result.volleys)
    if not (state.has_roster or is_told or not state.record.weapon.is_gun):
        return None
    from autofire.views import counts  # a one-off attack with a gun never needs it

    return counts.count_on_offer(state, ask)


def _with_count(state: State, console: Console, count: Count, *, is_asked: bool = False) -> Console:
    from autofire.views import counts

    if is_asked or counts.is_asked(state, count):
        go = not is_rolled(state.record) and h.small[go_hint(state)]
        hint = counts.question_for(state, count), go
        return console._replace(hint=hint, answers=counts.count_row(state, count))
    if counts.is_short(count):
        return console._replace(answers=counts.count_row(state, count, has_lead=True))
    return console._replace(actions=(counts.THEY_ROLLED_IT, console.actions))


def _before_the_page_rolls(state: State, count: Count) -> Console | None:
    """Take a player's word. Ask for the figures of their roll only if the page is to make it."""
    fight = state.fight
    roller = fight.targets[count.attack] if count.stage == "parry" else fight.shooter
    if not roller.is_player or _PAGE_ROLLS in state.view.opened:
        return None
    is_unrolled = not is_rolled(state.record)
    roll = _primary(f"Roll for {roller.name}…", f"toggle {_PAGE_ROLLS}", "die")
    onward = is_unrolled and quiet(_words(state, step := move_on(fight)), step)
    actions = is_unrolled and _other_button(state), roll
    return _with_count(state, Console(None, actions, onward), count, is_asked=True)


def go_hint(state: State) -> str:
    """Return what to do next, where a fight changes that."""
    fight, game = state.fight, state.rules
    if fight.is_one_off:
        return ""
    if is_rolled(state.record):
        return "Finish records it." if is_over(fight) else ""
    if fight.attack.interrupted:
        return "Tap whoever is hurt." if fight.weapon.has_area else ""
    shooter, left = as_acting(game, fight.shooter), actions_left(fight)
    pairs = (pair_key(shooter.id, it.id) for it in fight.targets if it.is_listed)
    is_new = fight.weapon.is_ranged and any(it not in fight.ranges for it in pairs)
    warning = game.warning(shooter) or ("Check the range." if is_new else "")
    warning = warning if fight.attack.targets or fight.weapon.is_gun else "Tap who is caught."
    if len(fight.listed) == 1:
        return warning
    cost = game.attack_cost(state.result)
    if left is not None and cost > max(0, left):
        warning = f"This takes {cost}."
    goes_on = left is not None and left <= 0 and not cost
    actions = "the same action goes on" if goes_on else game.actions_in_words(shooter)
    go = ": ".join(filter(None, (f"{shooter.name}’s go", actions)))
    return f"{go}. {warning}".strip()


def _words(state: State, command: do.Command) -> str:
    """Return what a button that gives a command says."""
    fight = state.fight
    match command:
        case do.Finish() if fight.attack.interrupted:
            return "Finish"
        case do.Dismiss():
            return "Never mind"
        case do.StrikeBack():
            return "Strike back"
        case do.AddTarget(_, who) if who and not fight.weapon.is_gun:
            return f"At {fight.fighters[who].name}"
        case do.Finish(_, False) if fight.has_order:
            return "Fire again" if fight.weapon.is_gun else "Attack again"
        case do.Finish() if not (fight.has_order and has_room_for_more(fight)):
            return "Finish"
        case do.AddTarget(_, who):
            return "Fire again" if who else "New target" if fight.targets else "Add a target"
        case do.NextTurn():
            return views_of(state).next_turn if fight.is_one_off else f"Next {fight.turn_word}"
        case do.Recover(_, name):
            remedies = (it.kind.remedy for it in fight.shooter.conditions if it.id == name)
            return next(it.label for it in remedies if it)
        case do.Reload():
            return "Reload"
        case do.TakeUp():
            return "Change weapons"
    return "Next fighter"


def _way_on(state: State, halt: Halt) -> h.Html:
    """Return the bright button for what only the table can do."""
    match halt.cause:
        case "decided":
            return _primary(*_END)
        case "no foes":
            return _primary("Add foes", "editor new foe")
        case "no spares":
            return _primary("Give spares…", f"editor open {halt.who}")
        case "all down" if state.fight.fighters[halt.who].is_listed:
            return _primary("Heal…", f"editor open {halt.who}")
        case "all down":
            return _primary("Start afresh", do.NewFight())
    is_on_board, label = halt.path.startswith("attacks."), field_at(state, halt.path).label
    move = f"drawer target then go-to {halt.path}" if is_on_board else f"go-to {halt.path}"
    move = f"editor open {halt.who}" if state.fight.owed and not is_rolled(state.record) else move
    if ".reported." in halt.path:
        return _primary(f"Type their {label.lower()}", move)
    return _primary(f"Give {'their' if is_on_board else 'the'} {label}", move)


def _bright(state: State, step: do.Command | Halt) -> h.Html:
    return _way_on(state, step) if isinstance(step, Halt) else _primary(_words(state, step), step)


def _primary(words: str, move: Press, sign: str = "") -> h.Html:
    return action((sign and icon(sign), h.span[words]), move, primary=True)


def _initiative(state: State, command: do.Command | Halt) -> Console:
    if isinstance(command, Halt):
        ways = action("Roll initiative", do.StartTurn(state.fight.turn)), _way_on(state, command)
        return Console(command.why, ways, quiet("Type totals", "drawer initiative"), asks=True)
    hint = h.b[f"Turn {state.fight.turn}"], h.small["Players may type their own totals first."]
    typed = action((icon("keys"), "Type totals"), "drawer initiative", keypad=True)
    from autofire.views.rehearsal import rehearse_button  # a one-off attack has none

    rehearse = not state.host.wide and rehearse_button(state, "Rehearse")
    actions = rehearse, typed, _primary("Roll initiative", command, "die")
    return Console(hint, actions, ambush_offer(state), asks=True)


def _barred(state: State, bar: Bar, command: do.Command | Halt) -> Console:
    fight, onward = state.fight, move_on(state.fight)
    anyway = bar.can_be_overruled and action("Fire anyway", do.FireAnyway(fight.attack.id))
    actions = not fight.is_one_off and _other_button(state), anyway, _bright(state, command)
    if command == onward:
        return Console(bar.why, actions, is_decided(fight) and quiet(*_END), asks=True)
    return Console(bar.why, actions, quiet(_words(state, onward), onward), asks=True)


def _other_button(state: State) -> h.Html:
    """Return the button for another target, or in a fight for all that a go can be spent on."""
    if not state.fight.is_one_off:
        return action("Other…", "drawer go")
    if state.fight.weapon.kind == "melee":
        return h.Html("")
    words = icon("plus"), h.unseen["Add a "], "Target"
    return action(words, do.AddTarget(state.shown.attack))


def _reports(ask: Ask) -> h.Node:
    buttons = [
        answer_button(
            (h.small[it.label], " ", h.b[it.effect]) if it.effect else it.label,
            do.Choose(ask.id, at),
        )
        for at, it in enumerate(ask.reports)
    ]
    return buttons and h.div(cls="answers", role="group", aria_label="Their own roll")[buttons]


def _answers(
    state: State, ask: Ask, command: do.Command | Halt, words: str, *, typed: bool = True
) -> h.Node:
    """Return the buttons that answer an ask: its other ways, the keypad, and the bright one."""
    ways = [(it.label, do.Choose(ask.id, at)) for at, it in enumerate(ask.ways, len(ask.reports))]
    others = [action(*way) for way in ways if way[1] != command]
    if isinstance(command, Halt):
        return others, _way_on(state, command)
    if not ask.path:
        return others, _primary(ways[-1][0], command)
    roller = state.fight.fighters[ask.who]
    is_theirs = ask.stage in ("parry", "saves") or (roller.is_player and roller.is_listed)
    whose = "Their dice" if is_theirs else "My dice"
    keys = typed and action((icon("keys"), whose), f"type {ask.id}", keypad=True)
    words = words if isinstance(command, do.Roll) else ways[-1][0]
    if state.fight.weapon.has_area and ask.stage == "saves" and ask.attack is not None:
        resisting = len({it.attack for it in rolled_with(state.fight, ask)})
        words = {0: words, 1: words, 2: "Roll for both"}.get(resisting, f"Roll for all {resisting}")
    return others, keys, _primary(words, command, "die")


def _roll_words(state: State, ask: Ask, what: str) -> str:
    roller = state.fight.fighters[ask.who]
    is_theirs = ask.stage in ("parry", "saves") and roller.is_player and roller.is_listed
    if is_theirs and not (ask.is_optional or _is_begun(ask)):
        return f"Roll for {roller.name}"
    return f"Roll {what}".strip()


def _owed(state: State, ask: Ask, command: do.Command | Halt) -> Console:
    alike = first_owed(state.fight)
    name = state.fight.fighters[ask.who].name or "The shooter"
    name = f"Each of {len(alike)} foes" if alike[1:] else name
    skip = ask.skip and action(ask.skip, do.Skip(ask.id))
    words = _roll_words(state, ask, "the rest" if _is_begun(ask) else "")
    actions = skip, _answers(state, ask, command, words, typed=not alike[1:])
    hint = h.span[h.b[name], f" {ask.title}."], _is_begun(ask) and h.small[ask.prompt]
    return Console(hint, actions, answers=not alike[1:] and _reports(ask), asks=True)


def _is_begun(ask: Ask) -> bool:
    return bool(ask.before) and ask.adds_to is None and (ask.stage == "attack" or bool(ask.rest))


def _what_rolls(state: State, ask: Ask) -> str:
    if _is_begun(ask):
        return "the rest"
    if ask.stage == "attack":
        return ask.what or ("the rest" if is_rolled(state.record) else "to hit")
    checks = {it.path for it in state.shown.asks if it.stage == "check"}
    return ask.what or (counted(len(checks), "check") if ask.stage == "check" else ask.stage)


def _asking(state: State, ask: Ask, command: do.Command | Halt) -> Console:
    is_elsewhere = state.fight.rolls_apart and ask.attack not in (None, state.view.active)
    hint, aside, first = views_of(state).status(state, None if is_elsewhere else ask)
    name = state.target_name(ask.attack or 0) if is_elsewhere else ""
    if is_elsewhere and (ask.stage != "attack" or is_rolled_at(state.fight, state.view.active)):
        # Nothing is placed or resisted out of sight.
        onward = h.span[f"Next: {name}"], icon("next")
        return Console(hint, action(onward, f"activate {ask.attack}", primary=True), aside)
    if ask.stage == "saves" and _is_begun(ask):
        hint = h.b[sentence(ask.title)], h.small[ask.prompt]
    words = f"Roll: {name}" if is_elsewhere else _roll_words(state, ask, _what_rolls(state, ask))
    if first is None:
        first = _first_button(state, ask)
    # Beside a roster there is no room for results that need not be given, nor in a low frame.
    reports = not (state.host.slim or (ask.is_optional and state.has_roster)) and _reports(ask)
    return Console(hint, (first, _answers(state, ask, command, words)), aside, reports)


def _first_button(state: State, ask: Ask) -> h.Node:
    """Return the button that stands before an ask's answers, where the game gives none."""
    fight, active = state.fight, state.view.active
    if _is_begun(ask) and ask.rest:
        return action(ask.rest.label, do.Choose(ask.id, len(ask.choices) - 1))
    if ask.skip:
        return action(ask.skip, do.Skip(ask.id))
    if ask.is_optional and is_over(fight):
        return action("Finish", go_on(fight, active))
    if ask.stage in ("aim", "attack"):
        rolled = is_rolled_at(fight, active) if state.fight.rolls_apart else is_rolled(state.record)
        return not (rolled or fight.attack.interrupted) and _other_button(state)
    can_discard = ask.stage == "damage" and fight.is_one_off and not state.view.keypad.is_finished
    return can_discard and action("Start over", "discard")


def _over(state: State, command: do.Command | Halt) -> Console:
    """Return the console of an attack with nothing left to roll. The policy's way stands last."""
    fight, attack, active = state.fight, state.shown.attack, state.view.active
    # A roll that has no dice to roll can still be reported.
    reportable = (it for it in state.shown.asks if it.attack == active and it.reports)
    ask = next((named(fight, it) for it in reportable), None)
    hint, aside, first = views_of(state).status(state, ask)
    ways: list[do.Command] = [do.Finish(attack, ends_go=fight.has_order)]
    if fight.has_order and state.rules.can_go_on(state.result):
        ways.insert(0, do.Finish(attack))
    if fight.attack.interrupted or not (fight.attack.targets or fight.weapon.is_gun):
        ways, first = [], not fight.attack.interrupted and _other_button(state)
    elif fight.is_one_off:
        ways = [do.NextTurn(fight.turn)]
        if state.fight.rolls_apart:
            ways += [do.AddTarget(attack), do.AddTarget(attack, fight.targets[active].id)]
        elif is_rolled(state.record) and fight.targets:
            fresh = action("New target", do.FreshTarget(attack, active))
            first = first or (action("Start over", "discard"), fresh)
    elif not is_rolled(state.record):
        first = first or _other_button(state)
    has_fired = state.rules.rounds_spent(state.result)
    others = [action(_words(state, it), it) for it in ways if has_fired and it != command]
    bright = _bright(state, command)
    if state.table and not state.has_roster and not state.view.example:
        others, bright = [], _primary(*BACK)
    reports = ask and not state.host.slim and _reports(ask)
    return Console(hint, (first, others, bright), aside, reports)


def _keypad_console(state: State, ask: Ask) -> Console:
    rest = action("Roll the rest", do.Roll(ask.id), primary=not ask.is_total)
    if ask.is_total:
        enter = action("Enter", "enter", primary=True)
        actions: h.Node = not state.view.keypad.is_counting and rest, enter
    elif ask.rest:
        actions = action(ask.rest.label, do.Choose(ask.id, len(ask.choices) - 1), primary=True)
    elif ask.adds_to is not None:
        actions = action(ask.skip, do.Skip(ask.id), primary=True)
    else:
        actions = ask.instead and action("Count of hits", f"type {ask.instead.id}"), rest
    answers = ask.is_optional and _reports(ask)
    if doubt := state.view.keypad.doubt:
        ways = {f"One die: {doubt}": doubt, f"Two: {' and '.join(doubt)}": " ".join(doubt)}
        buttons = [answer_button(words, f"dice {dice}") for words, dice in ways.items()]
        answers = h.div(cls="answers")[buttons]
    return Console(keypad_prompt(state), actions, answers=answers)


def draw_console(state: State, drawer: Drawer | None) -> h.Node:
    if state.errors:
        return _mend(state)
    view, cue, console = state.view, state.cue, console_of(state, drawer)
    # The answer to a tap takes the line; a roll is plain to see, and is only spoken.
    said = cue.say if cue.refused or cue.ripple is None else ""
    # What the last move said must not hide a question, or whose go it is.
    is_wanted = console.names_go or view.keypad.is_open or state.fight.attack.interrupted
    keeps_hint = console.asks or bool(is_wanted and not cue.refused)
    hint = h.p(id="hint", cls=h.classes(wrong=cue.refused))[
        said and keeps_hint and h.small(cls="said")[said],
        console.hint if keeps_hint else said or console.hint,
    ]
    if view.keypad.batch:
        # Above the keys, which must not move: Karma or a soak is wanted just as the last die is in.
        more = view.keypad.is_finished and h.markup(console.aside)
        offers = more and h.div(cls="status offers")[h.Html(more)]
        return offers, console.answers, _keypad(state, hint, console.actions)
    # In a fight the bar has Undo.
    offers_undo = view.undo and not state.has_roster and (said or not console.aside)
    aside = quiet(*cue.other_way) if cue.other_way else UNDO if offers_undo else console.aside
    status = h.div(cls=h.classes("status", asking=console.asks))[hint, aside]
    return status, console.answers, h.actions[console.actions]


def keypad_prompt(state: State) -> str:
    """Return what the keypad asks, or "" while it is closed."""
    if not (ask := state.view.keypad.is_open and asked_now(state)):
        return ""
    if ask.explodes:
        return ask.prompt
    is_own = ask.id.startswith(state.shown.attack)
    several = len(state.result.volleys) > 1 and ask.attack is not None
    whose = f"{state.target_name(state.view.active)}. " if several and is_own else ""
    if not ask.is_total:
        return f"{whose}{ask.prompt} (d{ask.sides})"
    so_far = "__" if total_so_far(state) is None else total_so_far(state)
    what = f"total of {ask.dice}" if ask.dice else f"{ask.least} to {ask.most}"
    return f"{whose}{ask.prompt} ({what}):\N{NO-BREAK SPACE}{so_far}"


def _keypad(state: State, hint: h.Node, actions: h.Node) -> h.Node:
    field = h.input_(
        id="keypad",
        name="keypad",
        type="text",
        value=state.view.keypad.text,
        placeholder="or type",
        aria_label="Type or paste the roll",
        aria_describedby="hint",
        autocomplete="off",
    )
    erase = h.button(cls="action erase", data_do="erase", aria_label="Erase")[icon("erase")]
    status = h.div(cls="status")[hint, field, icon_button("close", "Close the keypad", "close")]
    return status, _keys(state), h.actions[erase, actions]


def _keys(state: State) -> h.Html:
    """Draw the keys. Each keeps its place whatever is asked, so that none moves under a finger."""
    ask, sides = asked_now(state), views_of(state).sides
    is_total = bool(ask and ask.is_total)
    most = ask.sides if ask and not is_total else sides
    keys = [
        h.button(id=f"key-{value}", cls="key", data_do=f"key {value}", disabled=value > most)[
            face(value % 10 if is_total else value, pips=sides == 6)
        ]
        for value in range(1, sides + 1)
    ]
    cls = h.classes("keys", finished=state.view.keypad.is_finished)
    return h.div(id="keys", cls=cls, role="group", aria_label="Your dice", data_arrows=True)[keys]


def first_error(state: State) -> str:
    path = state.errors[0].path
    return field_at(state, path).label if path else "The attack"


def _mend(state: State) -> h.Node:
    status = h.div(cls="status")[h.p(id="hint", cls="wrong")[state.errors[0].message]]
    return status, h.actions[action(f"Mend “{first_error(state)}”", "mend", primary=True)]
