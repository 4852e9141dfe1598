"""Keeps the board in step with the document: which die sits where, and what is left to do."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from autofire.core.document import Document, Key, with_value
from autofire.core.reading import write
from autofire.core.words import counted
from autofire.games.sr2.rules.dice import Die
from autofire.games.sr2.rules.ladder import BURST
from autofire.games.sr2.rules.modifiers import range_of
from autofire.games.sr2.rules.outcome import Outcome
from autofire.games.sr2.rules.phase import Phase
from autofire.games.sr2.rules.resolution import Resolution, Volley, resolve_phase
from autofire.play.state import GameState

if TYPE_CHECKING:
    from autofire.games.sr2.rules.advice import Burst, Split
    from autofire.games.sr2.rules.odds.attack import Odds
    from autofire.games.sr2.rules.odds.chart import Point

Sr2State = GameState[Resolution]

# The fields of a defence that a player reports, in place of their dice.
REPORT = ("successes", "clean_miss", "knockdown_successes")

# What the forecast finds.
BURST_ADVICE: "Key[Burst | None]" = Key("burst")
SPLIT_ADVICE: "Key[Split | None]" = Key("split")


def odds_at(attack: int) -> "Key[Odds]":
    return Key(f"target-{attack}")


def curve_at(curve: str, attack: int) -> "Key[list[Point]]":
    return Key(f"{curve}-{attack}")


def usual_bullets(phase: Phase) -> int:
    weapon = phase.weapon
    usual = {"burst": weapon.burst or BURST, "full-auto": weapon.always_fires or 6}
    return usual.get(phase.mode, 1)


@lru_cache(maxsize=4096)
def die_id(attack: int, die: Die) -> str:
    return f"die-{attack}-{die.rolled}-{die.part}"


def socket_id(attack: int, rung: int) -> str:
    return f"socket-{attack}-{rung}"


@lru_cache(maxsize=4096)
def attack_of(die: str) -> int:
    return int(die.split("-")[1])


def values_by_id(state: Sr2State, attack: int) -> dict[str, int]:
    return {die_id(attack, die): die.value for die in state.result.volleys[attack].dice}


def dice_on_rungs(state: Sr2State, attack: int) -> dict[int, str]:
    """Return the id of the die on each rung that has one."""
    return {rung: die for die, rung in state.view.places.items() if attack_of(die) == attack}


def in_play(state: Sr2State) -> Volley:
    return state.result.volleys[state.view.active]


def stage(state: Sr2State, attack: int) -> Literal["roll", "place", "over"]:
    attack = state.result.phase.lead_of(attack)
    volley = state.result.volleys[attack]
    if volley.outcome is None:
        return "roll"
    if volley.attack.typed and dice_to_type(state, attack) and attack not in state.view.done:
        return "roll"
    return "place" if volley.could_be_better and attack not in state.view.done else "over"


def dice_to_type(state: Sr2State, at: int | None = None) -> int:
    attack = state.result.volleys[state.view.active if at is None else at].attack
    return max(0, state.result.phase.dice_for(attack) - len(attack.dice or ()) - attack.missed)


def verdict(outcome: Outcome, fired: int) -> tuple[str, str]:
    """Return an outcome's headline and the rest: "10S" and "5 successes, 3 of 3 hit"."""
    if not fired:
        return "", "No bullets: 0 hits"
    hits = f"{outcome.hits} of {fired} hit"
    if not outcome.damage:
        return "Spent" if outcome.hits else "Miss", hits
    return str(outcome.damage), f"{counted(outcome.successes, 'success', 'successes')}, {hits}"


def begin(state: Sr2State, document: Document) -> Sr2State:
    """Show a document from outside, whose allocations must be possible as they stand."""
    phase, volleys, warnings = resolve_phase(document)
    if "weapon" in document and any(warning.path == "weapon.heavy" for warning in warnings):
        document = with_value(document, "weapon.heavy", phase.weapon.heavy)
    for at, volley in enumerate(volleys):
        # What a later attack takes from an earlier one on its target is shown in its fields too.
        if volley.attack.defence != phase.attacks[at].defence:
            document = with_value(document, f"attacks.{at}.defence", write(volley.attack.defence))
    if not phase.attacks:
        document = {**document, "attacks": [{"bullets": usual_bullets(phase)}]}
    begun = show(state, document)
    unfinished = (at for at in range(len(begun.result.volleys)) if stage(begun, at) != "over")
    return begun.with_view(active=next(unfinished, 0))


def show(state: Sr2State, document: Document) -> Sr2State:
    """Show a changed document. A die that no longer hits goes back to the tray."""
    result = resolve_phase(document, refit=True)
    places: dict[str, int] = {}
    for index, volley in enumerate(result.volleys):
        placed = volley.outcome.allocation if volley.outcome else None
        own = result.phase.attacks[index]
        if own.allocation not in (None, placed):
            kept = None if placed is None else list(placed)
            document = with_value(document, f"attacks.{index}.allocation", kept)
        if (band := range_of(result.phase.weapon, own)) != own.range:
            return show(state, with_value(document, f"attacks.{index}.range", band))
        # The page has no control for a pool that a Threat Rating replaces.
        if own.pool and result.phase.shooter.threat:
            return show(state, with_value(document, f"attacks.{index}.pool", None))
        if own.defence.pool and volley.attack.defence.threat:
            return show(state, with_value(document, f"attacks.{index}.defence.pool", None))
        if _is_report_stale(state, index, volley):
            for name in REPORT:
                document = with_value(document, f"attacks.{index}.defence.{name}", None)
            return show(state, document)
        places.update(_choose_dice(index, volley, state.view.places))
    return state.with_result(document, result).with_view(places=places)


def _is_report_stale(state: Sr2State, index: int, volley: Volley) -> bool:
    """A tapped answer stands for a range of successes, which another hit would draw differently."""
    defence = volley.attack.defence
    if len(state.result.volleys) <= index:
        return False
    earlier = state.result.volleys[index]
    answered = defence.successes is not None or defence.clean_miss
    if not answered or earlier.attack.defence != defence or not earlier.aftermath.threat:
        return False
    return not is_same_hit(earlier, volley)


def is_same_hit(one: Volley, other: Volley) -> bool:
    """Say whether each count of the target's successes leaves the same wound from both."""
    was, now = one.aftermath.threat, other.aftermath.threat
    return bool(was and now and (was.against, was.damage.level) == (now.against, now.damage.level))


def with_attack(state: Sr2State, attack: int, **fields: object) -> Sr2State:
    """Change the roll that serves an attack."""
    document, cone = state.document, state.result.phase.cone_of(attack)
    for name, value in fields.items():
        document = with_value(document, f"attacks.{cone[0]}.{name}", value)
    # A different hit is a different thing to resist, so only the attack's own keypad stays open.
    keypad = "dice" if state.view.keypad == "dice" else ""
    return show(state, document).with_view(done=state.view.done - {*cone}, held="", keypad=keypad)


def _choose_dice(
    index: int, volley: Volley, before: Mapping[str, int]
) -> Iterator[tuple[str, int]]:
    """Choose a die for each placed value, leaving where they are the dice that already fit."""
    placed = volley.outcome.allocation if volley.outcome else ()
    wanted = {rung: value for rung, value in enumerate(placed) if value is not None}
    free: dict[int, list[str]] = {}
    for die in reversed(volley.dice) if wanted else ():
        name = die_id(index, die)
        if wanted.get(before.get(name, -1)) == die.value:
            del wanted[before[name]]
            yield name, before[name]
        else:
            free.setdefault(die.value, []).append(name)
    for rung, value in wanted.items():
        yield free[value].pop(), rung
