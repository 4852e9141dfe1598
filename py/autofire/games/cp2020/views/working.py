"""The arithmetic of one attack, for a sceptical referee."""

from collections.abc import Iterator

from autofire.core.terms import working
from autofire.games.cp2020.play.board import Board
from autofire.games.cp2020.rules.volleys import Volley
from autofire.games.cp2020.views.fire import spread_sum, zone_sum
from autofire.games.cp2020.views.harm import save_line
from autofire.games.cp2020.views.recoil import feat, remarks
from autofire.views import html as h
from autofire.views.html import Node
from autofire.views.parts import OURS, working_dialog


def dialog(state: Board) -> Node:
    return working_dialog(state, steps(state))


def steps(state: Board) -> Iterator[tuple[str, Node]]:
    yield from _firing(state)
    yield from _hitting(state, state.result.volleys[state.view.active])


def _firing(state: Board) -> Iterator[tuple[str, Node]]:
    recoil, fire = state.result.recoil, state.result.fire
    rounded = recoil.minimum.exact != recoil.minimum.value
    halved = recoil.d_fac > 0 and not recoil.every_other_round
    yield (
        "BOD Minimum",
        (
            h.p[recoil.minimum.working, ". ", rounded and ("Halves round up. ", OURS)],
            h.p[" ".join(remarks(recoil)), " ", halved and OURS],
            h.p[feat(recoil)],
        ),
    )
    if fire.zone:
        grazing = state.result.action.mode == "grazing"
        legs = (" Grazing fire hits the right leg on 1–5, and the left on 6–10. ", OURS)
        yield (
            "Zone",
            (f"Save {fire.zone.save} {zone_sum(fire.zone)}, rounded down.", grazing and legs),
        )
    elif fire.spread and fire.spread.targets > 1:
        yield "Spread", f"{spread_sum(fire.spread, fire.spent)}."


def _hitting(state: Board, volley: Volley) -> Iterator[tuple[str, Node]]:
    shot, roll, harm = volley.shot, volley.shot.throw, volley.harm
    at = f" at {shot.band} range" if shot.band else ""
    yield (
        "Attack" if shot.band else "Save",
        (
            working(roll.terms) + " + d10" * (roll.total is None),
            f", against {roll.difficulty}{at}.",
            " A natural 1 fails." * roll.fumbled,
            shot.mishap and f" {shot.mishap.text}",
        ),
    )
    if shot.hits is None:
        return
    die = volley.attack.hits_die
    if volley.attack.hits is not None:
        how = "as typed"
    elif shot.needs:
        how = f"one for each point over {roll.difficulty}, up to the {shot.rounds} fired"
    elif shot.hits and die and shot.rounds > 1:
        how = f"from a d6 of {die}{', halved and rounded up' * bool(shot.band)}"
    else:
        how = "by that roll"
    yield "Hits", f"{shot.hits}, {how}."
    if harm and harm.hits:
        lines = h.ol[[h.li[hit.working] for hit in harm.hits]]
        end = f"{harm.points} points make {harm.state.name}."
        death = harm.death and f" At the turn’s end, a {save_line('death', harm.death)}."
        yield f"Damage, {shot.damage} a hit", (lines, h.p[end, death])
