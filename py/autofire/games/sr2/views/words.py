"""The phrases that the board, the console, the working and the log have in common."""

from collections.abc import Iterator, Sequence

from autofire.core.words import band, counted, sentence
from autofire.games.sr2.rules.damage import LEVEL_NAMES, TRACK
from autofire.games.sr2.rules.dice import faces_in_words
from autofire.games.sr2.rules.ladder import Rung
from autofire.games.sr2.rules.outcome import Outcome
from autofire.games.sr2.rules.phase import Attack, Phase
from autofire.games.sr2.rules.resistance import Threat
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.rules.rolls import dice_of

KNOCKDOWN = {"prone": "Knocked prone", "pushed-back": "Pushed back 1 m", "none": "Stays standing"}


def bullets_of(rung: Rung) -> str:
    last = rung.first + rung.bullets - 1
    return f"Bullet {last}" if rung.bullets == 1 else f"Bullets {rung.first}–{last}"


def span_of(tns: Sequence[int]) -> str:
    return f"TN {tns[0]}" if tns[0] == tns[-1] else f"TN {tns[0]}–{tns[-1]}"


def dice_sum(phase: Phase, attack: Attack) -> str:
    if phase.shooter.is_withheld:
        return "the shooter’s, in all"
    skill, threat = phase.shooter.skill, phase.shooter.threat
    return f"{skill} skill + {f'{threat} Threat' if threat else f'{attack.pool} pool'}"


def roll_in_words(attack: Attack) -> str:
    return f"{'Typed' if attack.typed else 'Rolled'} {faces_in_words(attack.dice or ())}"


def verdict(outcome: Outcome, fired: int) -> tuple[str, str]:
    """Return an outcome's headline and the rest: "10S" and "5 successes, 3 of 3 hit"."""
    if not fired:
        return "", "No bullets: 0 hits"
    hits = f"{outcome.hits} of {fired} hit"
    if not outcome.damage:
        return "Spent" if outcome.hits else "Miss", hits
    return str(outcome.damage), f"{counted(outcome.successes, 'success', 'successes')}, {hits}"


def verdict_line(outcome: Outcome, fired: int) -> str:
    return ", ".join(filter(None, verdict(outcome, fired)))


def challenge(threat: Threat) -> str:
    against = counted(threat.against, "success", "successes")
    resist = f"Resist {threat.code} at TN {threat.tn}"
    return f"{resist}, against {against}" if threat.against or threat.can_be_dodged else resist


def harm(volley: Volley) -> str:
    """Return the target's wound, or until they have resisted what they must resist."""
    threat, resisted, *_ = volley.aftermath
    if not threat:
        return ""
    if not resisted:
        return challenge(threat)
    if not resisted.wound:
        return "Clean miss" if resisted.clean_miss else "No wound"
    kind = "Stun" if threat.stun else "wound"
    return f"{LEVEL_NAMES[resisted.wound]} {kind}, {counted(resisted.boxes, 'box', 'boxes')}"


def state_of(volley: Volley) -> Iterator[str]:
    """Yield whether the target is dead or out of action, and whether they keep their feet."""
    after, body = volley.aftermath.after, volley.attack.defence.most_overflow
    if after.is_dead(body):
        yield f"Dead: overflow {after.overflow} exceeds Body {body}"
    elif max(after) >= TRACK:
        yield "Out of action" + (f", overflow {after.overflow}" if after.overflow else "")
    if knocked := volley.aftermath.knocked:
        yield KNOCKDOWN[knocked]


def rolls_in_words(volley: Volley) -> str:
    threat, resisted, *_ = volley.aftermath
    defence = volley.attack.defence
    rolls = [
        f"{sentence(label)} dice {faces_in_words(dice)}{' (typed)' * typed}"
        for label, dice, typed in dice_of(defence, threat.attribute if threat else "Body")
    ]
    if threat and resisted and (reported := defence.successes) is not None:
        bands = (band(least, most) for least, most, it in threat.wounds() if it == resisted.wound)
        rolls = [f"Reported: {next(bands, reported)} successes", *rolls]
    return " · ".join(rolls)
