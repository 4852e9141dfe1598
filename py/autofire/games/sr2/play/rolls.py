"""Dice as they come onto the board, are taken back, or are rerolled with Karma."""

from typing import cast

from autofire.core.document import Document, value_at, values_at
from autofire.core.reading import without
from autofire.core.rolls import Stage, is_typed
from autofire.fight import commands as do
from autofire.fight.asks import named
from autofire.games.sr2.fight.attacks import REPORT
from autofire.games.sr2.play import board
from autofire.games.sr2.play.board import Sr2State, dice_by_id, in_play, with_attack, with_typed
from autofire.games.sr2.rules.dice import MOST_REROLLS, faces_in_words, roll_die, successes
from autofire.games.sr2.rules.examples import EXAMPLES
from autofire.games.sr2.rules.karma import rerolls_of, shooters_karma, targets_karma
from autofire.games.sr2.rules.phase import Attack, Defence
from autofire.games.sr2.rules.rolls import BEFORE_KARMA
from autofire.play.board import run
from autofire.play.desk import snapshot_board, with_one_off
from autofire.play.keypad import answer, open_keypad
from autofire.play.state import Keypad

_REFUSAL = "No Karma can be spent on this roll."


def first_allocation(state: Sr2State) -> list[None] | None:
    """Return the allocation for new dice. Left out, it is the best."""
    phase = state.result.phase
    return None if state.places_itself or phase.by_the_book or not phase.weapon.is_gun else []


def on_answer(before: Sr2State, state: Sr2State) -> Sr2State:
    """Leave an attack's first dice in the tray, if they are placed by hand, and tumble them in."""
    active = state.view.active
    was, now = (it.result.volleys[active].attack for it in (before, state))
    placed = first_allocation(state)
    if was.dice is None and now.dice is not None and placed is not None:
        state = with_attack(state, active, allocation=placed)
    if was.dice == now.dice:
        return state
    new = dice_by_id(state, active).items() - dice_by_id(before, active).items()
    fresh = state.with_cue(fresh=state.cue.fresh | {die for die, _ in new})
    return fresh if now.typed else _announce(fresh)


def _announce(state: Sr2State) -> Sr2State:
    """Say the dice that have just tumbled in."""
    dice = dice_by_id(state, state.view.active)
    new = [die.value for name, die in dice.items() if name in state.cue.fresh and not die.part]
    return state.with_cue(say=f"Rolled {faces_in_words(new)}.")


def _without_resistance(state: Sr2State, *attacks: int) -> Sr2State:
    """Take away the rolls of some attacks' targets."""
    paths = [f"attacks.{at}.defence" for at in attacks]
    return with_typed(state, {it: _unresisted(value_at(state.document, it) or {}) for it in paths})


def _unresisted(defence: Document) -> Document | None:
    """Return a defence less its rolls, but for its side of a melee."""
    marks = ("opposed_dice", "typed", "by_page") if "opposed_dice" in defence else ()
    return without(Defence, defence, ["roll"]) | values_at(defence, ("opposed", *marks)) or None


def clear_resistance(state: Sr2State, attack: str) -> Sr2State:
    asked = run(state, do.Unskip(state.shown.attack, "saves"))
    cleared = _without_resistance(asked, int(attack)).with_view(keypad=Keypad(), drawer="")
    return cleared.offer_undo("change of resistance").with_cue(focus="primary")


def example(state: Sr2State, number: str) -> Sr2State:
    title, about, document = EXAMPLES[int(number) - 1]
    own = state.view.example.get("own") or snapshot_board(state)
    shown = {"title": f"Example {number}: {title}", "about": about, "own": own}
    opened = with_one_off(state.with_view(panel="", example=shown), state.rules.read(document))
    for attack in range(len(document["attacks"])):
        opened = with_attack(opened, attack, allocation=first_allocation(opened))
    return opened.with_view(active=0).with_cue(reveal="top", focus="primary", ripple=0)


def _price(test: Attack | Defence, left: int | None) -> int:
    price = rerolls_of(test) + 1
    return price if price <= min(left or 0, MOST_REROLLS) else 0


def attack_price(state: Sr2State) -> int:
    """Return the Karma that the shooter can spend now, or 0. That ends once anyone resists."""
    phase, active, volley = state.result.phase, state.view.active, in_play(state)
    attack, tns, left = volley.attack, volley.stretch.tns, shooters_karma(phase) or 0
    if left < 1 or not tns or board.stage(state) == "roll" or attack.averted:
        return 0
    cone = (state.result.volleys[at] for at in phase.cone_of(active))
    if any(it.aftermath.resisted or rerolls_of(it.attack.defence) for it in cone):
        return 0
    if attack.is_disaster:
        return 1
    if attack.typed and successes(attack.dice or (), tns[0]) >= phase.dice_for(attack):
        return 0  # too many were typed, and none would be asked for again
    has_failed = attack.missed or min(attack.dice or tns) < tns[0]
    return _price(attack, left) if has_failed else 0


def spend_on_attack(state: Sr2State) -> Sr2State:
    """Avert a disaster, or else reroll the dice below the first rung. Placed dice stay."""
    if not attack_price(state):
        return state.refusing(_REFUSAL)
    active, volley = state.view.active, in_play(state)
    attack, tn, dice = volley.attack, volley.stretch.tns[0], volley.attack.dice or ()
    if attack.is_disaster:
        averted = with_attack(state, active, averted=True).offer_undo("use of Karma")
        return averted.with_cue(say="Karma makes it a plain miss.", focus="primary")
    by_itself = attack.allocation is None and first_allocation(state) is None
    again = [die for die in dice if die >= tn]
    if not attack.typed:
        every = (*dice, *[0] * attack.missed)
        again = [die if die >= tn else roll_die(state.roller) for die in every]
    unresisted = _without_resistance(state, *state.result.phase.cone_of(active))
    rerolled = with_attack(
        unresisted.with_view(spare={}, keypad=Keypad()),
        active,
        dice=again,
        missed=None,
        before_karma=[list(roll) for roll in (*attack.before_karma, dice)],
        allocation=None if by_itself or not volley.outcome else list(volley.outcome.allocation),
    ).offer_undo("use of Karma")
    if attack.typed:
        return _go_on(rerolled, "attack", typed=True)
    new = (it for it in in_play(rerolled).dice if it.rolled >= len(dice) or dice[it.rolled] < tn)
    tumbling = rerolled.with_cue(fresh=frozenset(board.die_id(active, it) for it in new))
    return _announce(tumbling).with_cue(ripple=active, reveal=f"target-{active}", focus="primary")


def _go_on(state: Sr2State, stage: Stage, *, typed: bool) -> Sr2State:
    """Have the dice that Karma has freed rolled, or typed, as they were before."""
    asks = board.asks_at(state, state.view.active)
    ask = named(state.fight, next(it for it in asks if it.stage == stage))
    return cast(Sr2State, open_keypad(state, ask.id) if typed else answer(state, do.Roll(ask.id)))


def defence_price(state: Sr2State) -> int:
    """Return the Karma that a wounded target can spend now, or 0. The attack's dice come first."""
    volley = in_play(state)
    defence, (threat, resisted, *_) = volley.attack.defence, volley.aftermath
    if not (threat and resisted and resisted.wound) or board.stage(state) == "roll":
        return 0
    if defence.successes is None and resisted.successes >= defence.resisting + defence.extra:
        return 0
    return _price(defence, targets_karma(state.result.phase, state.view.active))


def spend_on_defence(state: Sr2State) -> Sr2State:
    """Reroll the failed Body and pool dice. One who reported a count is asked for it again."""
    volley, at = in_play(state), state.view.active
    defence, threat = volley.attack.defence, volley.aftermath.threat
    if not (threat and defence_price(state)):
        return state.refusing(_REFUSAL)
    fields: dict[str, object] = dict.fromkeys(REPORT)
    for name, count in (("body_dice", defence.resisting), ("pool_dice", defence.extra)):
        dice, before = getattr(defence, name) or (), BEFORE_KARMA[name]
        if count or name == "body_dice":
            fields[before] = [list(roll) for roll in (*getattr(defence, before), dice)]
        if successes(dice, threat.tn) < count:
            fields[name] = None
    values = {f"attacks.{at}.defence.{name}": it for name, it in fields.items()}
    opened = with_typed(state.with_view(keypad=Keypad()), values)
    if not any(it.stage == "saves" for it in board.asks_at(opened, at)):
        opened = run(opened, do.Unskip(opened.shown.attack, "saves"))
    if defence.successes is not None:
        opened = opened.with_cue(say="Reroll the failures, and tap the new count.", focus="primary")
    else:
        opened = _go_on(opened, "saves", typed=is_typed(defence, "body_dice"))
    return opened.offer_undo("use of Karma")
