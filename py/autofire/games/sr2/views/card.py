"""A Shadowrun gun, for its card."""

from autofire.core.terms import total
from autofire.core.words import counted
from autofire.games.sr2.play.board import Sr2State, in_play
from autofire.games.sr2.rules.modifiers import compensation, range_of
from autofire.games.sr2.rules.options import AMMUNITION, RANGES, REACH
from autofire.games.sr2.rules.outcome import called_hits
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.views.words import roll_in_words
from autofire.views.card.contents import Facts, Ladder, Pick, Picks, Rung


def facts(state: Sr2State) -> Facts:
    phase, weapon = state.result.phase, state.result.phase.weapon
    figures = (
        "book" if phase.by_the_book else "",
        "Stun" if weapon.does_stun else "",
        AMMUNITION[weapon.ammunition].label if weapon.ammunition != "regular" else "",
        f"skill {phase.shooter.skill}" if phase.shooter.skill else "",
        f"comp {total(compensation(weapon))}",
    )
    reach = REACH.get(weapon.kind)
    ranges = [
        Pick(band, f"{reach[at]} m", option.label) if reach else Pick(band, option.label)
        for at, (band, option) in enumerate(RANGES.items())
    ]
    chosen = range_of(weapon, in_play(state).attack)
    picks = Picks(f"attacks.{state.view.active}.range", chosen, ranges)
    ladders = [*map(_ladder, state.result.volleys)]
    return Facts(str(weapon.damage), figures, weapon.modes, picks, ladders)


def _ladder(volley: Volley) -> Ladder:
    stretch, attack = volley.stretch, volley.attack
    rungs = [
        Rung(rung.tn, rung.bullets, die is not None, str(die or ""))
        for rung, die in zip(stretch.rungs, volley.placed, strict=True)
    ]
    rolls = roll_in_words(attack) if attack.dice else ""
    if attack.reported.is_given:
        hits, rolls = called_hits(stretch) or 0, "As called out"
        pairs = zip(rungs, stretch.rungs, strict=True)
        rungs = [drawn._replace(is_hit=it.first <= hits) for drawn, it in pairs]
    base = max(0, stretch.tns[0] - stretch.rungs[0].recoil) if rungs else 0
    heading, fired = ("TN", f"Base {base}", "Recoil"), counted(stretch.fired, "bullet")
    return Ladder(heading, base, rungs, rolls, fired)
