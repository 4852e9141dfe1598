"""The page's rehearsal: what it is of, the work that is left, and its moves.

It only reads the fight. To give a figure, or to apply a variant, is the table's own change.
"""

from collections.abc import Iterator

from autofire.core.attributes import remembered, replace
from autofire.core.dice import fair_roll
from autofire.core.document import Document
from autofire.fight import commands as do
from autofire.fight.engine import apply
from autofire.fight.model import LATE, Fight, Refused
from autofire.fight.order import both_sides_stand
from autofire.play.board import run
from autofire.play.contract import Move
from autofire.play.presses import command_in
from autofire.play.saved import commands_to_start, foes_in
from autofire.play.state import Rehearsal, State
from autofire.rehearsal.findings import Findings, no_findings, sharpened, with_story
from autofire.rehearsal.variants import Variant, variants_of

_LINES_AT_A_TIME = 80


def _asked(state: State) -> Rehearsal:
    return state.view.rehearsal or Rehearsal()


def encounter_of(state: State) -> Document | None:
    key = _asked(state).encounter
    return state.records.get(key) if key else None


def subject_of(state: State) -> Fight | str:
    """Return the fight that is to be rehearsed, or else why there is none."""
    if _asked(state).encounter and not encounter_of(state):
        return "That encounter is no longer saved."
    return _subject(state.fight, encounter_of(state))


@remembered
def _subject(fight: Fight, encounter: Document | None) -> Fight | str:
    try:
        for command in commands_to_start(fight.game, encounter) if encounter else ():
            fight = apply(fight, command, fair_roll, is_told=False).fight
    except Refused as refusal:
        return str(refusal)
    return fight if both_sides_stand(fight) else "A rehearsal needs somebody standing on each side."


def current(state: State) -> Findings | None:
    """Return the findings, if they are of the fight as it now stands."""
    found = state.rehearsed
    return found if found and found.fight == subject_of(state) else None


def question(state: State) -> object:
    """Return all that the work depends on."""
    return subject_of(state), _asked(state)


def work(state: State) -> Iterator[Findings | None]:
    """Yield each fuller finding, and None wherever else there can be a pause."""
    fight, asked = subject_of(state), _asked(state)
    if isinstance(fight, str):
        return
    found = current(state)
    if found and asked.reading:
        yield from with_story(found, asked.number)
    # What was stopped starts again for another fight, or it would answer for the wrong one.
    elif not (found and asked.is_stopped):
        yield from sharpened(found or no_findings(fight), assumes=asked.assumes)


def with_findings(state: State, found: Findings) -> State:
    is_new = not current(state)
    asked = Rehearsal(*_asked(state)[:2]) if is_new else _asked(state)
    return replace(state, rehearsed=found).with_view(rehearsal=asked)


def open_rehearsal(state: State, encounter: str = "") -> State:
    panel = state.with_view(panel="" if state.host.wide else "rehearsal", held="", drawer="")
    opened = panel.with_view(rehearsal=Rehearsal(encounter))
    # Older findings stand in while a figure changes, but never for something else.
    opened = (
        opened
        if (found := current(opened)) and not found.assumed
        else replace(opened, rehearsed=None)
    )
    return opened.with_cue(focus="rehearsal-close")


def close(state: State) -> State:
    return state.with_view(panel="", rehearsal=None).with_cue(focus="primary")


def stop(state: State, is_stopped: str) -> State:
    return state.with_view(rehearsal=_asked(state)._replace(is_stopped=is_stopped == "1"))


def assume(state: State) -> State:
    asked = _asked(state)._replace(assumes=True)
    return state.with_view(rehearsal=asked).with_cue(focus="rehearsal-close")


def read(state: State, which: str = "") -> State:
    """Show the typical fight or the worst, or with neither the answer again."""
    asked = _asked(state)._replace(reading="")
    if which and (found := current(state)) and found.tally.fights:
        title = "A typical fight" if which == "typical" else "The worst fight"
        number = found.tally.typical if which == "typical" else found.tally.worst[1]
        asked = asked._replace(reading=title, number=number, lines=_LINES_AT_A_TIME)
    return state.with_view(rehearsal=asked).with_cue(focus="rehearsal-close")


def read_on(state: State) -> State:
    asked = _asked(state)
    return state.with_view(rehearsal=asked._replace(lines=asked.lines + _LINES_AT_A_TIME))


def can_apply(state: State, variant: Variant) -> bool:
    """Say whether a variant can be made so. A prepared encounter keeps no ambush."""
    return not (_asked(state).encounter and isinstance(variant.command, do.Ambush))


def name_of(variant: Variant, fight: Fight) -> str:
    """Return a variant's name in a move. Once it is applied, it names nothing."""
    return f"{fight.serial}.{len(fight.listed)}.{variant.label.encode(errors='replace').hex()}"


def apply_variant(state: State, name: str) -> State:
    found, encounter = current(state), encounter_of(state)
    # Afresh, so that an added foe has none of the figures that were only assumed.
    named = {name_of(it, found.fight): it for it in variants_of(found.fight)} if found else {}
    if not (found and (variant := named.get(name)) and can_apply(state, variant)):
        raise Refused(LATE)
    whose = f"The saved {encounter['name']}" if encounter else "The fight"
    said = f"{whose} now has {variant.label}." if variant.kind else f"Applied: {variant.label}."
    changed = _change(state, found.fight, variant.command).offer_undo(f"“{variant.label}”")
    return changed.with_cue(say=said, focus="rehearsal-close")


def give(state: State, *words: str) -> State:
    command, found = command_in("Give", *words), current(state)
    if not (found and found.lack and found.lack.values()[:2] == command.values()[:2]):
        raise Refused(LATE)
    given = _change(state, found.fight, command).offer_undo("giving a figure")
    return given.with_cue(focus="rehearsal-close")


def _change(state: State, fight: Fight, command: do.Command) -> State:
    """Give a command to the table's fight, or to the prepared encounter whose foes it is for."""
    who, encounter = getattr(command, "who", None), encounter_of(state)
    if not encounter or who == "" or (who and fight.fighters[who].is_player):
        return run(state, command)
    foes = foes_in(apply(fight, command, fair_roll).fight)
    return state.with_records({_asked(state).encounter: {**encounter, "foes": foes}})


MOVES: dict[str, Move] = {
    "rehearsal open": open_rehearsal,
    "rehearsal close": close,
    "rehearsal stop": stop,
    "rehearsal assume": assume,
    "rehearsal read": read,
    "rehearsal read-on": read_on,
    "rehearsal apply": apply_variant,
    "rehearsal give": give,
}
