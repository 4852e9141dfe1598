"""The ladder as plain text, for a static table."""

from autofire.core.terms import total, working
from autofire.exchange.wiki import Sheet
from autofire.games.sr2.play.board import Board, verdict
from autofire.games.sr2.rules.modifiers import compensation
from autofire.games.sr2.rules.options import MODES
from autofire.games.sr2.views.ladder import bullets_of
from autofire.games.sr2.views.resistance import wound_of
from autofire.play.names import name_of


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
            words = filter(None, verdict(outcome, volley.stretch.fired))
            rows.append([name, "Outcome", "", ", ".join(words)])
        threat, resisted, *_ = volley.aftermath
        if threat and resisted:
            rows.append([name, "Resisted", str(threat.tn), wound_of(threat, resisted)])
    gun = f"{phase.weapon.name} {phase.weapon.damage} {MODES[phase.mode].label.lower()}".strip()
    caption = (
        f"{gun}, compensation {total(compensation(phase.weapon))}, skill {phase.shooter.skill}"
    )
    return Sheet(caption + ", by the book" * phase.by_the_book, rows)
