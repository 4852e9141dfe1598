"""The ladder as plain text, for a static table."""

from autofire.exchange.wiki import Sheet
from autofire.games.aom.play.board import Board
from autofire.games.aom.rules.action import MODES
from autofire.games.aom.views.harm import hit_working
from autofire.play.names import name_of


def sheet(state: Board) -> Sheet:
    action, rules = state.result.action, state.result.action.rules
    rows = [["Target", "Shot", "Total needed", "Result"]]
    for attack, volley in enumerate(state.result.volleys):
        hits = volley.harm.hits if volley.harm else ()
        for at, need in enumerate(volley.shot.needs):
            result = (
                hit_working(hits[at]) if at < len(hits) else "miss" * (volley.shot.hits is not None)
            )
            rows.append([name_of(state, attack), f"Hit {at + 1}", f"{need:g}", result])
    gun = (
        f"{MODES[action.mode].label}, Recoil {action.weapon.recoil}, value {action.shooter.value:g}"
    )
    return Sheet(
        gun + ", with stand-in tables" * (None in (rules.bonus_table, rules.hits_table)), rows
    )
