"""Changes to an Age of Magic action: its mode, its targets and its gun."""

from autofire.core.document import Document, Key, with_value
from autofire.core.problems import InputError
from autofire.games.aom.play.fight import marks, within_rounds
from autofire.games.aom.rules.hexes import MAP, ROWS, SHOOTER, Hex
from autofire.games.aom.rules.resolution import Resolution, resolve_action
from autofire.play.board import clear_board
from autofire.play.fight.characters import spend_rounds
from autofire.play.log import log_attack
from autofire.play.state import GameState
from autofire.play.targets import show_without_rolls, with_new_target, without_rolls

AomState = GameState[Resolution]

BEST_RISK: Key[tuple[int, float]] = Key("risk")  # in the forecast: dice, and the hits to expect
_FIRST_ARC = (Hex(-3, 4), Hex(-2, 4), Hex(-1, 4))


def begin(state: AomState, document: Document) -> AomState:
    """The page always shows a number of dice to risk, where a document may leave that open."""
    if not resolve_action(document).volleys:
        document = {**document, "attacks": [{}]}
    for at, volley in enumerate(resolve_action(document).volleys):
        risk = volley.shot.roll.risk
        document = with_value(document, f"attacks.{at}.risk", 2 if risk is None else risk)
    return show(state, document)


def show(state: AomState, document: Document) -> AomState:
    """Shots that a wider or moved arc no longer has for a target go back to the tray."""
    result = resolve_action(document, refit=True)
    for at, volley in enumerate(result.volleys):
        if volley.attack.risk is None:
            return show(state, with_value(document, f"attacks.{at}.risk", 0))
        if result.action.sprays and volley.shot.rounds < volley.attack.shots:
            return show(state, with_value(document, f"attacks.{at}.shots", volley.shot.rounds))
    active = state.view.active if result.action.sprays else 0
    return state.with_result(document, result).with_view(active=active)


def edit(state: AomState, document: Document, path: str) -> AomState:
    state = state.with_view(keypad="")
    if path.startswith("attacks."):
        attack = path.split(".")[1]
        state = state.with_view(active=int(attack))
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
            return show(state, document)
        except InputError as error:
            return state.with_errors(document, error)  # with the arc, the count would be ignored
    elif path == "mode":
        document = _ready_for_mode(state, document)
        if (document["mode"] == "spray") != state.result.action.sprays:
            return show_without_rolls(state, document).with_cue(reveal="ground")
    return show(state, document)


def _ready_for_mode(state: AomState, document: Document) -> Document:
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


def free_hexes(state: AomState) -> list[Hex]:
    """Return where a new target might stand, those in the arc first."""
    action = state.result.action
    arc = action.arc or _FIRST_ARC
    taken = {attack.hex for attack in action.attacks}
    free = (place for place in MAP if place not in taken)
    return sorted(
        free, key=lambda place: (min(map(place.metres_to, arc)), -SHOOTER.metres_to(place))
    )


def add_target(state: AomState) -> AomState:
    place = list(free_hexes(state)[0])
    return with_new_target(state, {"hex": place, "shots": None, "defence.result": None}).with_cue(
        reveal="ground"
    )


def next_turn(state: AomState) -> AomState:
    """Clear the rolls. Spent rounds and each target's worst wound carry over."""
    document = spend_rounds(state, without_rolls(state))
    for at, volley in enumerate(state.result.volleys):
        for path, value in {**marks(volley), "defence.result": None}.items():
            document = with_value(document, f"attacks.{at}.{path}", value)
    turned = show(clear_board(log_attack(state)), within_rounds(document)).offer_undo("next turn")
    return turned.with_cue(say="Wounds are kept.", focus="primary", reveal="top")


def arm(state: AomState, weapon: Document) -> AomState:
    document, action = {**state.document, "weapon": weapon}, state.result.action
    mechanism = weapon.get("mechanism")
    if mechanism == "semi" or action.hexes_sprayed >= weapon.get("burst", 0):
        document = {**document, "mode": "semi-auto", "shots": action.shots or 2}
    elif mechanism == "full" and action.mode == "semi-auto":
        document = {**document, "mode": "burst"}
    return show(state, within_rounds(document))
