"""Changes to an Age of Magic action: its mode and its targets."""

from functools import partial

from autofire.core.attributes import with_attributes
from autofire.core.document import Document, Key, with_value, with_values
from autofire.core.problems import InputError
from autofire.core.rolls import is_rolled
from autofire.fight import commands as do
from autofire.fight.finishing import UNFINISHED
from autofire.fight.model import Refused
from autofire.games.aom.fight.pattern import FIRST_ARC, ready_to_spray, within_rounds
from autofire.games.aom.rules.action import Action
from autofire.games.aom.rules.resolution import Resolution, Volley, resolve_action
from autofire.games.aom.rules.shots import metres_to
from autofire.play import targets
from autofire.play.board import read_typed, run, show
from autofire.play.state import GameState

AomState = GameState[Resolution]
BEST_RISK: Key[tuple[int, float]] = Key("risk")  # in the forecast: dice, and the hits to expect


def in_view(state: AomState) -> Volley:
    return state.result.volleys[state.view.active]


def on_show(before: AomState, state: AomState) -> AomState:
    if not state.result.action.sprays:
        return state if state.record.weapon.has_area else state.with_view(active=0)
    is_same = before.shown.attack == state.shown.attack and not state.has_roster
    if is_same and len(before.result.volleys) < len(state.result.volleys):
        return state.with_cue(say=_if_ranges_differ(state))
    return state


def _if_ranges_differ(state: AomState) -> str:
    """Point out that the new target's range is the map's, where another's was typed."""
    *others, new = state.result.action.attacks
    typed = next((at for at, it in enumerate(others) if it.metres is not None), None)
    if typed is None:
        return ""
    return (
        f"{state.target_name(len(others))} is at {metres_to(new):g} m, by the map. "
        f"{state.target_name(typed)} keeps a set {others[typed].metres:g} m."
    )


def edit(state: AomState, document: Document, path: str) -> AomState:
    attack = state.view.active
    if path == f"attacks.{attack}.dice":
        # The dice as typed say how many were risked.
        dice = read_typed(state, document).attacks[attack].dice
        risk = {} if dice is None else {f"attacks.{attack}.risk": len(dice)}
        document = with_values(document, {f"attacks.{attack}.typed": True, **risk})
    elif path == f"attacks.{attack}.shots":
        resolve_action(document)  # too many is a mistake to point out, and not to mend
    elif path == "hexes":
        document = with_value(document, "arc", None)
        try:
            return show(state, document)
        except InputError as error:
            # With the arc, the count would be ignored.
            flagged = state.with_errors(document, error.found)
            return flagged.offer_undo("change") if "arc" in state.document else flagged
    elif path == "mode":
        return _in_mode(state, document)
    return show(state, document)


def _in_mode(state: AomState, document: Document) -> AomState:
    sprays, fit = read_typed(state, document).sprays, state.rules.fit_rounds
    if sprays == state.result.action.sprays:
        return show(state, document, fit)
    if sprays:
        return show(state, document, partial(_as_spray, state)).with_cue(reveal="ground")
    return _aim_at(show(state, document, fit), state.view.active)


def _as_spray(state: AomState, action: Action) -> Action:
    values: dict[str, object] = {}
    if not action.arc and not action.hexes:
        most = max(0, int(action.shooter.value - len(FIRST_ARC)) // 3)
        for at, attack in enumerate(action.attacks):
            values[f"attacks.{at}.risk"] = min(attack.risk or 0, most)
    # The range that the page opens with is nobody's choice, so the map's replaces it.
    is_opening = action.attacks[0].metres == state.rules.opening["attacks"][0]["metres"]
    if is_opening and not state.has_roster:
        values["attacks.0.metres"] = None
    return ready_to_spray(within_rounds(with_attributes(action, values)))


def _aim_at(state: AomState, attack: int) -> AomState:
    """Aim at one target, outside a spray. Of the others, those stay whose wounds no card shows."""
    unlisted = ((at, it) for at, it in enumerate(state.fight.targets) if not it.is_listed)
    hurt = (at for at, it in unlisted if at != attack and it.defence.wound != "none")
    aimed = run(state, do.KeepTargets(state.shown.attack, (attack, *hurt)))
    shots = {f"attacks.{at}.shots": None for at in range(len(aimed.result.volleys))}
    aimed = show(aimed, with_values(aimed.document, shots)).with_cue(reveal="top")
    if len(state.result.volleys) == 1:
        return aimed
    said = f"Aiming at {state.target_name(attack)} alone."
    return aimed.offer_undo("change of target").with_cue(say=said)


def activate(state: AomState, attack: str) -> AomState:
    """Bring a target into view. Outside a spray, to choose one is to aim at them."""
    if state.rules.is_area_fire(state.record) or not int(attack):
        return targets.activate(state, attack)
    if is_rolled(state.record):
        raise Refused(UNFINISHED)
    return _aim_at(state, int(attack))
