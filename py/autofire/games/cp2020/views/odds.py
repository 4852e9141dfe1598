"""Hits by mode and rounds, and the chance of a mishap."""

from collections.abc import Iterator

from autofire.core.rolls import is_rolled
from autofire.games.cp2020.play.board import CpState
from autofire.play.forecast import Alternative, alternatives_for
from autofire.views import html as h
from autofire.views.html import Node
from autofire.views.odds import alternatives, percent


def odds(state: CpState) -> Iterator[Node]:
    from autofire.games.cp2020.play.odds import ODDS  # not before the panel is opened

    found, active = state.forecast, state.view.active
    now = found.get(ODDS)
    if not now or active >= min(len(now.attacks), len(state.result.volleys)):
        return
    if is_rolled(state.result.volleys[active].attack):
        return
    shot = now.attacks[active]
    fails = shot.failed_save
    risk = f"Jam {percent(now.jam)}" if fails is None else f"Fails the save {percent(fails)}"
    arm = f"arm damage {percent(now.arm_damage)}"
    yield h.p(cls="terms")[f"At {state.target_name(active)}. {risk} · {arm}"]
    yield alternatives([Alternative("As set", shot.hits, {}), *alternatives_for(state)])
