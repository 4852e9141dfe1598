"""Changes to a Cyberpunk action: its targets, its gun, and going on to the next turn."""

from autofire.core import parsing
from autofire.core.document import Document, with_value
from autofire.core.names import fresh_name
from autofire.core.reading import without
from autofire.games.cp2020.play.fight import marks
from autofire.games.cp2020.rules.action import SEMI_AUTOMATIC_ROF, Check
from autofire.games.cp2020.rules.fire import NARROWEST_ZONE
from autofire.games.cp2020.rules.modifiers import band_of
from autofire.games.cp2020.rules.resolution import Resolution, resolve_action
from autofire.games.cp2020.rules.volleys import Volley
from autofire.play.board import cleared_desk
from autofire.play.fight.characters import after_firing
from autofire.play.log import logged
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
    document = after_firing(state, without_rolls(state))
    last: dict[object, tuple[Document, Volley]] = {}
    for at, volley in enumerate(state.result.volleys):
        name = parsing.plain(volley.attack.target) or at
        last[name] = last[name][0] if name in last else document["attacks"][at], volley
    living = [_marked(*pair) for pair in last.values() if not (pair[1].harm and pair[1].harm.dead)]
    # With nobody left, the next of the gang steps up.
    attacks = living or without_rolls(add_target(state))["attacks"][-1:]
    turned = settle(cleared_desk(logged(state)), {**document, "attacks": attacks})
    gone = " The dead are gone." * (len(living) < len(last))
    said = f"Wounds and armour wear are kept.{gone}"
    return turned.undoable("next turn").cued(say=said, focus="primary", reveal="top")


def _marked(attack: Document, volley: Volley) -> Document:
    for path, value in marks(volley).items():
        attack = with_value(attack, path, value)
    return attack


def grip(state: Board, name: str) -> Board:
    return settle(state.viewing(typing=""), with_value(state.document, "weapon.grip", name))


def arm(state: Board, weapon: Document) -> Board:
    mode = state.result.action.mode
    automatic = weapon.get("rof", 1) > SEMI_AUTOMATIC_ROF and weapon.get("kind", "gun") == "gun"
    mode = "single" if not automatic else "full-auto" if mode == "single" else mode
    document = {**state.document, "weapon": weapon, "mode": mode}
    return settle(state, with_value(document, "rounds", None))


def add_checks(state: Board, count: str) -> Board:
    """Each new one is like the last, so a squad is set up once."""
    checks = list(state.document.get("checks", []))
    like = without(Check, checks[-1], ["roll"]) if checks else {"cool": 6}
    names = [check.name for check in state.result.action.checks]
    for _ in range(int(count)):
        names.append(fresh_name(names[-1] if names else "Trooper 1", names))
        checks.append({**like, "name": names[-1]})
    return settle(state, {**state.document, "checks": checks}).cued(reveal="check-buttons")


def remove_check(state: Board, check: str) -> Board:
    opened = frozenset(key for key in state.view.opened if not key.startswith("checks."))
    document = with_value(state.document, f"checks.{check}", None)
    return settle(state.viewing(opened=opened, typing=""), document).undoable(
        "change to the checks"
    )


def clear_checks(state: Board) -> Board:
    checks = [without(Check, check, ["roll"]) for check in state.document["checks"]]
    return settle(state, {**state.document, "checks": checks}).undoable("change to the checks")
