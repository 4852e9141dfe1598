"""What follows from a change in the form."""

from autofire.core import limits
from autofire.core.document import Document, value_at, with_value
from autofire.core.reading import is_blank
from autofire.games.sr2.play.board import Sr2State, show, usual_bullets, values_by_id, with_attack
from autofire.games.sr2.play.rolls import first_allocation
from autofire.games.sr2.rules.dice import roll_die
from autofire.games.sr2.rules.ladder import BURST, identity, most_in_full_auto
from autofire.games.sr2.rules.phase import OF_THE_TARGET, Modes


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
    if path == "rules.autofire":
        for at in range(len(document["attacks"])):
            document = with_value(document, f"attacks.{at}.allocation", None)
    changed = show(state, document)
    if path == "mode":
        changed = with_usual_bullets(changed)
    for attack, volley in enumerate(changed.result.volleys):
        earlier = state.result.volleys[attack]
        more = changed.result.phase.dice_for(volley.attack)
        more -= state.result.phase.dice_for(earlier.attack)
        if more and volley.attack.dice is not None and not volley.attack.typed:
            changed = _with_more_dice(changed, attack, more)
        if volley.best != earlier.best:
            changed = changed.with_view(done=changed.view.done - {attack})
    return changed


def with_usual_bullets(state: Sr2State) -> Sr2State:
    """Fit the attacks not yet rolled to a new mode or gun. Full auto keeps a burst that will do."""
    phase, document = state.result.phase, state.document
    is_fixed = phase.mode != "full-auto" or (phase.weapon.always_fires and len(phase.attacks) == 1)
    for at, attack in enumerate(phase.attacks):
        if attack.dice is None and (
            is_fixed or not BURST <= attack.bullets <= most_in_full_auto(phase.weapon)
        ):
            document = with_value(document, f"attacks.{at}.bullets", usual_bullets(phase))
    return show(state, document)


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
    if not given or state.result.volleys[attack].attack.dice is None:
        changes["allocation"] = first_allocation(state) if given else None
    for name, value in changes.items():
        document = with_value(document, f"attacks.{attack}.{name}", value)
    return document


def _with_more_dice(state: Sr2State, attack: int, more: int) -> Sr2State:
    """Roll an added die alone. One taken away is kept, and comes back as it was."""
    dice = state.result.volleys[attack].attack.dice or ()
    count = min(limits.DICE, max(0, len(dice) + more))
    every = [*dice, *state.view.spare.get(attack, ())]
    every += [roll_die(state.roller) for _ in range(count - len(every))]
    spare = {**state.view.spare, attack: tuple(every[count:])}
    changed = with_attack(state.with_view(spare=spare), attack, dice=every[:count])
    added = values_by_id(changed, attack).keys() - values_by_id(state, attack).keys()
    return changed.with_cue(fresh=changed.cue.fresh | added)


def arm(state: Sr2State, weapon: Document) -> Sr2State:
    modes = Modes("").read(weapon.get("modes", ()))
    mode = state.result.phase.mode
    mode = modes[-1] if modes and mode not in modes else mode
    return with_usual_bullets(show(state, {**state.document, "weapon": weapon, "mode": mode}))
