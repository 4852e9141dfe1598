"""One attack in words: in a line, in a table, and with all its arithmetic."""

from collections.abc import Iterator

from autofire.core.terms import Term, total, working
from autofire.core.words import counted, listed, sentence
from autofire.exchange.wiki import TextTable
from autofire.fight.contract import Owner
from autofire.fight.events import Fact
from autofire.fight.fighter import name_of_gun
from autofire.games.sr2.play.allocation import in_words
from autofire.games.sr2.play.board import Sr2State, in_play
from autofire.games.sr2.rules.blows import added_figure, code_of, power_lost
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
from autofire.games.sr2.rules.phase import Attack, Defence, Phase
from autofire.games.sr2.rules.resistance import Parry
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.rules.rolls import dice_in_words
from autofire.games.sr2.views import words
from autofire.games.sr2.views.words import KNOCKDOWN, bullets_of, harm, verdict_line
from autofire.views import html as h
from autofire.views.contract import views_of
from autofire.views.parts import OURS


def describe(state: Sr2State, at: int) -> tuple[Iterator[Fact], Iterator[Fact]]:
    is_gun = state.result.phase.weapon.is_gun
    return (_outcome(state.result.volleys[at]) if is_gun else _blow(state, at)), _details(state, at)


def _outcome(volley: Volley) -> Iterator[Fact]:
    fired, hits = volley.stretch.fired, volley.attack.reported.hits
    if not (fired and volley.outcome and volley.best):
        so_far = f"{hits} of {fired} hit, successes to come" if hits else "not rolled"
        yield Fact(so_far if fired else "nothing fired", "anyone")
        return
    if volley.could_be_better and not volley.outcome.hits:
        yield Fact(f"not placed, at best {verdict_line(volley.best, fired)}", "anyone")
        return
    yield Fact(verdict_line(volley.outcome, fired), "anyone")
    yield from _suffered(volley, "target")


def _blow(state: Sr2State, at: int) -> Iterator[Fact]:
    volley, (headline, rest, *_) = state.result.volleys[at], views_of(state).outcome(state, at)
    if not volley.outcome:
        yield Fact("not rolled", "anyone")
        return
    # Such a Power is the wielder's Strength or Force, give or take the weapon.
    is_telling = bool(state.result.phase.weapon.damage.plus and volley.outcome.damage)
    said, seen = (", ".join(filter(None, (it, rest))) for it in (headline, headline and "Hit"))
    yield Fact(said, "shooter" if is_telling else "anyone", seen)
    if headline:
        yield from _suffered(volley, "both" if is_telling else "target")
    else:
        yield Fact("The defender’s are to come" if volley.parry else "", "anyone")


def _suffered(volley: Volley, owner: Owner) -> Iterator[Fact]:
    _, resisted, _, after = volley.aftermath
    # A TN to resist would give armour away.
    yield Fact(harm(volley), "anyone" if resisted else owner)
    if resisted and max(after) >= TRACK:
        is_dead = after.is_dead(volley.attack.defence.most_overflow)
        yield Fact("Dead" if is_dead else "Out of action", "anyone")
    elif resisted and resisted.knockdown:
        yield Fact(KNOCKDOWN.get(volley.aftermath.knocked, ""), "anyone")


def _details(state: Sr2State, at: int) -> Iterator[Fact]:
    attack, stretch = state.result.volleys[at].attack, state.result.volleys[at].stretch
    weapon, threat = state.result.phase.weapon, state.result.volleys[at].aftermath.threat
    # A spell's TN is its target's attribute, and its dice and successes together would tell that.
    rolls_owner: Owner = "both" if weapon.family == "spell" else "shooter"
    yield Fact("in the same cone" if stretch.is_shared and weapon.is_gun else "", "anyone")
    if attack.reported.is_given:
        yield Fact("as called out", "anyone")
    elif stretch.tns and (weapon.is_gun or attack.dice):
        yield Fact(words.span_of(stretch.tns), "anyone" if weapon.is_gun else rolls_owner)
    if weapon.kind == "grenade" and attack.metres:
        yield Fact(f"{attack.metres:g} m from the blast", "anyone")
    yield Fact(f"{stretch.wasted} wasted" if stretch.wasted else "", "anyone")
    if attack.dice is not None and not attack.reported.is_given:
        how = "typed" if attack.typed else "rolled"
        rolls = [faces_in_words(it) for it in (*attack.before_karma, attack.dice)]
        seen = f"{how} {rolls[-1]}" * weapon.is_gun
        yield Fact(f"{how} {', then with Karma '.join(rolls)}", rolls_owner, seen)
    yield Fact("disaster averted" if attack.averted else "", "anyone")
    rolled = dice_in_words(attack.defence, threat.attribute if threat else "Body")
    yield from (Fact(roll, "target") for roll in rolled)
    own, theirs = karma_for(state.result.phase.attacks[at]), karma_for(attack.defence)
    yield Fact(f"the shooter spent {own} Karma" if own else "", "shooter")
    yield Fact(f"the target spent {theirs} Karma" if theirs else "", "target")
    is_reported = attack.defence.successes is not None or attack.defence.clean_miss
    yield Fact("resistance reported" if is_reported else "", "target")


def tabulate(state: Sr2State) -> TextTable:
    phase, volleys = state.result.phase, state.result.volleys
    if not phase.weapon.is_gun:
        return _blow_table(state)
    rows = [["Target", "Shot", "TN", "Result"]]
    for attack, volley in enumerate(volleys):
        name, outcome = state.target_name(attack), volley.outcome
        if volley.could_be_better and outcome and not outcome.hits:
            outcome = None  # its dice are still in the tray
        if volley.stretch.wasted:
            rows.append([name, f"{volley.stretch.wasted} wasted", "", ""])
        is_called = volley.attack.reported.is_given
        for rung, die in () if is_called else zip(volley.stretch.rungs, volley.placed, strict=True):
            result = f"hit with {die}" if die else "miss" if outcome else ""
            rows.append([name, bullets_of(rung), working(rung.terms), result])
        if outcome or is_called:
            what = "Called out" if is_called else "Outcome"
            rows.append([name, what, "", next(_outcome(volley)).text])
        threat, resisted, *_ = volley.aftermath
        if threat and resisted:
            rows.append([name, "Resisted", str(threat.tn), harm(volley)])
    gun = f"{phase.weapon.name} {phase.weapon.damage} {MODES[phase.mode].label.lower()}".strip()
    caption = f"{gun}, compensation {total(compensation(phase.weapon))}"
    caption += "" if phase.shooter.is_withheld else f", skill {phase.shooter.skill}"
    return TextTable(caption + (", by the book" if phase.by_the_book else ""), rows)


def _blow_table(state: Sr2State) -> TextTable:
    weapon, rows = state.result.phase.weapon, [["Target", "Step", "TN", "Result"]]
    for at, volley in enumerate(state.result.volleys):
        name, (threat, resisted, *_) = state.target_name(at), volley.aftermath
        is_rolled = state.result.phase.shooter.skill and not volley.attack.reported.is_given
        tn = "".join(working(it.terms) for it in volley.stretch.rungs if is_rolled)
        said = next(_blow(state, at)).text if volley.outcome else ""
        rows.append([name, "Damage" if weapon.kind == "hazard" else "Attack", tn, said])
        if threat:
            wound = harm(volley) if resisted else ""
            rows.append([name, f"Resisted with {threat.attribute}", str(threat.tn), wound])
    code, figures = views_of(state).chip(state)
    means = f"{weapon.name} {code}" if weapon.name else name_of_gun(weapon)
    return TextTable(", ".join(filter(None, (means, *figures.split(" · ")))), rows)


def steps(state: Sr2State) -> Iterator[tuple[str, h.Node]]:
    phase, volley = state.result.phase, in_play(state)
    if not phase.weapon.is_gun:
        yield from _blow_steps(phase, volley)
    elif volley.attack.reported.is_given:
        yield "Called out", f"{sentence(next(_outcome(volley)).text)}. The page takes their word."
        if volley.outcome and volley.outcome.hits:
            yield "Damage", _damage(phase, volley.attack, volley.outcome)
    else:
        yield from _before(phase, volley)
        yield from _after(phase, volley)
    yield from _resistance_steps(phase, volley)


def _blow_steps(phase: Phase, volley: Volley) -> Iterator[tuple[str, h.Node]]:
    attack, outcome, parry, weapon = volley.attack, volley.outcome, volley.parry, phase.weapon
    if not volley.stretch.rungs:
        yield "Attack", "None is left."
        return
    tn = volley.stretch.tns[0]
    if attack.reported.is_given and outcome:
        yield "Successes", f"{outcome.successes}, as called out."
    elif attack.dice is not None or (phase.shooter.skill and weapon.kind != "hazard"):
        terms = [*volley.stretch.rungs[0].terms]
        terms += [Term(tn - total(terms), "to the lowest TN, 2")] * (tn != total(terms))
        rest = ". Reach, range and all else go in as a modifier. "
        yield "Target number", (working(terms), rest, OURS)
        yield from _after(phase, volley)
        if outcome:
            yield "Successes", f"{outcome.successes} = the dice that reach {tn}."
    elif weapon.kind != "hazard":
        yield "Successes", "Tap what they rolled, or give a skill for the page to roll."
    if parry:
        yield "Defence", _defence(attack.defence, parry)
    yield "Damage", [h.p[it] for it in _blow_damage(phase, volley)]


def _defence(defence: Defence, parry: Parry) -> h.Node:
    rule = "A tie is the attacker’s. With more, the defender may strike back."
    if defence.opposed is not None:
        return f"{defence.opposed}, as called out. {rule}"
    if not (parry.dice or defence.opposed_dice):
        return f"None so far. {rule}"
    if parry.successes is None:
        return f"{counted(parry.dice, 'die', 'dice')} to roll at TN {parry.tn}. ", OURS, f" {rule}"
    dice = faces_in_words(defence.opposed_dice or ())
    return f"{parry.successes} = the dice that reach {parry.tn}, of {dice}. ", OURS, f" {rule}"


def _blow_damage(phase: Phase, volley: Volley) -> Iterator[h.Node]:
    weapon, outcome, parry, code = phase.weapon, volley.outcome, volley.parry, code_of(phase)
    if name := added_figure(weapon):
        has = getattr(phase.shooter, name)
        yield f"{weapon.damage} " + (
            f"at {name.title()} {has} is {code}." if has else f"needs a {name.title()}."
        )
    else:
        yield f"{code}{', which nobody deals' * (weapon.kind == 'hazard')}."
    if metres := weapon.kind == "grenade" and volley.attack.metres:
        lost = power_lost(weapon, volley.attack)
        left = max(0, code.power - lost)
        how = f"Power {left} = {code.power} − {weapon.falloff} a metre × {metres:g} m. "
        yield how, lost != weapon.falloff * metres and ("A part of a point is not lost. ", OURS)
    if not outcome:
        return
    if parry and parry.successes is not None:
        ahead, rule = outcome.successes - parry.successes, "Each 2 add a Level, up to Deadly"
        won = f"The attacker is {ahead} ahead. {rule}: {outcome.damage}."
        won = won if ahead else f"It is a tie: {code}."
        yield won if outcome.damage else f"The defender is {-ahead} ahead: a miss."
    elif weapon.family == "spell" and not outcome.damage:
        yield "With no successes, a spell misses."


def _before(phase: Phase, volley: Volley) -> Iterator[tuple[str, h.Node]]:
    weapon, stretch = phase.weapon, volley.stretch
    if stretch.wasted:
        each = "round" if phase.clump == 1 else f"group of {phase.clump}"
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
    clumps = "A group has the recoil of its first bullet, and each attack starts a new group. "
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
    weapon = phase.weapon
    terms = [Term(threat.damage.power, "Power"), Term(-threat.armour.value, threat.armour.name)]
    terms.append(Term(threat.tn - total(terms), "to the lowest TN, 2"))
    raised, extra = threat.damage != volley.outcome.damage, volley.attack.defence.threat
    unarmoured = "Shot and flechettes do one Level more to the unarmoured, and to them alone."
    defence = volley.attack.defence
    more = Term(defence.dermal_rating, "dermal armour"), Term(defence.in_front or 0, "in front")
    dice = [Term(defence.body, threat.attribute), *(it for it in more if it.value)]
    notes = (
        defence.resisting > defence.body and h.p[f"Dice {working(dice)}."],
        weapon.family not in ("gun", "grenade")
        and h.p[f"{threat.attribute} resists, with no pool."],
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
    count = f"{counted(threat.against, 'success', 'successes')} against {theirs}"
    if weapon.kind in ("melee", "hazard"):
        count = f"resisted with {theirs}"
        rule = f"Each two successes take {LEVEL_NAMES[threat.damage.level]} down one Level."
    elif threat.is_spell:
        rule = "More than the caster’s undo a spell. Each two fewer add a Level."
    yield "Wound", f"{harm(volley)}: {count}. {rule}"
    if knockdown := resisted.knockdown:
        share = "all" if threat.is_gel else "half"
        rolled = f"Body at TN {knockdown.tn}, {share} of the Power before armour. "
        why: h.Node = rolled, OURS
        if threat.knocks_down:
            why = f"If the table likes: Body at TN {knockdown.tn}, the attacker’s Strength."
        why = why if knockdown.threshold else "Deadly, or ten boxes."
        yield "Knockdown", (why, knockdown.effect and f" {KNOCKDOWN[knockdown.effect]}.")
