"""Spending Karma on the attack in play. Real dice are typed again, and the page's are rolled."""

from autofire.games.sr2.play import resistance, rolls
from autofire.games.sr2.play.board import REPORT, Sr2State, in_play, stage, with_attack
from autofire.games.sr2.rules.dice import MOST_REROLLS, roll_die, successes
from autofire.games.sr2.rules.karma import rerolls_of, shooters_karma, targets_karma
from autofire.games.sr2.rules.outcome import is_disaster
from autofire.games.sr2.rules.phase import Attack, Defence

_REFUSAL = "No Karma can be spent on this roll."


def _price(test: Attack | Defence, left: int | None) -> int:
    price = rerolls_of(test) + 1
    return price if price <= min(left or 0, MOST_REROLLS) else 0


def attack_price(state: Sr2State) -> int:
    """Return the Karma that the shooter can spend now, or 0. That ends once anyone resists."""
    phase, active, volley = state.result.phase, state.view.active, in_play(state)
    attack, tns, left = volley.attack, volley.stretch.tns, shooters_karma(phase) or 0
    if left < 1 or not tns or stage(state, active) == "roll" or attack.averted:
        return 0
    cone = (state.result.volleys[at] for at in phase.cone_of(active))
    if any(it.aftermath.resisted or rerolls_of(it.attack.defence) for it in cone):
        return 0
    if is_disaster(attack):
        return 1
    has_failed = attack.missed or min(attack.dice or tns) < tns[0]
    return _price(attack, left) if has_failed else 0


def spend_on_attack(state: Sr2State) -> Sr2State:
    """Avert a disaster, or else reroll the dice below the first rung. Placed dice stay."""
    if not attack_price(state):
        return state.with_cue(say=_REFUSAL, refused="console")
    active, volley = state.view.active, in_play(state)
    attack, tn, dice = volley.attack, volley.stretch.tns[0], volley.attack.dice or ()
    if is_disaster(attack):
        averted = with_attack(state, active, averted=True).offer_undo("use of Karma")
        return averted.with_cue(say="Karma makes it a plain miss.", focus="primary")
    by_itself = attack.allocation is None and rolls.first_allocation(state) is None
    fields = {
        "before_karma": [list(roll) for roll in (*attack.before_karma, dice)],
        "allocation": None if by_itself or not volley.outcome else list(volley.outcome.allocation),
    }
    if attack.typed:
        kept = rolls.with_dice(state, [die for die in dice if die >= tn], **fields)
        return rolls.open_keypad(kept.offer_undo("use of Karma"))
    again = [die if die >= tn else roll_die(state.roller) for die in (*dice, *[0] * attack.missed)]
    stayed = {at for at, die in enumerate(dice) if die >= tn}
    rerolled = rolls.with_dice(state, again, **fields).offer_undo("use of Karma")
    return rolls.announce(rerolled, stayed)


def defence_price(state: Sr2State) -> int:
    """Return the Karma that a wounded target can spend now, or 0."""
    volley = in_play(state)
    defence, (threat, resisted, *_) = volley.attack.defence, volley.aftermath
    if not (threat and resisted and resisted.wound):
        return 0
    if defence.successes is None and resisted.successes >= defence.body + defence.extra:
        return 0
    return _price(defence, targets_karma(state.result.phase, state.view.active))


def spend_on_defence(state: Sr2State) -> Sr2State:
    """Reroll the failed Body and pool dice. One who reported a count is asked for it again."""
    volley, at = in_play(state), str(state.view.active)
    defence, threat = volley.attack.defence, volley.aftermath.threat
    if not (threat and defence_price(state)):
        return state.with_cue(say=_REFUSAL, refused="console")
    fields: dict[str, object] = dict.fromkeys(REPORT)
    for name, count in (("body_dice", defence.body), ("pool_dice", defence.extra)):
        dice, before = getattr(defence, name) or (), resistance.BEFORE_KARMA[name]
        if count or name == "body_dice":
            fields[before] = [list(roll) for roll in (*getattr(defence, before), dice)]
        if successes(dice, threat.tn) < count:
            fields[name] = None
    opened = resistance.with_defence(state, at, **fields)
    if defence.successes is not None:
        opened = opened.with_cue(say="Reroll the failures, and tap the new count.", focus="primary")
    else:
        opened = (resistance.open_keypad if defence.typed else resistance.roll)(opened, at)
    return opened.offer_undo("use of Karma")
