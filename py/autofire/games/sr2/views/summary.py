"""One attack in words: in a line, in a table, and with all its arithmetic."""

from collections.abc import Iterator

from autofire.core.terms import Term, total, working
from autofire.core.words import counted, listed
from autofire.exchange.wiki import TextTable
from autofire.fight.events import Fact
from autofire.games.sr2.play.allocation import in_words
from autofire.games.sr2.play.board import Sr2State, in_play
from autofire.games.sr2.rules.damage import LEVEL_NAMES, TRACK
from autofire.games.sr2.rules.dice import faces, faces_in_words
from autofire.games.sr2.rules.karma import karma_for
from autofire.games.sr2.rules.modifiers import (
    compensation,
    cone_width,
    is_scope_at_odds,
    least_metres,
    widenings,
)
from autofire.games.sr2.rules.options import MODES
from autofire.games.sr2.rules.outcome import Outcome, more_levels, more_power
from autofire.games.sr2.rules.phase import Attack, Phase
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.rules.rolls import dice_in_words
from autofire.games.sr2.views import words
from autofire.games.sr2.views.words import KNOCKDOWN, bullets_of, harm, verdict_line
from autofire.views import html as h
from autofire.views.parts import OURS


def describe(state: Sr2State, at: int) -> tuple[Iterator[Fact], Iterator[Fact]]:
    return _outcome(state.result.volleys[at]), _details(state, at)


def _outcome(volley: Volley) -> Iterator[Fact]:
    fired, (_, resisted, _, after) = volley.stretch.fired, volley.aftermath
    if not (fired and volley.outcome and volley.best):
        yield Fact("not rolled" if fired else "nothing fired", "anyone")
        return
    if volley.could_be_better and not volley.outcome.hits:
        yield Fact(f"not placed, at best {verdict_line(volley.best, fired)}", "anyone")
        return
    yield Fact(verdict_line(volley.outcome, fired), "anyone")
    # A TN to resist would give armour away.
    yield Fact(harm(volley), "anyone" if resisted else "target")
    if resisted and max(after) >= TRACK:
        is_dead = after.is_dead(volley.attack.defence.most_overflow)
        yield Fact("Dead" if is_dead else "Out of action", "anyone")
    elif resisted and resisted.knockdown:
        yield Fact(KNOCKDOWN.get(volley.aftermath.knocked, ""), "anyone")


def _details(state: Sr2State, at: int) -> Iterator[Fact]:
    attack, stretch = state.result.volleys[at].attack, state.result.volleys[at].stretch
    yield Fact("in the same cone" if stretch.is_shared else "", "anyone")
    yield Fact(words.span_of(stretch.tns) if stretch.tns else "", "anyone")
    yield Fact(f"{stretch.wasted} wasted" if stretch.wasted else "", "anyone")
    if attack.dice is not None:
        how = "typed" if attack.typed else "rolled"
        rolls = [faces_in_words(it) for it in (*attack.before_karma, attack.dice)]
        yield Fact(f"{how} {', then with Karma '.join(rolls)}", "shooter", f"{how} {rolls[-1]}")
    yield Fact("disaster averted" if attack.averted else "", "anyone")
    yield from (Fact(roll, "target") for roll in dice_in_words(attack.defence))
    own, theirs = karma_for(state.result.phase.attacks[at]), karma_for(attack.defence)
    yield Fact(f"the shooter spent {own} Karma" if own else "", "shooter")
    yield Fact(f"the target spent {theirs} Karma" if theirs else "", "target")
    is_reported = attack.defence.successes is not None or attack.defence.clean_miss
    yield Fact("resistance reported" if is_reported else "", "target")


def tabulate(state: Sr2State) -> TextTable:
    phase, volleys = state.result.phase, state.result.volleys
    rows = [["Target", "Shot", "TN", "Result"]]
    for attack, volley in enumerate(volleys):
        name, outcome = state.target_name(attack), volley.outcome
        if volley.could_be_better and outcome and not outcome.hits:
            outcome = None  # its dice are still in the tray
        if volley.stretch.wasted:
            rows.append([name, f"{volley.stretch.wasted} wasted", "", ""])
        for rung, die in zip(volley.stretch.rungs, volley.placed, strict=True):
            result = f"hit with {die}" if die else "miss" if outcome else ""
            rows.append([name, bullets_of(rung), working(rung.terms), result])
        if outcome:
            rows.append([name, "Outcome", "", verdict_line(outcome, volley.stretch.fired)])
        threat, resisted, *_ = volley.aftermath
        if threat and resisted:
            rows.append([name, "Resisted", str(threat.tn), harm(volley)])
    gun = f"{phase.weapon.name} {phase.weapon.damage} {MODES[phase.mode].label.lower()}".strip()
    caption = f"{gun}, compensation {total(compensation(phase.weapon))}"
    caption += "" if phase.shooter.is_withheld else f", skill {phase.shooter.skill}"
    return TextTable(caption + (", by the book" if phase.by_the_book else ""), rows)


def steps(state: Sr2State) -> Iterator[tuple[str, h.Node]]:
    for part in (_before, _after, _resistance_steps):
        yield from part(state.result.phase, in_play(state))


def _before(phase: Phase, volley: Volley) -> Iterator[tuple[str, h.Node]]:
    weapon, stretch = phase.weapon, volley.stretch
    if stretch.wasted:
        each = "round" if phase.clump == 1 else f"clump of {phase.clump}"
        wasted = f"{counted(stretch.wasted, 'round')} lost over {volley.attack.gap} m: "
        ours = phase.clump > 1 or volley.attack.gap % 1 > 0
        yield "Walking fire", (wasted, f"one {each} for each whole metre. ", ours and OURS)
    if weapon.fires_shot:
        yield "Shot", _cone(phase, volley)
    yield "Target numbers", h.table[_rungs(volley)]
    free = compensation(weapon)
    counted_rounds = "this burst included" if phase.by_the_book else "before this bullet"
    recoil = f"+{2 if weapon.is_heavy else 1} for each round fired this phase, {counted_rounds}"
    recoil += f", after compensation of {working(free)}. " if free else ". "
    clumps = "A clump has the recoil of its first bullet, and each attack starts a new clump. "
    yield "Recoil", (recoil, phase.clump > 1 and (clumps, OURS))
    if is_scope_at_odds(phase, volley.attack):
        yield "Sights", ("A scope and a smartlink do not combine, so the better counts. ", OURS)
    if any(rung.gyro_relief for rung in stretch.rungs):
        yield "Gyro", ("What recoil leaves of its rating cancels movement. ", OURS)
    if phase.fires_tracers and not phase.by_the_book:
        gains = "Every bullet gains the burst’s bonus. Each third hit is a tracer. "
        yield "Tracers", (gains, OURS)
    if (volley.attack.called_shot or volley.attack.aim) and not phase.by_the_book:
        yield "Aiming", ("An aim or a called shot holds for every bullet at this target. ", OURS)


def _cone(phase: Phase, volley: Volley) -> h.Node:
    weapon, attack = phase.weapon, volley.attack
    times = counted(widenings(weapon, attack), "widening")
    assumed = ", the first metre of this range," if attack.metres is None else ""
    shared = "This target is in another’s cone, and takes the same roll, hits and successes. "
    distance = f"{least_metres(weapon, attack):g} m{assumed}"
    how = f"{times} = {distance} ÷ choke {weapon.choke}, rounded up, less 1. "
    width = f"The cone is {cone_width(weapon, attack)} m wide. "
    each = "Each is −1 TN and −1 Power. ", attack.metres is None and OURS
    return h.p[how, each], h.p[width, volley.stretch.is_shared and shared]


def _rungs(volley: Volley) -> Iterator[h.Html]:
    no_die = "no die" if volley.could_be_better else "miss"
    for rung, die in zip(volley.stretch.rungs, volley.placed, strict=True):
        result = h.td(cls="hit")[f"hit with {die}"] if die else volley.outcome and h.td[no_die]
        yield h.tr[h.th(scope="row")[bullets_of(rung)], h.td[working(in_words(rung.terms))], result]


def _after(phase: Phase, volley: Volley) -> Iterator[tuple[str, h.Node]]:
    attack, outcome = volley.attack, volley.outcome
    due = f"{phase.dice_for(attack)} = {words.dice_sum(phase, attack)}."
    if attack.dice is None:
        yield "Dice", due
        return
    rolls = (sorted(roll, reverse=True) for roll in (*attack.before_karma, attack.dice))
    rolled = ". With Karma: ".join(", ".join(map(_die, roll)) or "none" for roll in rolls)
    missed = f", and {attack.missed} that missed" if attack.missed else ""
    yield "Dice", f"{due} {'Typed' if attack.typed else 'Rolled'}: {rolled}{missed}."
    if attack.before_karma:
        spent = f"{karma_for(attack)} spent. A reroll takes every die below the first bullet’s TN. "
        yield "Karma", (spent, OURS)
    if attack.averted:
        yield "All 1s", "A point of Karma makes it a plain miss."
    if split := [str(die.value) for die in volley.dice if die.part]:
        yield "Split dice", f"Each die above 6 counts again at 6 less, which adds {listed(split)}."
    if outcome and outcome.counted_against:
        yield "Successes", _successes(phase, volley, outcome, outcome.counted_against)
        yield "Damage", _damage(phase, attack, outcome)


def _die(value: int) -> str:
    return f"{value}\u00a0({'+'.join(map(str, faces(value)))})" if value > 6 else str(value)


def _successes(phase: Phase, volley: Volley, outcome: Outcome, tn: int) -> h.Node:
    dice = faces_in_words([die.value for die in volley.dice if die.value >= tn])
    reaching = f"{outcome.successes} = the dice that reach {tn}"
    if phase.by_the_book:
        return f"{reaching}: {dice}."
    by_base = phase.rules.successes_against == "base"
    which = "the TN without recoil" if by_base else "the TN of the lowest bullet that hit"
    return f"{reaching}, {which}: {dice}. ", tn != volley.stretch.rungs[0].base_tn and OURS


def _damage(phase: Phase, attack: Attack, outcome: Outcome) -> h.Node:
    base, code, hits = phase.weapon.damage, outcome.damage, outcome.hits
    if not code:
        return "None: the shot has no Power left."
    power = [Term(base.power, "weapon"), *more_power(phase, attack, hits)]
    levels = "".join(f" + {value} {name}" for value, name in more_levels(attack, hits))
    return (
        h.p[f"Power {working(power)}."],
        h.p[f"{LEVEL_NAMES[code.level]} = {LEVEL_NAMES[base.level]}{levels}."],
        h.small["Each whole three hits add a Level, up to Deadly."],
    )


def _resistance_steps(phase: Phase, volley: Volley) -> Iterator[tuple[str, h.Node]]:
    threat, resisted, *_ = volley.aftermath
    if not threat or not volley.outcome:
        return
    terms = [Term(threat.damage.power, "Power"), Term(-threat.armour.value, threat.armour.name)]
    terms.append(Term(threat.tn - total(terms), "to the lowest TN, 2"))
    raised, extra = threat.damage != volley.outcome.damage, volley.attack.defence.threat
    unarmoured = "Shot and flechettes do one Level more to the unarmoured, and to them alone."
    defence = volley.attack.defence
    more = Term(defence.dermal_rating, "dermal armour"), Term(defence.in_front or 0, "in front")
    dice = [Term(defence.body, "Body"), *(it for it in more if it.value)]
    notes = (
        defence.resisting > defence.body and h.p[f"Dice {working(dice)}."],
        raised and h.p[unarmoured],
        phase.weapon.ammunition == "apds" and h.p["Half an odd armour is rounded down. ", OURS],
        threat.stun and h.p["The boxes go on the Stun track."],
        extra > 0 and h.p[f"A Threat Rating of {extra} adds as many pool dice."],
        phase.splits_dice and h.p["The target’s dice do not split. ", OURS],
    )
    yield "Resistance", (h.p[f"TN {working([term for term in terms if term.value])}."], notes)
    if not resisted:
        return
    if rolls := words.rolls_in_words(volley):
        yield "Their dice", rolls
    if karma := karma_for(volley.attack.defence):
        yield "Their Karma", f"{karma} spent. A reroll takes every failed Body and pool die."
    if resisted.clean_miss:
        yield "Wound", f"None: pool successes alone beat the attacker’s {threat.against}."
        return
    theirs = str(resisted.successes)
    if volley.attack.defence.successes is not None:
        theirs = f"a reported {theirs} or so"
    rule = f"Each two net successes move {LEVEL_NAMES[threat.damage.level]} one Level."
    yield "Wound", f"{harm(volley)}: {threat.against} successes against {theirs}. {rule}"
    if knockdown := resisted.knockdown:
        share = "all" if threat.is_gel else "half"
        rolled = f"Body at TN {knockdown.tn}, {share} of the Power before armour. "
        why = (rolled, OURS) if knockdown.threshold else "Deadly, or ten boxes."
        yield "Knockdown", (why, knockdown.effect and f" {KNOCKDOWN[knockdown.effect]}.")
