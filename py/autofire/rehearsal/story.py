"""One of the rehearsed fights played again, and told."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from autofire.core.words import sentence
from autofire.fight.events import Event
from autofire.fight.fighter import VERBS, name_of_gun
from autofire.fight.model import Fight
from autofire.fight.order import health_of
from autofire.rehearsal.playing import Chance, Ending, Setup, play


class Line(NamedTuple):
    when: str  # "Turn 2"
    deed: str
    result: str = ""
    fate: str = ""  # of a target whom it has put out of the fight
    is_players: bool = False  # the deed is a player's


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
            _, (after, events) = next(playing)
        except StopIteration as stop:
            return Story(number, tuple(lines), stop.value)
        when = "Ambush" if before.ambush else f"Turn {before.turn}"
        for it in events:
            if it.kind == "attack":
                lines += _attack(when, it, after)
            elif it.kind in ("roll", "deed"):
                is_players = len(it.fighters) == 1 and it.fighters[0].is_player
                lines.append(Line(when, it.text, is_players=is_players))
            elif it.kind == "change":
                was, now = (health_of(after.game, one).fate for one in it.fighters)
                if now and not was:
                    lines.append(Line(when, "", "", f"{it.fighters[1].name}: {now}."))
        before = after
        yield


def _attack(when: str, event: Event, after: Fight) -> Iterator[Line]:
    game, (shooter, *targets), weapon = after.game, event.fighters, event.record.weapon
    result, deed = game.resolve(event.record), f"{name_of_gun(weapon)}, to"
    if weapon.kind != "hazard":
        deed = f"{shooter.name} {VERBS[weapon.family]} {name_of_gun(weapon)} at"
    for at, target in enumerate(targets):
        fate = health_of(game, after.fighters.get(target.id, target)).fate
        verdict = f"{sentence(game.verdict(result, at))}."
        fallen = fate and f"{target.name}: {fate}."
        yield Line(when, f"{deed} {target.name}.", verdict, fallen, shooter.is_player)
