"""The arithmetic of one attack, for a sceptical game master."""

from collections.abc import Iterator

from autofire.core.terms import working
from autofire.core.words import counted, listed
from autofire.play.sr2.board import Board, in_play, name_of
from autofire.sr2.damage import LEVEL_NAMES
from autofire.sr2.dice import faces
from autofire.sr2.outcome import Outcome
from autofire.sr2.phase import Phase
from autofire.sr2.resolution import Volley
from autofire.views import html as h
from autofire.views import parts
from autofire.views.html import Html, Node
from autofire.views.sr2.ladder import bullets_of

OURS = h.span(cls="ours")["our ruling"]


def dialog(state: Board) -> Node:
    phase, volley = state.result.phase, in_play(state)
    steps = (*_before(phase, volley), *_after(phase, volley))
    return parts.dialog(
        f"Working: {name_of(state, state.view.active)}",
        h.dl(cls="working")[[(h.dt[title], h.dd[body]) for title, body in steps]],
    )


def _before(phase: Phase, volley: Volley) -> Iterator[tuple[str, Node]]:
    weapon, stretch = phase.weapon, volley.stretch
    if stretch.wasted:
        each = "round" if weapon.hcr == 1 else f"clump of {weapon.hcr}"
        wasted = f"{counted(stretch.wasted, 'round')} lost over {volley.attack.gap} m: "
        ours = weapon.hcr > 1 or volley.attack.gap % 1 > 0
        yield "Walking fire", (wasted, f"one {each} for each whole metre. ", ours and OURS)
    yield "Target numbers", h.table[_rungs(volley)]
    free = weapon.recoil_compensation
    recoil = f"+{2 if weapon.heavy else 1} for each bullet already fired this phase"
    recoil += f", after the {free} that compensation absorbs. " if free else ". "
    clumps = "A clump has the recoil of its first bullet, and each attack starts a new clump. "
    yield "Recoil", (recoil, weapon.hcr > 1 and (clumps, OURS))


def _rungs(volley: Volley) -> Iterator[Html]:
    no_die = "no die" if volley.could_be_better else "miss"
    for at, rung in enumerate(volley.stretch.rungs):
        die = volley.outcome.allocation[at] if volley.outcome else None
        yield h.tr[
            h.th(scope="row")[bullets_of(rung)],
            h.td[working(rung.terms)],
            volley.outcome
            and h.td(cls="hit" if die else None)[f"hit with {die}" if die else no_die],
        ]


def _after(phase: Phase, volley: Volley) -> Iterator[tuple[str, Node]]:
    attack, outcome = volley.attack, volley.outcome
    due = f"{phase.dice_for(attack)} = {phase.shooter.skill} skill + {attack.pool} pool."
    if attack.dice is None:
        yield "Dice", due
        return
    rolled = ", ".join(_die(value) for value in sorted(attack.dice, reverse=True)) or "none"
    missed = f", and {attack.missed} that missed" if attack.missed else ""
    yield "Dice", f"{due} {'Typed' if attack.typed else 'Rolled'}: {rolled}{missed}."
    if split := [str(die.value) for die in volley.dice if die.part]:
        yield "Split dice", f"Each die above 6 counts again at 6 less, which adds {listed(split)}."
    if outcome and outcome.counted_against:
        yield "Successes", _successes(phase, volley, outcome, outcome.counted_against)
        yield "Damage", _damage(phase, outcome)


def _die(value: int) -> str:
    return f"{value}\u00a0({'+'.join(map(str, faces(value)))})" if value > 6 else str(value)


def _successes(phase: Phase, volley: Volley, outcome: Outcome, tn: int) -> Node:
    dice = sorted((die.value for die in volley.dice if die.value >= tn), reverse=True)
    by_base = phase.rules.successes_against == "base"
    which = "the TN without recoil" if by_base else "the TN of the lowest bullet that hit"
    return (
        f"{outcome.successes} = the dice that reach {tn}, {which}: {', '.join(map(str, dice))}. ",
        tn != volley.stretch.rungs[0].base_tn and OURS,
    )


def _damage(phase: Phase, outcome: Outcome) -> Node:
    base, code, hits = phase.weapon.damage, outcome.damage, outcome.hits
    assert code
    return (
        h.p[f"Power {code.power} = {base.power} weapon + {hits - 1} for hits after the first."],
        h.p[
            f"{LEVEL_NAMES[code.level]} = {LEVEL_NAMES[base.level]} + {counted(hits // 3, 'step')}",
            f" for {counted(hits, 'hit')}: one for each whole three, up to Deadly.",
        ],
    )
