"""The ladder as plain text, for a static table."""

from autofire.exchange.wiki import Sheet
from autofire.games.cp2020.play.board import Board
from autofire.games.cp2020.rules.options import MODES
from autofire.games.cp2020.views.outcome import totals, words
from autofire.play.names import name_of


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
