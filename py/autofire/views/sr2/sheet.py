"""The ladder as plain text, for a static table."""

from autofire.core.terms import working
from autofire.play.sr2.board import Board, name_of, verdict
from autofire.sr2.phase import MODES
from autofire.table.wikis import Sheet
from autofire.views.sr2.ladder import bullets_of


def sheet(state: Board) -> Sheet:
    phase, volleys = state.result.phase, state.result.volleys
    rows = [["Target", "Shot", "TN", "Result"]]
    for attack, volley in enumerate(volleys):
        name, outcome = name_of(state, attack), volley.outcome
        if volley.could_be_better and outcome and not outcome.hits:
            outcome = None  # its dice are still in the tray
        if volley.stretch.wasted:
            rows.append([name, f"{volley.stretch.wasted} wasted", "", ""])
        for at, rung in enumerate(volley.stretch.rungs):
            die = outcome and outcome.allocation[at]
            result = f"hit with {die}" if die else "miss" if outcome else ""
            rows.append([name, bullets_of(rung), working(rung.terms), result])
        if outcome:
            rows.append([name, "Outcome", "", ", ".join(verdict(outcome, volley.stretch.fired))])
    gun = f"{phase.weapon.damage} {MODES[phase.mode].label.lower()}"
    caption = f"{gun}, compensation {phase.weapon.recoil_compensation}, skill {phase.shooter.skill}"
    return Sheet(caption, rows if any(row[-1] for row in rows[1:]) else [row[:-1] for row in rows])
