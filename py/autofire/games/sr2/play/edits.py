"""What follows from a change in the form."""

from autofire.core import limits
from autofire.core.document import Document, value_at, with_value, with_values
from autofire.core.reading import is_blank, write
from autofire.core.rolls import is_typed
from autofire.core.words import counted
from autofire.games.sr2.fight.attacks import REPORT, is_same_hit, with_usual_bullets
from autofire.games.sr2.play.board import (
    Sr2State,
    attack_of,
    in_play,
    values_by_id,
    with_typed,
)
from autofire.games.sr2.play.rolls import first_allocation
from autofire.games.sr2.rules.dice import roll_die
from autofire.games.sr2.rules.ladder import identity
from autofire.games.sr2.rules.phase import OF_THE_TARGET, Defence, Dice
from autofire.games.sr2.rules.rolls import ROLLS
from autofire.play.board import read_typed, show


def edit(state: Sr2State, document: Document, path: str) -> Sr2State:
    """Show a change made in the form. The dice stay."""
    attack = state.view.active
    if path.startswith("attacks."):
        if path.endswith(".range"):
            document = with_value(document, f"attacks.{attack}.metres", None)
        elif path.endswith(tuple(f".defence.{name}" for name in OF_THE_TARGET)):
            document = _for_every_burst(state, document, path)
        elif path.endswith("_dice"):
            marks = {
                "typed": True,
                "by_page": _still_the_pages(in_play(state).attack.defence, path),
                "unfinished": None,
                "to_type": None,
            }
            document = with_values(
                document, {f"attacks.{attack}.defence.{name}": it for name, it in marks.items()}
            )
        elif path.endswith(".dice"):
            document = _with_dice_as_text(state, document, attack)
    if (
        path == "rules.autofire"
        and read_typed(state, document).by_the_book != state.result.phase.by_the_book
    ):
        return _under_other_rules(state, document)
    changed = show(state, document, with_usual_bullets) if path == "mode" else show(state, document)
    if path.endswith(".caught") and not in_play(changed).stretch.fired:
        changed = show(changed, changed.document, with_usual_bullets)
    return _say_if_unplaced(state, changed)


def _still_the_pages(defence: Defence, typed: str) -> list[str] | None:
    """Return the target's rolls that the page made, but for one that has been typed over."""
    rolled = (it for it in ROLLS if getattr(defence, it) is not None and not is_typed(defence, it))
    return [it for it in rolled if not typed.endswith(it)] or None


def with_dice_to_match(before: Sr2State, state: Sr2State) -> Sr2State:
    """Fit the dice that the page rolled to a changed skill, pool or Body."""
    had, values = values_by_id(state, state.view.active), {}
    for at, (was, now) in enumerate(zip(before.result.volleys, state.result.volleys, strict=False)):
        if now.attack.dice is None:
            continue
        old, new = was.attack.defence, now.attack.defence
        is_own = not (now.stretch.is_shared or was.stretch.is_shared or now.attack.typed)
        more = state.result.phase.dice_for(now.attack) - before.result.phase.dice_for(was.attack)
        rolls = {"dice": (now.attack.dice, more if is_own else 0)}
        for name in () if new.body_dice is new.pool_dice is None else ROLLS:
            more = new.extra - old.extra if name == "pool_dice" else new.body - old.body
            is_due = not is_typed(new, name) and (
                name != "knockdown_dice" or new.knockdown_dice is not None
            )
            rolls[f"defence.{name}"] = getattr(new, name), more if is_due else 0
        for name, (dice, more) in rolls.items():
            if more:
                state, kept = _resize(state, path := f"attacks.{at}.{name}", dice, more)
                values[path] = kept or (
                    None if name == "defence.pool_dice" and new.body_dice else []
                )
    if not values:
        return state
    state = with_typed(state, values)
    return state.with_cue(
        fresh=frozenset(values_by_id(state, state.view.active).keys() - had.keys())
    )


def _resize(state: Sr2State, path: str, dice: Dice, more: int) -> tuple[Sr2State, list[int]]:
    """Roll an added die alone. One taken away is kept, and comes back as it was."""
    count = min(limits.DICE, max(0, len(dice or ()) + more))
    every = [*(dice or ()), *state.view.spare.get(path, ())]
    every += [roll_die(state.roller) for _ in range(count - len(every))]
    return state.with_view(spare={**state.view.spare, path: tuple(every[count:])}), every[:count]


def _say_if_unplaced(before: Sr2State, state: Sr2State) -> Sr2State:
    """Say so if dice that were placed by hand have gone back to the tray."""
    if before.shown.attack != state.shown.attack:
        return state
    back = sum(
        before.result.volleys[at].attack.allocation is not None and die in values_by_id(state, at)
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
    return show(changed, with_values(changed.document, reports)).with_view(
        set_aside=state.result.volleys
    )


def _for_every_burst(state: Sr2State, document: Document, path: str) -> Document:
    """Copy a figure to every attack on its target, who has only one Body and one armour."""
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
