"""Changes to a Cyberpunk action: its targets, its gun, and going on to the next turn."""

from autofire.core import limits, typed
from autofire.core.document import Document, with_value
from autofire.cp2020.fire import NARROWEST_ZONE
from autofire.cp2020.modifiers import band_of
from autofire.cp2020.resolution import Resolution, resolve_action
from autofire.cp2020.volleys import Volley
from autofire.play.state import State
from autofire.play.targets import afresh, with_new_target, without_rolls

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
    elif path == "mode":
        at_zone = document["mode"] in ("suppressive", "grazing")
        document = {"zone": NARROWEST_ZONE, **document} if at_zone else document
        if at_zone != state.result.action.fires_at_zone:
            return afresh(state, document)
    return settle(state, document)


def add_target(state: Board) -> Board:
    return with_new_target(state, gap=1, defence__damage_taken=None, defence__wear=None)


def next_turn(state: Board) -> Board:
    """Clear the rolls. The dead go; the rest stay, once each, with wounds and worn armour."""
    document = without_rolls(state)
    last: dict[object, tuple[Document, Volley]] = {}
    for at, volley in enumerate(state.result.volleys):
        name = typed.plain(volley.attack.target) or at
        last[name] = last[name][0] if name in last else document["attacks"][at], volley
    living = [_marked(*pair) for pair in last.values() if not (pair[1].harm and pair[1].harm.dead)]
    # With nobody left, the next of the gang steps up.
    attacks = living or without_rolls(add_target(state))["attacks"][-1:]
    turned = settle(state.viewing(active=0, opened=frozenset()), {**document, "attacks": attacks})
    gone = " The dead are gone." * (len(living) < len(last))
    said = f"Wounds and armour wear are kept.{gone}"
    return turned.undoable(state).cued(say=said, focus="primary", reveal="top")


def _marked(attack: Document, volley: Volley) -> Document:
    if not volley.harm or not volley.harm.hits:
        return attack
    taken = min(volley.harm.points, limits.NUMBER) or None
    worn = ((place, volley.defence.sp_at(place) - sp) for place, sp in volley.harm.sp_after.items())
    wear = {place: lost for place, lost in worn if lost}
    return with_value(
        with_value(attack, "defence.damage_taken", taken), "defence.wear", wear or None
    )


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
