"""Changes to a Cyberpunk action: its targets, its gun, and going on to the next turn."""

from autofire.core import limits, typed
from autofire.core.document import Document, with_value
from autofire.cp2020.fire import NARROWEST_ZONE
from autofire.cp2020.modifiers import band_of
from autofire.cp2020.resolution import Resolution, resolve_action
from autofire.play.state import State
from autofire.play.targets import with_new_target, without_rolls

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
    return state.showing(document, result, result.warnings)


def edited(state: Board, document: Document, path: str) -> Board:
    state = state.viewing(typing="")
    if path.startswith("attacks."):
        _, attack, field, *_ = path.split(".")
        state = state.viewing(active=int(attack))
        if field == "range":
            document = with_value(document, f"attacks.{attack}.metres", None)
        elif field in ("dice", "save_dice", "hits"):
            document = with_value(document, f"attacks.{attack}.typed", True)
    elif path == "mode" and document["mode"] in ("suppressive", "grazing"):
        document = {"zone": NARROWEST_ZONE, **document}
    return settle(state, document)


def add_target(state: Board) -> Board:
    return with_new_target(state, gap=1, defence__damage_taken=None)


def next_turn(state: Board) -> Board:
    """Clear the rolls. Each target keeps its wounds."""
    document = without_rolls(state)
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
