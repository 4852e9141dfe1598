"""Hits by mode and rounds, and the chance of a mishap."""

from collections.abc import Iterator

from autofire.games.cp2020.play.board import Board
from autofire.play.forecast import Alternative
from autofire.play.names import name_of
from autofire.views import html as h
from autofire.views.html import Html, Node
from autofire.views.odds import alternatives, panel, percent


def odds(state: Board) -> Html:
    return panel(state, lambda: _contents(state))


def _contents(state: Board) -> Iterator[Node]:
    found, active = state.forecast.found, state.view.active
    now = found.get("now")
    if not now or active >= min(len(now.attacks), len(state.result.volleys)):
        return
    shot = now.attacks[active]
    risks = (
        f"Jam {percent(now.jam)}"
        if shot.failed_save is None
        else f"Fails the save {percent(shot.failed_save)}"
    )
    yield h.p(cls="terms")[
        f"At {name_of(state, active)}. {risks} · arm damage {percent(now.arm_damage)}"
    ]
    yield alternatives([Alternative("As set", shot.hits, ""), *found.get("alternatives", ())])
