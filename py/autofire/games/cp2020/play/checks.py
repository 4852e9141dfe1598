"""The list of COOL checks."""

from autofire.core.document import with_value
from autofire.core.names import fresh_name
from autofire.core.reading import without
from autofire.games.cp2020.play.board import Board, settle
from autofire.games.cp2020.rules.action import Check


def add(state: Board, count: str) -> Board:
    """Each new one is like the last, so a squad is set up once."""
    checks = list(state.document.get("checks", []))
    like = without(Check, checks[-1], ["roll"]) if checks else {"cool": 6}
    names = [check.name for check in state.result.action.checks]
    for _ in range(int(count)):
        names.append(fresh_name(names[-1] if names else "Trooper 1", names))
        checks.append({**like, "name": names[-1]})
    return settle(state, {**state.document, "checks": checks}).cued(reveal="check-buttons")


def remove(state: Board, check: str) -> Board:
    opened = frozenset(key for key in state.view.opened if not key.startswith("checks."))
    document = with_value(state.document, f"checks.{check}", None)
    return settle(state.viewing(opened=opened, typing=""), document).undoable(
        "change to the checks"
    )


def clear(state: Board) -> Board:
    checks = [without(Check, check, ["roll"]) for check in state.document["checks"]]
    return settle(state, {**state.document, "checks": checks}).undoable("change to the checks")
