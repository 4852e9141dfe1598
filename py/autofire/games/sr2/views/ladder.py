"""One attack's rungs."""

from collections.abc import Iterator
from functools import lru_cache

from autofire.core.terms import total
from autofire.games.sr2.play.board import (
    Sr2State,
    attack_of,
    dice_on_rungs,
    socket_id,
    values_by_id,
)
from autofire.games.sr2.rules.ladder import Rung
from autofire.games.sr2.rules.modifiers import compensation
from autofire.games.sr2.rules.resolution import Resolution
from autofire.games.sr2.views.dice import dice_by_id, die
from autofire.games.sr2.views.odds import rung_chances
from autofire.views import ladder as drawn
from autofire.views.html import Html, Node

_NEAR_MISS = 2


@lru_cache(maxsize=512)
def parts(rung: Rung, scale: int) -> tuple[drawn.Part, ...]:
    """Part a TN into base, further target and recoil. Bonuses eat into them from the left."""
    tn = rung.tn
    recoil = min(rung.recoil, tn)
    further = min(rung.further_target, tn - recoil)
    base = tn - recoil - further
    named = rung.base[0].name if rung.base[0].value == base else "base"
    return (
        drawn.Part("base", base / scale, f"{base} {named}"),
        *([drawn.Part("further", further / scale, f"+{further} target")] if further else []),
        drawn.Part("recoil", recoil / scale, f"+{recoil} recoil"),
    )


def bullets_of(rung: Rung) -> str:
    last = rung.first + rung.bullets - 1
    return f"Bullet {last}" if rung.bullets == 1 else f"Bullets {rung.first}–{last}"


def base_terms(state: Sr2State, attack: int) -> Node:
    """Name what makes up the base and the compensation, where they are more than one figure."""
    rungs, weapon = state.result.volleys[attack].stretch.rungs, state.result.phase.weapon
    base = rungs[0].base_terms if rungs else []
    built_up = total(compensation(weapon)) != weapon.recoil_compensation
    return (
        len(base) > 1 and drawn.terms("Base", base),
        built_up and attack == 0 and drawn.terms("Compensation", compensation(weapon)),
    )


def ladder(state: Sr2State, attack: int, scale: int) -> Html:
    return drawn.ladder(
        f"ladder-{attack}",
        f"Bullets at {state.target_name(attack)}",
        (_rungs(state, attack, scale), _removed_rungs(state, attack, scale)),
        clumps=state.result.phase.clump > 1 or state.result.phase.by_the_book,
    )


def _rungs(state: Sr2State, attack: int, scale: int) -> Iterator[Html]:
    stretch = state.result.volleys[attack].stretch
    taken, dice = dice_on_rungs(state, attack), dice_by_id(state, attack)
    held = state.view.held
    reach = (dice[held].value if attack_of(held) == attack else 0) if held else None
    near_miss, chances = _near_miss(state, attack), rung_chances(state, attack)
    for at, (rung, tn) in enumerate(zip(stretch.rungs, stretch.tns, strict=True)):
        socket, move = socket_id(attack, at), f"drop {attack} {at}"
        spoken = f"{bullets_of(rung)}, needs {tn}+"
        mood = "" if reach is None else "lit" if reach >= tn else "dim"
        order = at if state.cue.ripple == attack else 0
        yield drawn.rung(
            f"rung-{attack}-{at}",
            tn,
            parts(rung, scale),
            rung.bullets,
            hit=at in taken,
            mood="refused" if state.cue.refused == socket else mood,
            remark=near_miss.get(at, ""),
            order=order,
            move=move,
            socket=die(state, attack, dice[taken[at]], f"hits. {spoken}", order=order)
            if at in taken
            else drawn.socket(
                socket, tn, spoken + (", out of reach" if mood == "dim" else ""), chances[at]
            ),
        )


def _near_miss(state: Sr2State, attack: int) -> dict[int, str]:
    """Mark the first rung that missed, if the best die left over came close."""
    volley = state.result.volleys[attack]
    loose = [v for die, v in values_by_id(state, attack).items() if die not in state.view.places]
    if not volley.outcome or volley.could_be_better or None not in volley.outcome.allocation:
        return {}
    at = volley.outcome.allocation.index(None)
    short = volley.stretch.tns[at] - max(loose, default=-_NEAR_MISS)
    return {at: f"short by {short}"} if 0 < short <= _NEAR_MISS and not state.view.keypad else {}


def _removed_rungs(state: Sr2State, attack: int, scale: int) -> Iterator[Html]:
    earlier: Resolution | None = state.cue.earlier
    if earlier and attack < len(earlier.volleys):
        kept = len(state.result.volleys[attack].stretch.rungs)
        for at, rung in enumerate(earlier.volleys[attack].stretch.rungs[kept : kept + 10], kept):
            bar = parts(rung, max(scale, rung.tn))
            yield drawn.leaving_rung(f"rung-{attack}-{at}", rung.tn, bar, rung.bullets)
