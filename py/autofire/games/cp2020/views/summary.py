"""One attack in words: its outcome, then its details."""

from collections.abc import Iterator

from autofire.exchange.wiki import Sheet
from autofire.games.cp2020.play.board import Board
from autofire.games.cp2020.rules.options import MODES
from autofire.games.cp2020.views.outcome import totals, words
from autofire.play.names import name_of
from autofire.views.controls import within
from autofire.views.dialogs.layout import Layout

LAYOUT = Layout(
    now=("defence.damage_taken", "weapon.loaded", "out"),
    shooter=("shooter.ref", "shooter.skill", "mode", "rounds"),
    weapon=within("weapon", "damage rof wa magazine"),
    defence=within("defence", "bod athletics inner outer"),
    scene=("scene_modifier",),
)


def told(state: Board, at: int) -> Iterator[str]:
    volley = state.result.volleys[at]
    shot, harm = volley.shot, volley.harm
    verdict = (harm and harm.hits and harm.verdict) or ""
    outcome = ", ".join(filter(None, words(volley)))
    yield f"{outcome}. {verdict[0].upper()}{verdict[1:]}" if verdict else outcome
    if faces := " + ".join(map(str, shot.throw.faces)):
        yield f"{'typed' if volley.attack.typed else 'rolled'} d10 {faces}"
    elif volley.attack.hits is not None:
        yield "hits typed"
    yield shot.mishap.text.rstrip(".") if shot.mishap else ""
    yield from (hit.working.rstrip(".") for hit in (harm.hits if harm else ()) if hit.location)


def sheet(state: Board) -> Sheet:
    action = state.result.action
    rows = [["Target", "Shot", "Total needed", "Result"]]
    for attack, volley in enumerate(state.result.volleys):
        name, shot, harm = name_of(state, attack), volley.shot, volley.harm
        for at, needed in enumerate(totals(shot).needs):
            what = f"Bullet {at + 1}" if shot.needs else "Attack" if shot.band else "Save"
            result = "" if not harm else harm.hits[at].working if at < len(harm.hits) else "miss"
            rows.append([name, what, str(needed), result if shot.needs else ""])
        if harm:
            outcome = (*words(volley), harm.verdict if harm.hits else "")
            rows.append([name, "Outcome", "", ", ".join(filter(None, outcome))])
    gun = f"{action.weapon.name} {action.weapon.damage} {MODES[action.mode].label.lower()}".strip()
    return Sheet(f"{gun}, REF {action.shooter.ref}, skill {action.shooter.skill}", rows)
