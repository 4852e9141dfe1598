"""Changes to a Cyberpunk action: its targets, its gun and its checks."""

from autofire.core.document import Document, value_at, values_at, with_value, with_values
from autofire.core.names import next_name
from autofire.core.reading import without
from autofire.core.rolls import Wanted
from autofire.games.cp2020.play.fight import with_few_shells
from autofire.games.cp2020.rules.action import SEMI_AUTOMATIC_ROF, Check
from autofire.games.cp2020.rules.fire import NARROWEST_ZONE
from autofire.games.cp2020.rules.modifiers import band_of
from autofire.games.cp2020.rules.resolution import Resolution, resolve_action
from autofire.play.state import GameState
from autofire.play.targets import show_in_mode, with_target

CpState = GameState[Resolution]


def begin(state: CpState, document: Document) -> CpState:
    action = resolve_action(document).action
    # The page marks only those who are out of touch, so that each switch acts alone.
    for at, check in enumerate(action.checks if "checks" in document else ()):
        if check.led or not action.leads(check):
            document = with_value(document, f"checks.{at}.led", None if check.led else False)
    needs_target = not action.attacks and not action.fires_at_zone
    return show(state, {**document, "attacks": [{}]} if needs_target else document)


def show(state: CpState, document: Document) -> CpState:
    result = resolve_action(document)
    for at, attack in enumerate(result.action.attacks):
        if (band := band_of(attack, result.action.weapon.range)) != attack.range:
            document = with_value(document, f"attacks.{at}.range", band)
    return state.with_result(document, result)


def edit(state: CpState, document: Document, path: str) -> CpState:
    state = state.with_view(keypad="")
    if path.startswith("attacks."):
        _, attack, field, *_ = path.split(".")
        state = state.with_view(active=int(attack))
        if field == "range":
            document = with_value(document, f"attacks.{attack}.metres", None)
        elif field in ("dice", "save_dice", "hits"):
            document = with_value(document, f"attacks.{attack}.typed", True)
    elif path.endswith(".led") and value_at(document, path) is True:
        document = with_value(document, path, None)
    elif path.startswith("checks.") and path.endswith(".kind"):
        at = int(path.split(".")[1])
        if resolve_action(document).action.checks[at].kind != state.result.action.checks[at].kind:
            unrolled = without(Check, document["checks"][at], ["roll"])
            document = with_value(document, f"checks.{at}", unrolled)
    elif path == "mode":
        at_zone = document["mode"] in ("suppressive", "grazing")
        document = {"zone": NARROWEST_ZONE, **document} if at_zone else document
        return show_in_mode(state, document)
    return show(state, document)


def add_target(state: CpState, target: Document) -> CpState:
    return with_target(state, {**target, "gap": 1})


def grip(state: CpState, name: str) -> CpState:
    return show(state.with_view(keypad=""), with_value(state.document, "weapon.grip", name))


def arm(state: CpState, weapon: Document) -> CpState:
    mode = state.result.action.mode
    automatic = weapon.get("rof", 1) > SEMI_AUTOMATIC_ROF
    mode = "single" if not automatic else "full-auto" if mode == "single" else mode
    document = {**state.document, "weapon": weapon, "mode": mode}
    document = with_values(document, {"rounds": None, "fired_before": None})
    return show_in_mode(state, with_few_shells(document))


def add_checks(state: CpState, count: str) -> CpState:
    """One is plain. Several are copies of the last, so that a squad is set up once."""
    if count in ("foes", "players"):
        return _add_side(state, players=count == "players")
    checks = list(state.document.get("checks", []))
    like = without(Check, checks[-1], ["roll"]) if checks and int(count) > 1 else {"cool": 6}
    names = [check.name for check in state.result.action.checks]
    for _ in range(int(count)):
        names.append(next_name(names[-1] if names else "Trooper 1", names))
        checks.append({**like, "name": names[-1]})
    return show(state, {**state.document, "checks": checks}).with_cue(reveal="check-buttons")


def _add_side(state: CpState, *, players: bool) -> CpState:
    side = [
        {"name": it["name"], **values_at(it.get("shooter", {}), ("cool", "combat_sense"))}
        for who, it in state.fight.fighters.items()
        if state.fight.is_player(who) == players and "out" not in it
    ]
    added = show(state, {**state.document, "checks": [*state.document.get("checks", []), *side]})
    return added.with_cue(reveal="check-buttons")


def remove_check(state: CpState, check: str) -> CpState:
    opened = frozenset(key for key in state.view.opened if not key.startswith("checks."))
    document = with_value(state.document, f"checks.{check}", None)
    return show(state.with_view(opened=opened, keypad=""), document).offer_undo(
        "change to the checks"
    )


def clear_checks(state: CpState) -> CpState:
    checks = [without(Check, check, ["roll"]) for check in state.document["checks"]]
    return show(state, {**state.document, "checks": checks}).offer_undo("change to the checks")


def count_of_hits(state: CpState) -> Wanted:
    """Ask for the hits in place of the roll, as one "die" that shows 0 to the rounds fired."""
    at = state.view.active
    rounds = state.result.volleys[at].shot.rounds
    return Wanted(at, "attack", "How many hits", f"attacks.{at}.hits", rounds + 1, 1, -1, True)
