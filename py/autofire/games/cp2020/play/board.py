"""Changes to a Cyberpunk action: its fields, its grip and its checks."""

from autofire.core.document import Document, value_at, with_value, with_values
from autofire.core.names import next_name
from autofire.core.reading import without, write
from autofire.core.rolls import is_typed, rolls_by_path
from autofire.core.words import listed
from autofire.fight import commands as do
from autofire.fight.figures import entry_of, is_given
from autofire.fight.order import covered_ground, is_out
from autofire.games.cp2020.fight.zones import guns_firing
from autofire.games.cp2020.rules.action import Action, Check
from autofire.games.cp2020.rules.fire import NARROWEST_ZONE
from autofire.games.cp2020.rules.resolution import Resolution
from autofire.play.board import read_typed, run, show
from autofire.play.state import GameState

CpState = GameState[Resolution]
_COOL = entry_of(Action, "shooter.cool").ordinary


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
    elif path == "other_rounds" and (zones := _others_zones(state)):
        rounds = read_typed(state, document).other_rounds
        guns = [*map(write, guns_firing(rounds, zones))] if rounds else None
        document = with_value(document, "other_guns", guns)
    elif path == "mode":
        at_zone = read_typed(state, document).fires_at_zone
        state = show(state, {"zone": NARROWEST_ZONE, **document} if at_zone else document)
        has_aim = at_zone or state.result.volleys
        return state if has_aim else run(state, do.AddTarget(state.shown.attack))
    return show(state, document)


def _others_zones(state: CpState) -> list[Action]:
    zones = covered_ground(state.fight)
    return [it.record for bearer, it in zones if bearer.id != state.shooter.id]


def grip(state: CpState, name: str) -> CpState:
    state = _with_gauge(state, is_open=True) if is_gauge_open(state) else state
    return show(state, with_value(state.document, "weapon.grip", name))


def is_gauge_open(state: CpState) -> bool:
    """Say whether the grips are shown: as the table left them, or else under a penalty."""
    opened = state.view.opened
    return "grip" in opened or (state.result.recoil.d_fac > 0 and "grip-shut" not in opened)


def toggle_gauge(state: CpState) -> CpState:
    return _with_gauge(state, is_open=not is_gauge_open(state))


def _with_gauge(state: CpState, *, is_open: bool) -> CpState:
    others = state.view.opened - {"grip", "grip-shut"}
    return state.with_view(opened=others | {"grip" if is_open else "grip-shut"})


def on_show(before: CpState, state: CpState) -> CpState:
    return state if before.shown.attack == state.shown.attack else show_the_worst(before, state)


def show_the_worst(_before: CpState, state: CpState) -> CpState:
    """Bring a zone's worst hit victim into view, since the headline is of whoever is there."""
    harms = [it.harm for it in state.result.volleys if it.harm]
    if not state.result.fire.zone or len(harms) < max(2, len(state.result.volleys)):
        return state
    ranks = [(bool(it.dead), it.points - it.before, len(it.hits)) for it in harms]
    worst = max(range(len(ranks)), key=lambda at: (ranks[at], at == state.view.active))
    return state.with_view(active=worst)


def add_checks(state: CpState, count: str) -> CpState:
    """Add COOL checks: a side's, a plain one, or several copies of the last."""
    checks = list(state.document.get("checks", []))
    if count in ("foes", "players"):
        side = (it for it in state.fight.listed if it.is_player == (count == "players"))
        standing = [it for it in side if not is_out(state.rules, it)]
        unknown = [it.name for it in standing if not is_given(state.rules, it, "shooter.cool")]
        for it in standing:
            cool = _COOL if it.name in unknown else it.shooter.cool
            checks.append({"name": it.name, "cool": cool, "combat_sense": it.shooter.combat_sense})
        if unknown:
            said = f"No COOL is given for {listed(unknown)}. {_COOL} is ordinary (ours)."
            state = state.with_cue(say=said)
    else:
        like = (
            without(Check, checks[-1], ["roll"]) if checks and int(count) > 1 else {"cool": _COOL}
        )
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
