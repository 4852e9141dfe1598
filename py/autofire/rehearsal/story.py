"""One of the rehearsed fights played again, and told."""

from collections.abc import Generator
from typing import NamedTuple

from autofire.fight import commands as do
from autofire.fight.firing import why_not_fire
from autofire.fight.story import Line, lines_of_attack, lines_of_note
from autofire.rehearsal.playing import Chance, Ending, Setup, play


class Story(NamedTuple):
    number: int
    lines: tuple[Line, ...]
    ending: Ending


def tell(setup: Setup, number: int) -> Generator[None, None, Story]:
    """Play the fight of some number, with a pause after each command."""
    playing, before = play(setup, Chance(setup.seed, number), is_told=True), setup.fight
    lines: list[Line] = []
    while True:
        try:
            command, (after, events) = next(playing)
        except StopIteration as stop:
            return Story(number, tuple(lines), stop.value)
        when = "Ambush" if before.ambush else f"Turn {before.turn}"
        if isinstance(command, do.EndGo) and (bar := why_not_fire(before)) and bar.cause != "out":
            lines.append(Line(when, "", f"{bar.why} They do not attack."))
        for it in events:
            if it.kind == "attack":
                by = it.fighters[0]
                lines += lines_of_attack(after.game, it.record, by.name, when, by.is_player)
            elif it.kind in ("roll", "deed") or isinstance(command, do.GiveCondition):
                lines += lines_of_note(it.text, (one.name for one in after.listed), when)
        before = after
        yield
