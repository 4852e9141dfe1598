"""What a Shadowrun player calls out: "3 hits, 5 successes: 10S"."""

from autofire.core.words import counted
from autofire.games.sr2.rules.resolution import Resolution
from autofire.games.sr2.views.words import span_of


def call(result: Resolution, at: int) -> str:
    phase, volley = result.phase, result.volleys[at]
    outcome, stun = volley.outcome, " Stun" * phase.weapon.does_stun
    if not (outcome and volley.stretch.fired) or (volley.could_be_better and not outcome.hits):
        return ""
    successes = counted(outcome.successes, "success", "successes")
    if not phase.weapon.is_gun:
        from autofire.games.sr2.rules.blows import added_figure, code_of

        # The defender and the distance are the game master's, so the code is not yet staged.
        name = added_figure(phase.weapon)
        code = phase.weapon.damage if name and not getattr(phase.shooter, name) else code_of(phase)
        return f"{successes}, with {code}{stun}"
    if not outcome.hits:
        return "0 hits"
    damage = f"{outcome.damage}{stun}" if outcome.damage else "no Power left"
    return f"{counted(outcome.hits, 'hit')}, {successes}: {damage}"


def needs(result: Resolution, at: int) -> str:
    volley = result.volleys[at]
    if not (tns := volley.stretch.tns) or volley.attack.reported.is_given:
        return ""
    return f"TN {', '.join(map(str, tns))}" if len(tns) <= 10 else span_of(tns)
