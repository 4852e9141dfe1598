"""Changes to an Age of Magic action: its mode, its targets and its gun."""

from autofire.core.document import Document, Key, value_at, with_value, with_values
from autofire.core.problems import InputError
from autofire.games.aom.play.fight import within_rounds
from autofire.games.aom.play.pattern import FIRST_ARC, free_hex, ready_to_spray, share_afresh
from autofire.games.aom.rules.resolution import Resolution, resolve_action
from autofire.games.aom.rules.shots import metres_to
from autofire.play import targets
from autofire.play.state import GameState
from autofire.play.targets import show_in_mode, show_without_rolls

AomState = GameState[Resolution]

BEST_RISK: Key[tuple[int, float]] = Key("risk")  # in the forecast: dice, and the hits to expect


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
        if path == f"attacks.{attack}.dice":
            document = with_value(document, f"attacks.{attack}.typed", True)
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
            # With the arc, the count would be ignored.
            flagged = state.with_errors(document, error)
            return flagged.offer_undo("change") if "arc" in state.document else flagged
    elif path == "mode":
        return _in_mode(state, document)
    return show(state, document)


def _in_mode(state: AomState, document: Document) -> AomState:
    action, mode = state.result.action, document.get("mode")
    if mode == "semi-auto" and not action.shots:
        document = {**document, "shots": 2}
    if (mode == "spray") == action.sprays:
        return show_in_mode(state, document)
    if action.sprays:
        return _aim_at(state, document, state.view.active)
    if not action.arc and not action.hexes:
        most = max(0, int(action.shooter.value - len(FIRST_ARC)) // 3)
        for at, attack in enumerate(action.attacks):
            document = with_value(document, f"attacks.{at}.risk", min(attack.risk or 0, most))
    # The range that the page opens with is nobody's choice, so the map's replaces it.
    opening = state.game.opening["attacks"][0]["metres"]
    if not state.shooter and value_at(document, "attacks.0.metres") == opening:
        document = with_value(document, "attacks.0.metres", None)
    document = ready_to_spray(within_rounds(document))
    return show_without_rolls(state, document).with_cue(reveal="ground")


def _aim_at(state: AomState, document: Document, attack: int) -> AomState:
    """Only a spray has several targets. Of the others, those stay whose wounds no roster keeps."""
    attacks, staying = document["attacks"], [attack]
    for at, other in enumerate(state.result.action.attacks):
        is_listed = state.shooter and state.fight.find(other.target)
        if at != attack and other.defence.wound != "none" and not is_listed:
            staying.append(at)
    kept = [with_value(attacks[at], "shots", None) for at in staying]
    aimed = show_without_rolls(state, {**document, "attacks": kept}).with_cue(reveal="top")
    if len(attacks) == 1:
        return aimed
    said = f"Aiming at {state.target_name(attack)} alone. {aimed.cue.say}".strip()
    return aimed.offer_undo("change of target").with_cue(say=said)


def activate(state: AomState, attack: str) -> AomState:
    """Outside a spray, to choose a target is to aim at them."""
    if state.result.action.sprays or not int(attack):
        return targets.activate(state, attack)
    if state.view.log_id:
        why = "Finish the attack on the board first, or undo its roll."
        return state.with_cue(say=why, refused="console")
    return _aim_at(state, state.document, int(attack))


def add_target(state: AomState, target: Document) -> AomState:
    """Their hex gives the range. Shots that were shared evenly, and are not rolled, still are."""
    placed = with_values(target, {"hex": list(free_hex(state.result.action)), "metres": None})
    added = targets.with_target(state, placed).with_cue(reveal="ground")
    added = added.with_cue(say=_if_ranges_differ(added))
    if state.view.log_id or not state.result.action.sprays:
        return added
    was_even = resolve_action(share_afresh(state.document)).fire.shares == state.result.fire.shares
    return show(added, share_afresh(added.document)) if was_even else added


def _if_ranges_differ(state: AomState) -> str:
    """Neighbours on the map are not neighbours in range, where one range was typed."""
    *others, new = state.result.action.attacks
    typed = next((at for at, it in enumerate(others) if it.metres is not None), None)
    if typed is None or not state.result.action.sprays or state.shooter:
        return ""
    return (
        f"{state.target_name(len(others))} is at {metres_to(new):g} m, by the map. "
        f"{state.target_name(typed)} keeps a set {others[typed].metres:g} m."
    )


def arm(state: AomState, weapon: Document) -> AomState:
    document, action = {**state.document, "weapon": weapon}, state.result.action
    mechanism = weapon.get("mechanism")
    if mechanism == "semi" or action.hexes_sprayed >= weapon.get("burst", 0):
        return _in_mode(state, {**document, "mode": "semi-auto"})
    if mechanism == "full" and action.mode == "semi-auto":
        document = {**document, "mode": "burst"}
    return show_in_mode(state, within_rounds(document))
