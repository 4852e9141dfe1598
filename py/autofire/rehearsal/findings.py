"""A rehearsal and its variants, worked out a little at a time, and taken up where it was left."""

from collections.abc import Iterator
from typing import NamedTuple

from autofire.core.dice import fair_roll
from autofire.fight import commands as do
from autofire.fight.engine import apply
from autofire.fight.model import Fight
from autofire.rehearsal.playing import Setup
from autofire.rehearsal.story import Story, tell
from autofire.rehearsal.tactics import Lacking
from autofire.rehearsal.tally import Tally, with_one_more
from autofire.rehearsal.variants import Variant, variants_of

MOST_FIGHTS = 1000
# The fight and its variants go on by so many at a time, and are shown only side by side.
AT_A_TIME = 20


class Findings(NamedTuple):
    fight: Fight
    tallies: tuple[Tally, ...]  # the fight's, and then the variants', as far as each has come
    variants: tuple[Variant, ...] | None = None  # until they have been looked for
    compared: tuple[Tally, ...] = ()  # the same, when they last had the same seeds
    lack: do.Give | None = None
    assumed: tuple[str, ...] = ()  # the paths of lacking figures for which ours stand in
    story: Story | None = None

    @property
    def tally(self) -> Tally:
        """The fight's own, as it is shown."""
        return (self.compared or self.tallies)[0]

    @property
    def stage(self) -> int:
        """The count that is being worked toward, or 0 once there is none."""
        done = self.compared[0].fights if self.compared else 0
        return 0 if self.lack or done >= MOST_FIGHTS else done + AT_A_TIME


def no_findings(fight: Fight) -> Findings:
    return Findings(fight, (Tally(Setup(fight, asks=True)),))


def with_story(found: Findings, number: int) -> Iterator[Findings | None]:
    if not (found.story and found.story.number == number):
        story = yield from tell(found.tally.setup, number)
        yield found._replace(story=story)


def sharpened(found: Findings, *, assumes: bool) -> Iterator[Findings | None]:
    """Yield the findings whenever they have more to show, and None at each other pause."""
    while True:
        if found.lack and assumes:
            given = apply(found.tally.setup.fight, found.lack, fair_roll, is_told=False).fight
            assumed = tuple(dict.fromkeys((*found.assumed, found.lack.path)))
            found = no_findings(given)._replace(fight=found.fight, assumed=assumed)
        if not (stage := found.stage):
            return
        tallies, setup, shown = found.tallies, found.tally.setup, found.tally
        at = next((at for at, it in enumerate(tallies) if it.fights < stage), None)
        if at is not None:
            try:
                tally = yield from with_one_more(tallies[at])
            except Lacking as lack:
                found = found._replace(lack=_of_the_fight(found, tallies[at].setup, lack.usual))
            else:
                found = found._replace(tallies=(*tallies[:at], tally, *tallies[at + 1 :]))
        elif found.variants is None:
            variants = tuple(variants_of(setup.fight))
            more = (Tally(setup._replace(first=it.command)) for it in variants)
            found = found._replace(variants=variants, tallies=(*tallies, *more))
        else:
            found = found._replace(compared=tallies)
        is_news = found.tally is not shown or found.compared is tallies
        yield found if (not assumes if found.lack else is_news) else None


def _of_the_fight(found: Findings, setup: Setup, usual: do.Give) -> do.Give:
    """Ask for what a variant's added foe lacks of the one whom they copy."""
    if isinstance(setup.first, do.Join) and usual.who not in found.fight.fighters:
        return do.Give(setup.first.fighter.id, usual.path, usual.text)
    return usual
