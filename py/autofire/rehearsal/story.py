"""One of the rehearsed fights played again, and told."""

from collections.abc import Generator
from typing import NamedTuple

from autofire.fight import commands as do
from autofire.fight.firing import why_not_fire
from autofire.fight.order import health_of
from autofire.fight.story import Line, fate_in_words, lines_of_attack, without_dice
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
            elif it.kind in ("roll", "deed"):
                lines.append(Line(when, "", without_dice(it.text)))
            elif it.kind == "change":
                was, now = (health_of(after.game, one).fate for one in it.fighters)
                if now and not was:
                    lines.append(Line(when, "", "", fate_in_words(it.fighters[1].name, now)))
        before = after
        yield
