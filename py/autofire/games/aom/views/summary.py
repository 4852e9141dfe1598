"""One attack in words: its outcome, then its details."""

from collections.abc import Iterator

from autofire.exchange.wiki import Sheet
from autofire.games.aom.play.board import Board
from autofire.games.aom.rules.action import MODES
from autofire.games.aom.rules.harm import KNOCKBACK
from autofire.games.aom.views.harm import hit_working, verdict
from autofire.games.aom.views.outcome import words
from autofire.play.names import name_of
from autofire.views.controls import within
from autofire.views.dialogs.layout import Layout

LAYOUT = Layout(
    now=("defence.wound", "weapon.loaded"),
    shooter=("shooter.value", "mode", "attack.risk", "attack.damage_risk"),
    weapon=within("weapon", "damage recoil burst magazine"),
    defence=within("defence", "st armour soak athletics"),
    scene=("scene_modifier",),
)


def told(state: Board, at: int) -> Iterator[str]:
    volley = state.result.volleys[at]
    harm, faces = volley.harm, volley.shot.roll.faces
    yield ", ".join(filter(None, words(volley))) + (f". {verdict(harm)}" if harm else "")
    if faces:
        yield f"{'typed' if volley.attack.typed else 'rolled'} {', '.join(map(str, faces))}"
    if harm:
        yield from (hit_working(hit).rstrip(".") for hit in harm.hits if hit.damage is not None)
        yield KNOCKBACK.get(harm.knockback.effect or "", "") if harm.knockback else ""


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
