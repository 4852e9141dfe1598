"""Changes to an Age of Magic action: its mode, its targets and its gun."""

from autofire.core.document import Document, with_value
from autofire.core.problems import InputError
from autofire.games.aom.play.fight import marks, within_rounds
from autofire.games.aom.rules.hexes import MAP, ROWS, SHOOTER, Hex
from autofire.games.aom.rules.resolution import Resolution, resolve_action
from autofire.play.board import cleared_desk
from autofire.play.fight.characters import after_firing
from autofire.play.log import logged
from autofire.play.state import State
from autofire.play.targets import afresh, with_new_target, without_rolls

Board = State[Resolution]

_FIRST_ARC = (Hex(-3, 4), Hex(-2, 4), Hex(-1, 4))


def begin(state: Board, document: Document) -> Board:
    """The page always shows a number of dice to risk, where a document may leave that open."""
    if not resolve_action(document).volleys:
        document = {**document, "attacks": [{}]}
    for at, volley in enumerate(resolve_action(document).volleys):
        risk = volley.shot.roll.risk
        document = with_value(document, f"attacks.{at}.risk", 2 if risk is None else risk)
    return settle(state, document)


def settle(state: Board, document: Document) -> Board:
    """Shots that a wider or moved arc no longer has for a target go back to the tray."""
    result = resolve_action(document, refit=True)
    for at, volley in enumerate(result.volleys):
        if volley.attack.risk is None:
            return settle(state, with_value(document, f"attacks.{at}.risk", 0))
        if result.action.sprays and volley.shot.rounds < volley.attack.shots:
            return settle(state, with_value(document, f"attacks.{at}.shots", volley.shot.rounds))
    active = state.view.active if result.action.sprays else 0
    return state.showing(document, result, result.warnings).viewing(active=active)


def edited(state: Board, document: Document, path: str) -> Board:
    state = state.viewing(typing="")
    if path.startswith("attacks."):
        attack = path.split(".")[1]
        state = state.viewing(active=int(attack))
        if path.endswith((".dice", ".damage", "_result")):
            document = with_value(document, f"attacks.{attack}.typed", True)
        if path == f"attacks.{attack}.dice":
            # The dice as typed say how many were risked.
            opened = resolve_action(
                with_value(document, f"attacks.{attack}.risk", None), refit=True
            )
            if (risk := opened.volleys[int(attack)].shot.roll.risk) is not None:
                document = with_value(document, f"attacks.{attack}.risk", risk)
        if path.endswith(".shots"):
            resolve_action(document)  # too many is a mistake to point out, and not to mend
    elif path == "hexes":
        document = with_value(document, "arc", None)
        try:
            return settle(state, document)
        except InputError as error:
            return state.refusing(document, error)  # with the arc, the count would be ignored
    elif path == "mode":
        document = _ready_for_mode(state, document)
        if (document["mode"] == "spray") != state.result.action.sprays:
            return afresh(state, document).cued(reveal="ground")
    return settle(state, document)


def _ready_for_mode(state: Board, document: Document) -> Document:
    action = state.result.action
    if document["mode"] == "semi-auto" and not action.shots:
        return {**document, "shots": 2}
    if document["mode"] != "spray" or action.arc or action.hexes:
        return document
    # A first spray opens on a small arc, with the first target standing in it.
    burst, rounds = action.weapon.burst, action.weapon.rounds
    if min(burst, burst if rounds is None else rounds) > len(_FIRST_ARC):
        document = {**document, "arc": [list(place) for place in _FIRST_ARC]}
    for at, place in enumerate(free_hexes(state)[: len(action.attacks)]):
        if action.attacks[at].hex is None:
            document = with_value(document, f"attacks.{at}.hex", list(place))
            # A range that the map cannot show stays as it was typed.
            if (action.attacks[at].metres or 0) <= ROWS:
                document = with_value(document, f"attacks.{at}.metres", None)
        if not action.sprays:
            most = max(0, int(action.shooter.value - len(_FIRST_ARC)) // 3)
            document = with_value(
                document, f"attacks.{at}.risk", min(action.attacks[at].risk or 0, most)
            )
    return document


def free_hexes(state: Board) -> list[Hex]:
    """Return where a new target might stand, those in the arc first."""
    action = state.result.action
    arc = action.arc or _FIRST_ARC
    taken = {attack.hex for attack in action.attacks}
    free = (place for place in MAP if place not in taken)
    return sorted(
        free, key=lambda place: (min(map(place.metres_to, arc)), -SHOOTER.metres_to(place))
    )


def add_target(state: Board) -> Board:
    place = list(free_hexes(state)[0])
    return with_new_target(state, hex=place, shots=None, defence__result=None).cued(reveal="ground")


def next_turn(state: Board) -> Board:
    """Clear the rolls. Spent rounds and each target's worst wound carry over."""
    document = after_firing(state, without_rolls(state))
    for at, volley in enumerate(state.result.volleys):
        for path, value in {**marks(volley), "defence.result": None}.items():
            document = with_value(document, f"attacks.{at}.{path}", value)
    turned = settle(cleared_desk(logged(state)), within_rounds(document)).undoable("next turn")
    return turned.cued(say="Wounds are kept.", focus="primary", reveal="top")


def arm(state: Board, weapon: Document) -> Board:
    document, action = {**state.document, "weapon": weapon}, state.result.action
    mechanism = weapon.get("mechanism")
    if mechanism == "semi" or action.hexes_sprayed >= weapon.get("burst", 0):
        document = {**document, "mode": "semi-auto", "shots": action.shots or 2}
    elif mechanism == "full" and action.mode == "semi-auto":
        document = {**document, "mode": "burst"}
    return settle(state, within_rounds(document))
