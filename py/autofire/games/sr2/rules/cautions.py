"""Warnings: what the book forbids, and what looks like a slip. The table decides."""

from collections.abc import Iterator, Sequence

from autofire.core.problems import Problem
from autofire.core.words import counted, listed
from autofire.games.sr2.rules.dice import is_unfinished
from autofire.games.sr2.rules.karma import karma_for, shooters_karma, targets_karma
from autofire.games.sr2.rules.ladder import (
    BURST,
    HIGH_RATE_BURST,
    Stretch,
    least_in_full_auto,
    most_in_full_auto,
)
from autofire.games.sr2.rules.modifiers import is_scope_at_odds, is_shot_spent, why_sight_is_useless
from autofire.games.sr2.rules.options import MODES, REACH
from autofire.games.sr2.rules.outcome import reroll_matters
from autofire.games.sr2.rules.phase import Attack, Defence, Phase, identity
from autofire.games.sr2.rules.resistance import Aftermath

_NO_POOL = "With a Threat Rating there is no Combat Pool. These dice are left out."
_ONE_HANDED = ("none", "pistol", "taser", "smg")


def cautions(phase: Phase, stretches: Sequence[Stretch]) -> Iterator[Problem]:
    is_gun = phase.weapon.is_gun
    if is_gun:
        yield from _about_the_gun(phase, phase.fired_before + sum(it.spent for it in stretches))
    rounds, pool = phase.fired_before, phase.shooter.pool_spent
    for index, (attack, stretch) in enumerate(zip(phase.attacks, stretches, strict=True)):
        rounds += stretch.spent
        pool += attack.pool
        found = [*(_about_shot(phase, stretch) if is_gun else ()), *_about_karma(phase, index)]
        if is_gun and not stretch.is_shared:
            found += *_about_rounds(phase, index, stretch, rounds), *_about_modifiers(phase, attack)
        if not stretch.is_shared:
            found += *_about_pool(phase, attack, pool), *_about_dice(phase, attack, stretch)
        for problem in found:
            yield problem._replace(path=f"attacks.{index}.{problem.path}")


def _about_the_gun(phase: Phase, rounds: int) -> Iterator[Problem]:
    weapon = phase.weapon
    if weapon.modes and phase.mode not in weapon.modes:
        has = listed([MODES[mode].label.lower() for mode in weapon.modes])
        yield Problem("mode", f"By the book, this gun fires only {has}.")
    if weapon.ammunition == "tracer" and not phase.fires_tracers:
        message = "Tracers work only in full auto: these count as regular."
        yield Problem("weapon.ammunition", message)
    if weapon.fires_shot and weapon.kind not in ("shotgun", "none"):
        yield Problem("weapon.ammunition", "By the book, only a shotgun fires shot.")
    if phase.shooter.second_gun and not weapon.kind.endswith(_ONE_HANDED):
        yield Problem("shooter.second_gun", "By the book, only pistols and SMGs are used in pairs.")
    if weapon.magazine is not None and (weapon.loaded or 0) > weapon.magazine:
        yield Problem("weapon.loaded", f"The magazine holds {weapon.magazine}.")
    fixed = weapon.always_fires if phase.mode == "full-auto" else None
    ran_dry = rounds - phase.fired_before == weapon.rounds
    if fixed and phase.attacks and rounds < fixed and not ran_dry:
        message = f"By the book, this gun always fires {fixed} rounds. So far there are {rounds}."
        yield Problem(f"attacks.{len(phase.attacks) - 1}.bullets", message)


def _about_shot(phase: Phase, stretch: Stretch) -> Iterator[Problem]:
    weapon, attack = phase.weapon, stretch.attack
    if attack.caught and not stretch.is_shared:
        why = "A cone needs shot, and an earlier target. This is an attack of its own."
        yield Problem("caught", why)
    if is_shot_spent(weapon, attack):
        reach = weapon.damage.power * weapon.choke
        yield Problem("metres", f"At choke {weapon.choke}, this shot has no Power past {reach} m.")
    elif weapon.fires_shot and attack.metres is None and not stretch.is_shared:
        yield Problem("metres", "Give the metres: shot widens with them.", minor=True)


def _about_karma(phase: Phase, index: int) -> Iterator[Problem]:
    attack = phase.attacks[index]
    if karma_for(attack) and (left := shooters_karma(phase) or 0) < 0:
        yield Problem("dice", f"That is {-left} Karma more than the shooter has.")
    if karma_for(attack.defence) and (left := targets_karma(phase, index) or 0) < 0:
        yield Problem("defence.karma", f"That is {-left} Karma more than the target has.")


def _about_modifiers(phase: Phase, attack: Attack) -> Iterator[Problem]:
    if attack.metres is not None and phase.weapon.kind not in REACH:
        yield Problem("metres", "Metres need the gun’s class: pick a gun, or set its Class.")
    elif attack.metres and attack.metres > (reach := REACH[phase.weapon.kind][-1]):
        yield Problem("metres", f"By the book, this gun reaches {reach} m. We count it as extreme.")
    if why := why_sight_is_useless(phase, attack):
        yield Problem("range", f"By the book, {why}.")
    if is_scope_at_odds(phase, attack):
        why = "By the book, a scope and a smartlink do not combine. We count the better."
        yield Problem("range", why)
    if attack.aim > (most := phase.shooter.skill // 2):
        yield Problem("aim", f"By the book, aiming is limited to half the skill: {most}.")
    if attack.called_shot and phase.mode == "full-auto":
        yield Problem("called_shot", "By the book, there are no called shots in full auto.")


def _about_rounds(phase: Phase, index: int, stretch: Stretch, rounds: int) -> Iterator[Problem]:
    attack = phase.attacks[index]
    if stretch.fired < attack.bullets:
        dry = f"The gun runs dry: it fires {stretch.fired} of the {attack.bullets} asked for."
        yield Problem("bullets", dry if stretch.fired else "The gun is empty: nothing is fired.")
    elif not attack.bullets:
        yield Problem("bullets", "No bullets are fired at this target.")
    if stretch.fired and (limit := _limit_broken(phase, index, rounds)):
        yield Problem("bullets", f"By the book, {limit}.")
    previous = phase.attacks[index - 1].target if index else ""
    if stretch.wasted and identity(previous) == identity(attack.target):
        yield Problem("gap", "This is the same target as before, so there should be no gap.")


def _limit_broken(phase: Phase, index: int, rounds: int) -> str:
    bullets = phase.attacks[index].bullets
    high_rate = phase.weapon.hcr > 1
    if phase.mode == "full-auto":
        least, most = least_in_full_auto(phase.weapon), most_in_full_auto(phase.weapon)
        if rounds > most:
            return f"full auto fires at most {most} rounds in a phase, not {rounds}"
        return f"full auto fires at least {least} rounds at a target" if bullets < least else ""
    earlier = sum(phase.lead_of(at) == at for at in range(index))
    if phase.mode == "single-shot":
        is_more = bullets > 1 or earlier or phase.fired_before
        return "a single-shot gun fires one round in a phase" if is_more else ""
    shot, size = ("burst", BURST) if phase.mode == "burst" else ("semi-auto shot", 1)
    if phase.mode == "burst":
        size = phase.weapon.burst or (HIGH_RATE_BURST if high_rate and bullets > BURST else BURST)
    if bullets != size:
        return f"a {shot} is {counted(size, 'round')}"
    earlier += -(-phase.fired_before // size)
    if earlier and phase.mode == "burst" and phase.weapon.slow_burst:
        return "this gun’s burst takes the whole phase"
    return f"a phase has room for two {shot}s" if earlier >= 2 else ""


def _about_pool(phase: Phase, attack: Attack, used: int) -> Iterator[Problem]:
    skill, pool = phase.shooter.skill, phase.shooter.combat_pool
    if attack.pool and phase.shooter.threat:
        yield Problem("pool", _NO_POOL)
        return
    if attack.pool > skill and not phase.shooter.is_withheld and not attack.reported.is_given:
        yield Problem("pool", f"By the book, pool dice cannot outnumber the skill of {skill}.")
    if attack.pool and pool is not None and used > pool:
        yield Problem("pool", f"That makes {used} pool dice, from a Combat Pool of {pool}.")


def _about_dice(phase: Phase, attack: Attack, stretch: Stretch) -> Iterator[Problem]:
    hits, count = attack.reported.hits, attack.reported.successes
    if hits and count and hits > count * phase.clump and not phase.by_the_book:
        why = f"Each die that hits is a success too, so {hits} hits usually have more than {count}."
        yield Problem("reported.successes", why)
    elif count and phase.shooter.skill and count > (dice := phase.dice_for(attack)):
        why = f"{count} successes need more than {counted(dice, 'die', 'dice')}. Check their pool."
        yield Problem("reported.successes", why)
    if attack.dice is None:
        return
    if attack.reported.is_given:
        yield Problem("dice", "The report stands in for these dice. They are left out.")
        return
    given, due = len(attack.dice) + attack.missed, phase.dice_for(attack)
    if given != due:
        both = f"skill and {'Threat' if phase.shooter.threat else 'pool'}"
        yield Problem("dice", f"{counted(given, 'die', 'dice')} given; {both} make {due}.")
    if attack.is_disaster:
        against = f"{phase.weapon.damage} against 1D6 successes"
        misfire = f"The round misfires: the shooter resists {against}, with no pool."
        explosive = phase.weapon.ammunition in ("explosive", "ex")
        what = (
            misfire
            if explosive and phase.weapon.is_gun
            else "The game master says what goes wrong."
        )
        yield Problem("dice", f"All 1s: a disaster. {what}")
    if unfinished := [value for value in attack.dice if is_unfinished(value)]:
        matters = reroll_matters(phase, stretch, attack.dice)
        message = f"The {min(unfinished)} is unfinished, and counts as it stands. "
        message += "Roll it again and add." if matters else "Its next face would change nothing."
        yield Problem("dice", message, minor=not matters)


def about_defence(path: str, defence: Defence, aftermath: Aftermath) -> Iterator[Problem]:
    if not aftermath.threat:
        return
    if defence.pool and defence.threat:
        yield Problem(f"{path}.pool", _NO_POOL)
    if defence.pool_left is not None and defence.pool > defence.pool_left:
        left = counted(defence.pool_left, "die", "dice")
        yield Problem(f"{path}.pool", f"Their Combat Pool has {left} left.")
    knockdown = aftermath.resisted and aftermath.resisted.knockdown
    for name, dice, due, tn in (
        ("body_dice", defence.body_dice, defence.resisting, aftermath.threat.tn),
        ("pool_dice", defence.pool_dice, defence.extra, aftermath.threat.tn),
        (
            "knockdown_dice",
            defence.knockdown_dice,
            defence.full_body,
            knockdown.tn if knockdown else 0,
        ),
    ):
        # The keypad's "others missed" leaves a typed roll short.
        if name == defence.unfinished:
            continue
        if dice is not None and (len(dice) > due or (len(dice) < due and not defence.typed)):
            given = counted(len(dice), "die", "dice")
            yield Problem(f"{path}.{name}", f"{given} given, where there should be {due}.")
        if short := [die for die in dice or () if is_unfinished(die) and die < tn]:
            yield Problem(f"{path}.{name}", f"The {short[0]} is unfinished. Roll it again and add.")
