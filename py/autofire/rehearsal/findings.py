"""A rehearsal and its variants, worked out a little at a time, and taken up where it was left."""

from collections.abc import Iterator
from typing import NamedTuple

from autofire.fight import commands as do
from autofire.fight.model import Fight
from autofire.rehearsal.playing import Setup
from autofire.rehearsal.story import Story, tell
from autofire.rehearsal.tactics import Lacking
from autofire.rehearsal.tally import Tally, with_one_more
from autofire.rehearsal.variants import Variant, variants_of

# The fight itself goes ahead to each of these counts, and then its variants catch up.
STAGES = 20, 50, 100, 200, 400, 700, 1000


class Findings(NamedTuple):
    tally: Tally
    variants: tuple[Variant, ...] | None = None  # until they have been looked for
    tallies: tuple[Tally, ...] = ()  # of the variants, so far
    compared: tuple[Tally, ...] = ()  # the fight's, then the variants', all on the same seeds
    lack: do.Give | None = None
    story: Story | None = None

    @property
    def fight(self) -> Fight:
        return self.tally.setup.fight

    @property
    def stage(self) -> int:
        """The count that is being worked toward, or 0 once there is none."""
        done = self.compared[0].fights if self.compared else 0
        return 0 if self.lack else next((it for it in STAGES if it > done), 0)


def no_findings(fight: Fight) -> Findings:
    return Findings(Tally(Setup(fight, asks=True)))


def with_story(found: Findings, number: int) -> Iterator[Findings | None]:
    if not (found.story and found.story.number == number):
        story = yield from tell(found.tally.setup, number)
        yield found._replace(story=story)


def sharpened(found: Findings) -> Iterator[Findings | None]:
    """Yield the findings after each fight, and None wherever else there can be a pause."""
    while stage := found.stage:
        tallies = found.tally, *found.tallies
        at = next((at for at, it in enumerate(tallies) if it.fights < stage), None)
        if at is not None:
            try:
                tally = yield from with_one_more(tallies[at])
            except Lacking as lack:
                found = found._replace(lack=_of_the_fight(found, tallies[at].setup, lack.usual))
            else:
                tallies = (*tallies[:at], tally, *tallies[at + 1 :])
                found = found._replace(tally=tallies[0], tallies=tallies[1:])
        elif found.variants is None:
            variants, setup = tuple(variants_of(found.fight)), found.tally.setup
            tallies = tuple(Tally(setup._replace(first=it.command)) for it in variants)
            found = found._replace(variants=variants, tallies=tallies)
        else:
            found = found._replace(compared=tallies)
        yield found


def _of_the_fight(found: Findings, setup: Setup, usual: do.Give) -> do.Give:
    """Ask for what a variant's added foe lacks of the one whom they copy."""
    if isinstance(setup.first, do.Join) and usual.who not in found.fight.fighters:
        return do.Give(setup.first.fighter.id, usual.path, usual.text)
    return usual
