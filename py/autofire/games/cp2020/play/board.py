"""Changes to a Cyberpunk action: its fields, its grip and its checks."""

from autofire.core.document import Document, value_at, with_value, with_values
from autofire.core.names import next_name
from autofire.core.reading import without
from autofire.core.rolls import is_typed, rolls_by_path
from autofire.fight import commands as do
from autofire.fight.order import is_out
from autofire.games.cp2020.rules.action import Check
from autofire.games.cp2020.rules.fire import NARROWEST_ZONE
from autofire.games.cp2020.rules.resolution import Resolution
from autofire.play.board import read_typed, run, show
from autofire.play.state import GameState

CpState = GameState[Resolution]


def roll_mates(state: CpState, attack: int) -> list[int]:
    action = state.result.action
    roller = action.roller_of(attack)
    return [at for at in range(len(action.attacks)) if action.roller_of(at) == roller]


def edit(state: CpState, document: Document, path: str) -> CpState:
    if path.startswith("attacks."):
        _, attack, field, *_ = path.split(".")
        place = f"attacks.{attack}"
        if field == "range":
            document = with_value(document, f"{place}.metres", None)
        elif field in ("dice", "save_dice", "hits"):
            own = state.result.action.attacks[int(attack)]
            rolled = (it for it in rolls_by_path(own) if "." not in it and not is_typed(own, it))
            by_page = [it for it in rolled if it != field] or None
            document = with_values(document, {f"{place}.typed": True, f"{place}.by_page": by_page})
    elif path.endswith(".led") and value_at(document, path) is True:
        document = with_value(document, path, None)
    elif path.startswith("checks.") and path.endswith(".kind"):
        at = int(path.split(".")[1])
        if read_typed(state, document).checks[at].kind != state.result.action.checks[at].kind:
            unrolled = without(Check, document["checks"][at], ["roll"])
            document = with_value(document, f"checks.{at}", unrolled)
    elif path == "mode":
        at_zone = read_typed(state, document).fires_at_zone
        state = show(state, {"zone": NARROWEST_ZONE, **document} if at_zone else document)
        has_aim = at_zone or state.result.volleys
        return state if has_aim else run(state, do.AddTarget(state.shown.attack))
    return show(state, document)


def grip(state: CpState, name: str) -> CpState:
    return show(state, with_value(state.document, "weapon.grip", name))


def add_checks(state: CpState, count: str) -> CpState:
    """Add COOL checks: a side's, a plain one, or several copies of the last."""
    checks = list(state.document.get("checks", []))
    if count in ("foes", "players"):
        checks += [
            {"name": it.name, "cool": it.shooter.cool, "combat_sense": it.shooter.combat_sense}
            for it in state.fight.listed
            if it.is_player == (count == "players") and not is_out(state.rules, it)
        ]
    else:
        like = without(Check, checks[-1], ["roll"]) if checks and int(count) > 1 else {"cool": 6}
        names = [check.name for check in state.result.action.checks]
        for _ in range(int(count)):
            names.append(next_name(names[-1] if names else "Trooper 1", names))
            checks.append({**like, "name": names[-1]})
    return show(state, {**state.document, "checks": checks}).with_cue(reveal="check-buttons")


def remove_check(state: CpState, check: str) -> CpState:
    opened = frozenset(key for key in state.view.opened if not key.startswith("checks."))
    document = with_value(state.document, f"checks.{check}", None)
    return show(state.with_view(opened=opened), document).offer_undo("change to the checks")


def clear_checks(state: CpState) -> CpState:
    checks = [without(Check, check, ["roll"]) for check in state.document.get("checks", ())]
    return show(state, {**state.document, "checks": checks}).offer_undo("change to the checks")
