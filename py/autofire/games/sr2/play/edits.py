"""What follows from a change in the form."""

from collections.abc import Iterator

from autofire.core import limits
from autofire.core.document import Document, value_at, with_value, with_values
from autofire.core.reading import is_blank, write
from autofire.core.words import counted
from autofire.games.sr2.play.board import (
    REPORT,
    Sr2State,
    attack_of,
    in_play,
    is_same_hit,
    show,
    usual_bullets,
    values_by_id,
    with_attack,
)
from autofire.games.sr2.play.rolls import first_allocation
from autofire.games.sr2.rules.damage import LEVEL_NAMES
from autofire.games.sr2.rules.dice import roll_die
from autofire.games.sr2.rules.ladder import BURST, identity, most_in_full_auto
from autofire.games.sr2.rules.phase import OF_THE_TARGET, Defence, Dice, Modes
from autofire.games.sr2.rules.resolution import Volley


def edit(state: Sr2State, document: Document, path: str) -> Sr2State:
    """Show a change made in the form. The dice stay."""
    # The keys pressed for a target's roll were counted against figures that may have changed.
    if state.view.keypad != "dice":
        state = state.with_view(keypad="")
    if path.startswith("attacks."):
        attack = int(path.split(".")[1])
        if attack != state.view.active:
            state = state.with_view(active=attack, keypad="")
        if path.endswith(".range"):
            document = with_value(document, f"attacks.{attack}.metres", None)
        elif path.endswith(tuple(f".defence.{name}" for name in OF_THE_TARGET)):
            document = _for_every_burst(state, document, path)
        elif path.endswith("_dice"):
            document = with_value(document, f"attacks.{attack}.defence.typed", True)
        elif path.endswith(".dice"):
            document = _with_dice_as_text(state, document, attack)
    changed = show(state, document)
    if changed.result.phase.by_the_book != state.result.phase.by_the_book:
        return _under_other_rules(state, document)
    if path == "mode" or (path.endswith(".caught") and not in_play(changed).stretch.fired):
        changed = with_usual_bullets(changed)
    for attack, volley in enumerate(changed.result.volleys):
        earlier = state.result.volleys[attack]
        more = changed.result.phase.dice_for(volley.attack)
        more -= state.result.phase.dice_for(earlier.attack)
        is_own = not (volley.stretch.is_shared or earlier.stretch.is_shared)
        if more and is_own and volley.attack.dice is not None and not volley.attack.typed:
            changed = _with_more_dice(changed, attack, more)
        changed = _with_more_resistance(changed, attack, earlier.attack.defence)
        if volley.best != earlier.best:
            changed = changed.with_view(done=changed.view.done - {attack})
    return _say_if_others_changed(state, _say_if_unplaced(state, changed))


def _say_if_others_changed(before: Sr2State, state: Sr2State) -> Sr2State:
    """The gun and the shooter's pace hold for the whole phase, finished attacks included."""
    pairs = enumerate(zip(before.result.volleys, state.result.volleys, strict=True))
    for at, (was, now) in pairs:
        if at != state.view.active and (changes := ", and ".join(_changes(was, now))):
            said = f"That changes attack {at + 1} too: {changes}. {state.cue.say}"
            return state.offer_undo("change").with_cue(say=said.strip())
    return state


def _changes(was: Volley, now: Volley) -> Iterator[str]:
    if not (was.outcome and now.outcome):
        return
    old, new = (it.damage or "a miss" for it in (was.outcome, now.outcome))
    if old != new:
        yield f"{old} is now {new}"
    before, after = was.aftermath.resisted, now.aftermath.resisted
    if before and not after:
        yield "its resistance is cleared"
    elif before and after and before.wound != after.wound:
        yield f"its wound is now {LEVEL_NAMES[after.wound]}" if after.wound else "its wound is gone"


def _say_if_unplaced(before: Sr2State, state: Sr2State) -> Sr2State:
    """Dice that were placed by hand do not move without a word."""
    back = sum(
        before.result.volleys[at].attack.allocation is not None and die in values_by_id(state, at)
        for die in before.view.places.keys() - state.view.places.keys()
        for at in [attack_of(die)]
    )
    said = f"{counted(back, 'die', 'dice')} went back to the tray."
    return state.with_cue(say=said) if back else state


def _under_other_rules(state: Sr2State, document: Document) -> Sr2State:
    """Placed dice and reported wounds are of one set of rules, and come back with that set."""
    volleys, done = state.view.set_aside or ((), frozenset())
    pairs = enumerate(zip(volleys, state.result.volleys, strict=False))
    back = {at: was for at, (was, now) in pairs if was.attack.dice == now.attack.dice}
    for at in range(len(state.result.volleys)):
        placed = back[at].attack.allocation if at in back else None
        document = with_value(document, f"attacks.{at}.allocation", placed and list(placed))
    changed = show(state, document)
    reports = {
        f"attacks.{at}.defence.{name}": value_at(write(was.attack.defence), name)
        for at, was in back.items()
        if is_same_hit(was, now := changed.result.volleys[at]) and not now.aftermath.resisted
        for name in REPORT
    }
    return show(changed, with_values(changed.document, reports)).with_view(
        set_aside=(state.result.volleys, state.view.done), done=done.intersection(back)
    )


def with_usual_bullets(state: Sr2State) -> Sr2State:
    """Fit the attacks not yet rolled to a new mode or gun. Full auto keeps a burst that will do."""
    phase, document = state.result.phase, state.document
    is_fixed = phase.mode != "full-auto" or (phase.weapon.always_fires and len(phase.attacks) == 1)
    for at, attack in enumerate(phase.attacks):
        if attack.dice is None and (
            is_fixed or not BURST <= attack.bullets <= most_in_full_auto(phase.weapon)
        ):
            document = with_value(document, f"attacks.{at}.bullets", usual_bullets(phase))
    return share_fixed_burst(show(state, document))


def share_fixed_burst(state: Sr2State) -> Sr2State:
    """Share what is left of a minigun's fixed burst among the attacks that are not yet rolled."""
    phase, volleys = state.result.phase, state.result.volleys
    unrolled = [at for at, attack in enumerate(phase.attacks) if attack.dice is None]
    if phase.mode != "full-auto" or not phase.weapon.always_fires or not unrolled:
        return state
    left = phase.weapon.always_fires - phase.fired_before - sum(it.stretch.wasted for it in volleys)
    left -= sum(it.stretch.fired for it in volleys if it.attack.dice is not None)
    each, extra = divmod(left, len(unrolled))
    shares = {
        f"attacks.{at}.bullets": max(BURST, each + (place < extra))
        for place, at in enumerate(unrolled)
    }
    return show(state, with_values(state.document, shares))


def _for_every_burst(state: Sr2State, document: Document, path: str) -> Document:
    """A target has one Body and one armour, however many attacks name it."""
    _, attack, field = path.split(".", 2)
    targets = [identity(it.target) for it in state.result.phase.attacks]
    for at, target in enumerate(targets):
        if target == targets[int(attack)]:
            document = with_value(document, f"attacks.{at}.{field}", value_at(document, path))
    return document


def _with_dice_as_text(state: Sr2State, document: Document, attack: int) -> Document:
    fields = document["attacks"][attack]
    given = not is_blank(fields.get("dice"))
    changes: Document = {"typed": given or None, "missed": None}
    changes |= {} if given else {"before_karma": None, "averted": None}
    if not given or state.result.volleys[attack].attack.dice is None:
        changes["allocation"] = first_allocation(state) if given else None
    for name, value in changes.items():
        document = with_value(document, f"attacks.{attack}.{name}", value)
    return document


def _resize(state: Sr2State, key: int, dice: Dice, more: int) -> tuple[Sr2State, list[int]]:
    """Roll an added die alone. One taken away is kept under `key`, and comes back as it was."""
    count = min(limits.DICE, max(0, len(dice or ()) + more))
    every = [*(dice or ()), *state.view.spare.get(key, ())]
    every += [roll_die(state.roller) for _ in range(count - len(every))]
    return state.with_view(spare={**state.view.spare, key: tuple(every[count:])}), every[:count]


def _with_more_dice(state: Sr2State, attack: int, more: int) -> Sr2State:
    changed, dice = _resize(state, attack, state.result.volleys[attack].attack.dice, more)
    changed = with_attack(changed, attack, dice=dice)
    added = values_by_id(changed, attack).keys() - values_by_id(state, attack).keys()
    return changed.with_cue(fresh=changed.cue.fresh | added)


def _with_more_resistance(state: Sr2State, attack: int, earlier: Defence) -> Sr2State:
    """Fit the dice that the page rolled for a target to a new Body or pool."""
    defence = state.result.volleys[attack].attack.defence
    if defence.typed or defence.body_dice is defence.pool_dice is None:
        return state
    body, pool = defence.body - earlier.body, defence.extra - earlier.extra
    rolls = {"body_dice": body, "pool_dice": pool}
    rolls["knockdown_dice"] = 0 if defence.knockdown_dice is None else body
    for place, (name, more) in enumerate(rolls.items(), 1):
        if more:
            # Each roll's spare dice have a key of their own, past those of the attacks.
            key = attack + place * limits.ATTACKS
            state, dice = _resize(state, key, getattr(defence, name), more)
            kept = dice or (None if name == "pool_dice" and defence.body_dice else [])
            state = show(
                state, with_value(state.document, f"attacks.{attack}.defence.{name}", kept)
            )
    return state


def arm(state: Sr2State, weapon: Document) -> Sr2State:
    modes = Modes("").read(weapon.get("modes", ()))
    mode = state.result.phase.mode
    mode = modes[-1] if modes and mode not in modes else mode
    armed = with_usual_bullets(show(state, {**state.document, "weapon": weapon, "mode": mode}))
    return _say_if_others_changed(state, armed)
