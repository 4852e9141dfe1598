"""What follows from a change in the form."""

from autofire.core import limits
from autofire.core.attributes import Values
from autofire.core.document import Document, value_at, with_value, with_values
from autofire.core.reading import is_blank, write
from autofire.core.rolls import is_typed
from autofire.core.words import counted
from autofire.games.sr2.fight.attacks import REPORT, is_same_hit, with_usual_bullets
from autofire.games.sr2.play.board import Sr2State, attack_of, dice_by_id, in_play, with_typed
from autofire.games.sr2.play.rolls import first_allocation
from autofire.games.sr2.rules.dice import roll_die
from autofire.games.sr2.rules.phase import OF_THE_TARGET, Defence, Dice
from autofire.games.sr2.rules.rolls import ROLLS
from autofire.play.board import read_typed, show

_COUNTS = {
    "opposed_dice": "melee_skill",
    "body_dice": "resisting",
    "pool_dice": "extra",
    "knockdown_dice": "full_body",
}


def edit(state: Sr2State, document: Document, path: str) -> Sr2State:
    """Show a change made in the form. The dice stay."""
    if path.startswith("attacks."):
        document = with_values(document, _changed_with(state, document, path))
    by_the_book = state.result.phase.by_the_book
    if path == "rules.autofire" and read_typed(state, document).by_the_book != by_the_book:
        return _under_other_rules(state, document)
    changed = show(state, document, with_usual_bullets) if path == "mode" else show(state, document)
    if path.endswith(".caught") and not in_play(changed).stretch.fired:
        changed = show(changed, changed.document, with_usual_bullets)
    return _say_if_unplaced(state, changed)


def _changed_with(state: Sr2State, document: Document, path: str) -> Values:
    """Return the fields that change along with one of an attack's, by path."""
    attack, place = in_play(state).attack, f"attacks.{state.view.active}"
    changes: dict[str, object] = {}
    if path.endswith(tuple(f".defence.{name}" for name in OF_THE_TARGET)):
        # A target has only one Body and one armour, however many attacks are on them.
        _, index, field = path.split(".", 2)
        attacks = state.result.phase.attacks_on(int(index))
        return {f"attacks.{at}.{field}": value_at(document, path) for at in attacks}
    if path.endswith(".range"):
        changes = {"metres": None}
    elif path.endswith("_dice"):
        changes = {"defence.typed": True, "defence.by_page": _still_the_pages(attack.defence, path)}
        changes |= {"defence.unfinished": None, "defence.to_type": None}
    elif path.endswith(".dice") and is_blank(value_at(document, f"{place}.dice")):
        changes = dict.fromkeys(("typed", "missed", "before_karma", "averted", "allocation"))
    elif path.endswith(".dice"):
        changes = {"typed": True, "missed": None}
        changes |= {"allocation": first_allocation(state)} if attack.dice is None else {}
    return {f"{place}.{name}": it for name, it in changes.items()}


def _still_the_pages(defence: Defence, typed: str) -> list[str] | None:
    """Return the target's rolls that the page made, but for one that has been typed over."""
    rolled = (it for it in ROLLS if getattr(defence, it) is not None and not is_typed(defence, it))
    return [it for it in rolled if not typed.endswith(it)] or None


def with_dice_to_match(before: Sr2State, state: Sr2State) -> Sr2State:
    """Fit the dice that the page rolled to a changed skill, pool or Body."""
    active, values = state.view.active, {}
    for at, (was, now) in enumerate(zip(before.result.volleys, state.result.volleys, strict=False)):
        if not now.outcome:
            continue
        old, new = was.attack.defence, now.attack.defence
        is_own = not (now.stretch.is_shared or was.stretch.is_shared or now.attack.typed)
        more = state.result.phase.dice_for(now.attack) - before.result.phase.dice_for(was.attack)
        rolls = {"dice": (now.attack.dice, more if is_own and now.attack.dice is not None else 0)}
        is_resisted = not (new.body_dice is new.pool_dice is None)
        for name in ROLLS if is_resisted else ["opposed_dice"]:
            more = getattr(new, _COUNTS[name]) - getattr(old, _COUNTS[name])
            is_unrolled = name in ("opposed_dice", "knockdown_dice") and getattr(new, name) is None
            if not (is_unrolled or is_typed(new, name)):
                rolls[f"defence.{name}"] = getattr(new, name), more
        for name, (dice, more) in rolls.items():
            if more:
                state, kept = _resize(state, path := f"attacks.{at}.{name}", dice, more)
                is_gone = not kept and name == "defence.pool_dice" and new.body_dice
                values[path] = None if is_gone else kept
    if not values:
        return state
    fitted = with_typed(state, values)
    fresh = dice_by_id(fitted, active).keys() - dice_by_id(state, active).keys()
    return fitted.with_cue(fresh=frozenset(fresh))


def _resize(state: Sr2State, path: str, dice: Dice, more: int) -> tuple[Sr2State, list[int]]:
    """Roll the dice that a roll gains. One that it loses is kept, and comes back as it was."""
    count = min(limits.DICE, max(0, len(dice or ()) + more))
    every = [*(dice or ()), *state.view.spare.get(path, ())]
    every += [roll_die(state.roller) for _ in range(count - len(every))]
    return state.with_view(spare={**state.view.spare, path: tuple(every[count:])}), every[:count]


def _say_if_unplaced(before: Sr2State, state: Sr2State) -> Sr2State:
    """Say so if dice that were placed by hand have gone back to the tray."""
    if before.shown.attack != state.shown.attack:
        return state
    back = sum(
        before.result.volleys[at].attack.allocation is not None and die in dice_by_id(state, at)
        for die in before.view.places.keys() - state.view.places.keys()
        for at in [attack_of(die)]
    )
    said = f"{counted(back, 'die', 'dice')} went back to the tray."
    return state.with_cue(say=said) if back else state


def _under_other_rules(state: Sr2State, document: Document) -> Sr2State:
    """Switch the rules. Placed dice and reported wounds are of one set, and come back with it."""
    volleys = state.view.set_aside or ()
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
    reported = show(changed, with_values(changed.document, reports))
    return reported.with_view(set_aside=state.result.volleys)
