"""Changes to a Cyberpunk action: its targets, its gun, and going on to the next turn."""

from autofire.core import limits, typed
from autofire.core.document import Document, with_value
from autofire.core.reading import without
from autofire.cp2020.action import Action
from autofire.cp2020.modifiers import band_of
from autofire.cp2020.resolution import Resolution, resolve_action
from autofire.cp2020.targets import Attack
from autofire.play.names import fresh_name, name_of
from autofire.play.state import State

Board = State[Resolution]


def begin(state: Board, document: Document) -> Board:
    action = resolve_action(document).action
    needs_target = not action.attacks and not action.fires_at_zone
    return settle(state, {**document, "attacks": [{}]} if needs_target else document)


def settle(state: Board, document: Document) -> Board:
    result = resolve_action(document)
    for at, attack in enumerate(result.action.attacks):
        if (band := band_of(attack, result.action.weapon.range)) != attack.range:
            document = with_value(document, f"attacks.{at}.range", band)
    active = max(0, min(state.view.active, len(result.volleys) - 1))
    return state.showing(document, result, result.warnings).viewing(active=active)


def edited(state: Board, document: Document, path: str) -> Board:
    state = state.viewing(typing="")
    if path.startswith("attacks."):
        _, attack, field, *_ = path.split(".")
        state = state.viewing(active=int(attack))
        if field == "range":
            document = with_value(document, f"attacks.{attack}.metres", None)
        elif field in ("dice", "save_dice", "hits"):
            document = with_value(document, f"attacks.{attack}.typed", True)
    return settle(state, document)


def activate(state: Board, attack: str) -> Board:
    return state.viewing(active=int(attack)).cued(reveal=f"target-{attack}")


def add_target(state: Board) -> Board:
    """The next one in a gang is like the last, but unhurt."""
    attacks = state.document.get("attacks", [])
    like = without(Attack, attacks[-1], ["roll"]) if attacks else {}
    like = with_value(like, "defence.damage_taken", None)
    names = [attack.target for attack in state.result.action.attacks]
    name = fresh_name(names[-1] if names else "Target 1", names)
    added = {**state.document, "attacks": [*attacks, {**like, "target": name, "gap": 1}]}
    return activate(settle(state.viewing(typing=""), added), str(len(attacks)))


def remove_target(state: Board, attack: str) -> Board:
    opened = frozenset(key for key in state.view.opened if not key.startswith("attacks."))
    document = with_value(state.document, f"attacks.{attack}", None)
    removed = settle(state.viewing(opened=opened, typing=""), document).undoable(state)
    return removed.cued(say=f"{name_of(state, int(attack))} removed.", focus="primary")


def _without_rolls(state: Board) -> Document:
    """COOL checks are no part of the attack, and keep their dice."""
    document = without(Action, state.document, ["roll"])
    return with_value(document, "checks", state.document.get("checks"))


def discard(state: Board) -> Board:
    cleared = settle(state.viewing(typing=""), _without_rolls(state)).undoable(state)
    return cleared.cued(say="Rolls discarded.", focus="primary", reveal="top")


def next_turn(state: Board) -> Board:
    """Clear the rolls. Each target keeps its wounds."""
    document = _without_rolls(state)
    for at, volley in enumerate(state.result.volleys):
        name = typed.plain(volley.attack.target)
        same = [it for it in state.result.volleys if name and typed.plain(it.attack.target) == name]
        points = max((it.harm.points for it in same or [volley] if it.harm), default=0)
        # A later attack with no defence of its own borrows the first one's.
        if points and (not same or same[0] is volley):
            path = f"attacks.{at}.defence.damage_taken"
            document = with_value(document, path, min(points, limits.NUMBER))
    turned = settle(state, document).undoable(state)
    return turned.cued(say="Next turn: wounds are kept.", focus="primary", reveal="top")


def grip(state: Board, name: str) -> Board:
    return settle(state.viewing(typing=""), with_value(state.document, "weapon.grip", name))


def pick_gun(state: Board, number: str) -> Board:
    from autofire.cp2020.guns import GUNS  # most visits never open the list

    gun, mode = GUNS[int(number)], state.result.action.mode
    keeps_mode = gun.mode == "full-auto" and mode != "single"
    document = {**state.document, **gun.document, "mode": mode if keeps_mode else gun.mode}
    picked = settle(state, with_value(document, "rounds", None))
    picked = picked.viewing(panel="", choices={}, typing="").undoable(state)
    return picked.cued(say=f"{gun.name} picked.")
