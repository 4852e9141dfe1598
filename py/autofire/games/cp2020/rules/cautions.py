"""Warnings: what the book forbids, and what looks like a slip. The table decides."""

from collections.abc import Iterator, Sequence

from autofire.core.problems import Problem
from autofire.core.words import counted
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.body import MOST_LAYERS
from autofire.games.cp2020.rules.dice import Throw
from autofire.games.cp2020.rules.fire import BURST, NARROWEST_ZONE, Fire
from autofire.games.cp2020.rules.grace import Nerve
from autofire.games.cp2020.rules.harm import Volley, luck_used
from autofire.games.cp2020.rules.modifiers import MOST_AIM, barred_aids
from autofire.games.cp2020.rules.recoil import Recoil


def cautions(
    action: Action, recoil: Recoil, fire: Fire, volleys: Sequence[Volley], nerves: Sequence[Nerve]
) -> Iterator[Problem]:
    is_gun = action.weapon.is_gun
    if is_gun:
        yield from _about_gun(action)
        yield from _about_rounds(action, recoil, fire)
    elif not fire.spent:
        yield Problem("weapon.loaded", "None is left: nothing is thrown.")
    if is_gun and not fire.zone:
        yield from _about_aids(action)
    if recoil.feat:
        yield from _about_faces("shooter.feat_dice", action.shooter.feat_dice, recoil.feat)
    for index, volley in enumerate(volleys):
        earlier = [it for it in volleys[:index] if not it.shot.is_caught]
        is_own = is_gun and not (action.holds_trigger or volley.shot.is_caught)
        if is_own and (bar := _bar_to_shot(action, recoil, earlier)):
            yield Problem(f"attacks.{index}.target", bar)
        if luck_used([volley]) and action.shooter.luck is not None:
            used = action.shooter.luck_spent + luck_used(volleys[: index + 1])
            if used > action.shooter.luck:
                message = f"That makes {used} points spent, from a Luck of {action.shooter.luck}."
                yield Problem(f"attacks.{index}.luck", message)
        for problem in (*_about_shot(action, volley), *_about_harm(volley, action.weapon.kind)):
            yield problem._replace(path=f"attacks.{index}.{problem.path}")
    for index, nerve in enumerate(nerves):
        yield from _about_faces(f"checks.{index}.dice", nerve.check.dice, nerve.throw)
        if nerve.throw.difficulty < nerve.kind.difficulty:
            message = f"By the book, this check's difficulty is at least {nerve.kind.difficulty}."
            yield Problem(f"checks.{index}.difficulty", message)


def _about_gun(action: Action) -> Iterator[Problem]:
    weapon, shooter = action.weapon, action.shooter
    if action.holds_trigger and not weapon.automatic:
        yield Problem("mode", f"By the book, a gun of ROF {weapon.rof} has no automatic fire.")
    elif action.mode == "burst" and weapon.rof < BURST:
        yield Problem("mode", f"By the book, a gun of ROF {weapon.rof} fires no bursts.")
    if weapon.slugs and not weapon.fires_slugs:
        yield Problem("weapon.slugs", "Slugs count only where the gun's kind is Shotgun.")
    if weapon.kind == "grenade-launcher":
        if not weapon.calibre:
            yield Problem("weapon.calibre", "A launcher's BOD Minimum comes from its calibre.")
    elif weapon.damage.sides not in (6, 10):
        yield Problem("weapon.damage", "By the book, BOD Minimum is for d6 and d10 weapons.")
    if shooter.support == "cyberarm" and weapon.kind != "pistol":
        message = "By the book, a cyberarm helps only where the gun's kind is Pistol."
        yield Problem("shooter.support", message)
    if shooter.ambush == "corridor" and not weapon.automatic:
        yield Problem("shooter.ambush", "By the book, a fire corridor needs an automatic weapon.")


def _about_rounds(action: Action, recoil: Recoil, fire: Fire) -> Iterator[Problem]:
    chosen = action.holds_trigger and action.rounds is not None
    path = "rounds" if chosen else "weapon.loaded"
    if fire.asked and not fire.spent:
        yield Problem(path, "The gun is empty: nothing is fired.")
    elif fire.spent < fire.asked:
        message = f"The gun runs dry: it fires {fire.spent} of {counted(fire.asked, 'round')}."
        # Some guns' ROF is above their magazine, and nobody asked for more than it holds.
        yield Problem(path, message, minor=action.holds_trigger and not chosen)
    elif chosen and not fire.asked:
        yield Problem("rounds", "No rounds are fired.")
    if action.holds_trigger and fire.spent > recoil.rate:
        gun = f"with D-fac {recoil.d_fac} this gun" if recoil.d_fac else "this gun"
        yield Problem("rounds", f"By the book, {gun} fires {counted(recoil.rate, 'round')}.")
    most = recoil.rate if action.holds_trigger else max(recoil.rate, action.weapon.rof)
    if action.fired_before and fire.spent and (fired := action.fired_before + fire.spent) > most:
        message = f"That makes {fired} rounds this turn. By the book, this gun fires {most}."
        yield Problem("mode", message)
    if action.mode == "burst" and recoil.every_other_round:
        yield Problem("mode", "By the book, D-fac allows one shot every other round.")
    if fire.spread and fire.spent and not fire.spread.share:
        message = f"Spread over {fire.spread.divisor:g}, the rounds leave none for any target."
        yield Problem("rounds", message)
    if fire.zone and 0 < action.zone < NARROWEST_ZONE:
        yield Problem("zone", f"By the book, a zone counts as at least {NARROWEST_ZONE} m wide.")


def _about_aids(action: Action) -> Iterator[Problem]:
    barred = barred_aids(action)
    why = "a fast draw" if action.shooter.fast_draw else "full auto"
    for aid in barred:
        owner, field = aid.split(".")
        if getattr(getattr(action, owner), field):
            yield Problem(aid, f"By the book, {why} gets nothing from this. It is left out.")
    if action.shooter.aim > MOST_AIM and "shooter.aim" not in barred:
        yield Problem("shooter.aim", f"By the book, aiming gives +{MOST_AIM} at most.")


def _bar_to_shot(action: Action, recoil: Recoil, earlier: Sequence[Volley]) -> str:
    """Say why a single shot or a burst should not follow the `earlier` ones."""
    mishaps = [volley.shot.mishap for volley in earlier if volley.shot.mishap]
    if any(mishap.jammed for mishap in mishaps):
        return "The gun jammed before this shot, which is not fired."
    if any(mishap.dropped for mishap in mishaps):
        return "The gun was dropped before this shot, which is not fired."
    if action.mode == "burst":
        return "By the book, a burst is one action at one target." if earlier else ""
    if len(earlier) < recoil.rate:
        return ""
    if recoil.every_other_round:
        return "By the book, D-fac allows one shot every other round."
    return f"By the book, this gun fires {counted(recoil.rate, 'single shot')} in an action."


def _about_shot(action: Action, volley: Volley) -> Iterator[Problem]:
    attack, shot, reach = volley.attack, volley.shot, 2 * action.weapon.range
    if shot.is_caught or not action.weapon.is_ranged:
        return
    if attack.caught and shot.band:
        why = "A pattern needs shot, and an earlier target. This is an attack of its own."
        yield Problem("caught", why)
    if attack.hits is not None and attack.given_hits != shot.hits:
        yield Problem("hits", f"There are rounds for only {counted(shot.hits or 0, 'hit')}.")
    if shot.band is None:
        yield from _about_faces("save_dice", attack.save_dice, shot.throw)
        if (shot.hits or 0) > 6:
            yield Problem("hits", "By the book, a failed save costs 1d6 hits.")
        return
    if not shot.shares_roll:
        yield from _about_faces("dice", attack.dice, shot.throw)
    elif attack.dice:
        why = "An autoshotgun makes one roll, the first target's. This is left out."
        yield Problem("dice", why)
    if attack.metres is not None and not reach:
        yield Problem("metres", "Give the gun's range in metres, and this will set the band.")
    elif attack.metres is not None and attack.metres > max(1, reach):
        yield Problem("metres", f"By the book, extreme range ends at {reach:g} m for this gun.")


def _about_harm(volley: Volley, kind: str) -> Iterator[Problem]:
    if volley.attack.defence.armour.most_layers > MOST_LAYERS:
        yield Problem("defence.outer", f"By the book, armour has {MOST_LAYERS} layers at most.")
    # A hazard's damage is whatever the table says.
    hits = volley.harm.hits if volley.harm and kind != "hazard" else ()
    # A change of gun can leave thirty such rolls behind, and one warning says it all.
    for at, hit in enumerate(hits):
        dice = volley.shot.damage_of(at)
        if hit.damage is not None and not dice.least <= hit.damage <= dice.most:
            message = f"{dice} cannot roll {hit.damage}. Damage counts as it is given."
            yield Problem(f"impacts.{at}.damage", message)
            return


def _about_faces(path: str, given: tuple[int, ...], throw: Throw) -> Iterator[Problem]:
    if not throw.faces:
        return
    if throw.total is None:
        yield Problem(path, "A 10 is rolled again: add the next face.", minor=True)
    elif throw.faces[-1] != 10 and len(given) > len(throw.faces):
        yield Problem(path, "Only a 10 is rolled again. The further faces are left out.")
