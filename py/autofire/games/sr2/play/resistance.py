"""The target's side: resistance and knockdown, reported, rolled or typed."""

from collections.abc import Iterator

from autofire.core.document import with_value
from autofire.core.reading import without
from autofire.games.sr2.play.board import Sr2State, in_play, show, stage
from autofire.games.sr2.play.fight import awaits_wound
from autofire.games.sr2.rules.dice import is_unfinished, roll_die
from autofire.games.sr2.rules.karma import kept_by_reroll
from autofire.games.sr2.rules.phase import Defence
from autofire.games.sr2.rules.resolution import Volley
from autofire.play.keypad import finish_typing

_PROMPTS = {"body_dice": "Body", "pool_dice": "pool", "knockdown_dice": "knockdown"}
BEFORE_KARMA = {"body_dice": "body_before_karma", "pool_dice": "pool_before_karma"}


def with_defence(state: Sr2State, attack: str, **fields: object) -> Sr2State:
    document = state.document
    for name, value in fields.items():
        document = with_value(document, f"attacks.{attack}.defence.{name}", value)
    return show(state, document).with_view(active=int(attack), held="")


def _go_on(state: Sr2State) -> Sr2State:
    return state.with_view(keypad="", drawer="").with_cue(focus="primary")


def skipped_key(attack: int) -> str:
    return f"attacks.{attack}.skipped"


def skip(state: Sr2State) -> Sr2State:
    """Leave the target's rolls to the table."""
    return _go_on(state.with_view(opened=state.view.opened | {skipped_key(state.view.active)}))


def is_resisting(state: Sr2State, attack: int) -> bool:
    """Say whether the target has yet to resist a hit, or to keep their feet."""
    threat, resisted, *_ = state.result.volleys[attack].aftermath
    is_open = not resisted or bool(resisted.knockdown and not resisted.knockdown.effect)
    is_skipped = skipped_key(attack) in state.view.opened and not awaits_wound(state, attack)
    return bool(threat) and is_open and not is_skipped and stage(state, attack) == "over"


def report(state: Sr2State, attack: str, count: str) -> Sr2State:
    """Record what a player rolled at the table: a count of successes, or "clean"."""
    if count == "clean":
        volley = state.result.volleys[int(attack)]
        threat, pool = volley.aftermath.threat, volley.attack.defence.pool
        # A fight keeps count of the pool, and that many successes took at least that many dice.
        spent = {"pool": max(pool, threat.against + 1)} if threat and state.shooter else {}
        return _go_on(with_defence(state, attack, clean_miss=True, **spent))
    return _go_on(with_defence(state, attack, successes=int(count)))


def report_knockdown(state: Sr2State, attack: str, count: str) -> Sr2State:
    return _go_on(with_defence(state, attack, knockdown_successes=int(count)))


def clear_resistance(state: Sr2State, attack: str) -> Sr2State:
    path = f"attacks.{attack}.defence"
    state = state.with_view(opened=state.view.opened - {skipped_key(int(attack))})
    defence = without(Defence, state.document["attacks"][int(attack)].get("defence", {}), ["roll"])
    return _go_on(show(state, with_value(state.document, path, defence))).offer_undo(
        "change of resistance"
    )


def rolls_due(volley: Volley) -> dict[str, int]:
    """Return the number of dice in each roll that the target has yet to make."""
    defence, resisted = volley.attack.defence, volley.aftermath.resisted
    if resisted:
        waiting = resisted.knockdown and not resisted.knockdown.effect
        return {"knockdown_dice": defence.body} if waiting and defence.body else {}
    counts = {"body_dice": defence.body, "pool_dice": defence.extra}
    return {
        name: max(0, count - len(_kept(volley, name)))
        for name, count in counts.items()
        if count and getattr(defence, name) is None
    }


def _kept(volley: Volley, name: str) -> list[int]:
    """Return the dice of a roll that a Karma reroll has left on the table."""
    threat = volley.aftermath.threat
    if not threat or name not in BEFORE_KARMA:
        return []
    return kept_by_reroll(getattr(volley.attack.defence, BEFORE_KARMA[name]), threat.tn)


def roll(state: Sr2State, attack: str) -> Sr2State:
    """Roll all that is due, and then the knockdown that it may lead to."""
    while due := rolls_due(volley := state.result.volleys[int(attack)]):
        dice = {
            name: [*_kept(volley, name), *(roll_die(state.roller) for _ in range(count))]
            for name, count in due.items()
        }
        state = with_defence(state, attack, **dice)
    return _go_on(state)


def open_keypad(state: Sr2State, attack: str) -> Sr2State:
    state = state.with_view(active=int(attack), held="")
    due = next(iter(rolls_due(in_play(state))), "")
    return state.with_view(keypad=due, keys=(), drawer="").with_cue(focus="keypad")


def _read_keys(state: Sr2State) -> tuple[list[int], int, int | None]:
    """Return the dice so far, how many are left to type, and the 6 to roll again, if any."""
    volley = in_play(state)
    threat, resisted = volley.aftermath.threat, volley.aftermath.resisted
    tn = resisted.knockdown.tn if resisted and resisted.knockdown else threat.tn if threat else 0
    dice: list[int] = []
    left, six = rolls_due(volley).get(state.view.keypad, 0), None
    for face in state.view.keys:
        if not face:
            left = 0
        elif left:
            dice.append(face)
            left -= 1
        elif six is not None:
            dice[six] += face
        short = [(die, at) for at, die in enumerate(dice) if is_unfinished(die) and die < tn]
        six = min(short)[1] if short and not left else None
    return dice, left, six


def _label(defence: Defence, name: str) -> str:
    return "Threat" if name == "pool_dice" and defence.threat else _PROMPTS[name]


def ask_for_reroll(so_far: int) -> str:
    if so_far == 6:
        return "Roll the 6 again. What came up?"
    return f"{so_far} so far: roll that 6 again."


def prompt(state: Sr2State) -> tuple[str, bool]:
    """Return what the keypad asks, and whether dice are still to come."""
    dice, left, six = _read_keys(state)
    if six is not None:
        return ask_for_reroll(dice[six]), False
    so_far = f": {' '.join(map(str, dice))}" if dice else ""
    label = _label(in_play(state).attack.defence, state.view.keypad)
    return f"Their {label} dice, {left} to go{so_far}", True


def key(state: Sr2State, face: int) -> Sr2State:
    """Take a face, or 0 for "the rest missed". A roll goes into the document once it is whole."""
    if state.view.keypad not in rolls_due(in_play(state)):
        finished = finish_typing(state, state.view.keypad)
        return finished.with_cue(refused="keypad", say="All the dice are in.")
    state = state.with_view(keys=(*state.view.keys, face))
    dice, left, six = _read_keys(state)
    if left or six is not None:
        return state
    attack, dice = str(state.view.active), [*_kept(in_play(state), state.view.keypad), *dice]
    typed = with_defence(state, attack, typed=True, **{state.view.keypad: dice})
    if in_play(typed).aftermath.resisted:
        return finish_typing(typed, state.view.keypad)
    return open_keypad(typed, attack)


def erase(state: Sr2State) -> Sr2State:
    """A roll that was whole comes out of the document again."""
    if not state.view.keypad:
        return state
    unrolled = with_defence(state, str(state.view.active), **{state.view.keypad: None})
    return unrolled.with_view(keys=state.view.keys[:-1])


def dice_of(defence: Defence) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Yield each of a target's rolls with its name, those that Karma replaced included."""
    for name in _PROMPTS:
        label = _label(defence, name)
        earlier = getattr(defence, BEFORE_KARMA[name]) if name in BEFORE_KARMA else ()
        for at, dice in enumerate((*earlier, getattr(defence, name))):
            # A reported count leaves an empty roll behind.
            if dice or (dice is not None and at == len(earlier)):
                yield f"{label} with Karma" if at else label, dice
