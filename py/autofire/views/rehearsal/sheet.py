"""A rehearsal that is open: its answer, a figure that it lacks, or one of its fights."""

from autofire.core.words import counted
from autofire.fight import commands as do
from autofire.fight.order import health_of
from autofire.play.presses import move_for
from autofire.play.rehearsing import current, encounter_of, subject_of
from autofire.play.state import Rehearsal, State
from autofire.rehearsal.caveats import caveats
from autofire.rehearsal.contract import rehearsal_rules
from autofire.rehearsal.findings import AT_A_TIME, MOST_FIGHTS, Findings
from autofire.rehearsal.story import Story
from autofire.views import html as h
from autofire.views.console.lacking import ask_for
from autofire.views.parts import OURS, UNDO, action, as_move, icon_button, note, numbered, quiet
from autofire.views.rehearsal import answer
from autofire.views.story import in_turns

_CONDUCT = (
    "Everybody uses the weapon in hand as it is set, on one target until that one falls. Two who "
    "have not met are at the board’s range. Nobody moves or takes cover."
)


def sheet(state: State) -> h.Node:
    asked, found, subject = state.view.rehearsal or Rehearsal(), current(state), subject_of(state)
    if found and asked.reading:
        back = icon_button("back", "Back to the answer", "rehearsal read", id="rehearsal-close")
        story = found.story if found.story and found.story.number == asked.number else None
        head = h.header(cls="sheet-head")[back, h.h2[asked.reading]]
        return head, h.div(id="rehearsed-fight", cls="story")[
            _story(story, asked.lines) if story else h.fine["Playing…"]
        ]
    body: h.Node
    if isinstance(subject, str):
        body = h.p[subject]
    elif found and found.lack and not asked.assumes:
        body = _question(state, found, found.lack)
    else:
        body = _findings(state, found, asked)
    return _head(state, found, asked), body, _said(state, asked)


def _head(state: State, found: Findings | None, asked: Rehearsal) -> h.Html:
    title = encounter["name"] if (encounter := encounter_of(state)) else "Rehearsal"
    words, is_stopped = ("Go on", 0) if asked.is_stopped else ("Stop", 1)
    stop = found and found.stage and quiet(words, f"rehearsal stop {is_stopped}")
    close = icon_button("close", "Close the rehearsal", "rehearsal close", id="rehearsal-close")
    return h.header(cls="sheet-head")[h.h2[title], stop or None, close]


def _said(state: State, asked: Rehearsal) -> h.Html:
    """Answer the last press, where the console is covered or is another fight's."""
    say = "" if state.host.wide and not asked.encounter else state.cue.say
    words = h.p(cls=h.classes(wrong=state.cue.refused))[say]
    return h.div(id="rehearsal-said", cls="status", hidden=not say)[words, state.view.undo and UNDO]


def _question(state: State, found: Findings, usual: do.Give) -> h.Html:
    def press(command: do.Give) -> str:
        return move_for(command).replace("do Give", "rehearsal give", 1)

    asked = ask_for(state, found.fight, usual, press, " The rehearsal needs it.")
    return h.div(id="rehearsal-question", data_on_enter=as_move(asked.usual[1]))[
        h.div(cls="status")[h.p(role="status")[asked.hint], asked.field],
        asked.near,
        h.actions[action(*asked.none), action(*asked.usual)],
        quiet("Rehearse with ordinary figures for all", "rehearsal assume"),
    ]


def _findings(state: State, found: Findings | None, asked: Rehearsal) -> h.Html:
    # While a figure changes, the old answer stays until the new one comes, so that nothing jumps.
    shown = found if found and found.tally.fights else state.rehearsed
    is_busy = not found or (bool(found.stage) and not asked.is_stopped)
    frame = h.div(id="rehearsed", cls=h.classes(stale=shown is not found), inert=shown is not found)
    if not (shown and shown.tally.fights):
        return frame[h.fine["Playing the first fights…"]]
    tally, fights = shown.tally, shown.tally.fights if shown is found else 0
    done = sum(it.fights for it in shown.tallies) / MOST_FIGHTS / len(shown.tallies)
    basis = f"From {tally.fights:,} {'fight' if tally.fights == 1 else 'fights'}"
    basis += f", give or take {counted(round(100 * tally.error), 'point')}."
    # A screen reader hears the first answer and the last, and not each one between.
    spoken = (tally.fights == AT_A_TIME or not is_busy) and tally
    conduct = f"{_CONDUCT} {rehearsal_rules(state.game.name).conduct} "
    return frame(data_rehearsal=True, data_fights=fights, data_running=is_busy)[
        h.div(cls="outlook")[
            answer.answer(tally),
            h.p(cls="basis", style=f"--done:{done:.4f}")[basis],
            h.p(cls="unseen", role="status")[
                spoken and (answer.headline(spoken), f" From {spoken.fights} fights.")
            ],
            [note(it, "warning") for it in (*tally.warnings, *caveats(shown))],
        ],
        h.div[answer.fighters(tally)],
        h.div[answer.variants(state, shown)],
        h.div[
            h.actions[
                action("A typical fight", "rehearsal read typical"),
                action("The worst one", "rehearsal read worst"),
            ],
            h.fine[conduct, OURS],
        ],
    ]


def _story(story: Story, most: int) -> h.Node:
    ending, fight = story.ending, story.ending.fight
    turns = counted(ending.turns, "turn")
    lead = f"The {ending.winner} win in {turns}." if ending.winner else ending.why
    ends = (
        h.li(cls=h.classes(player=it.is_player))[
            numbered(it.name), " ", h.span[health_of(fight.game, it).words or "unhurt"]
        ]
        for it in sorted(fight.listed, key=lambda it: not it.is_player)
    )
    more = len(story.lines) > most and h.actions[action("Read on", "rehearsal read-on")]
    return h.p(cls="headline")[h.b[lead]], h.ul[ends], in_turns(story.lines[:most]), more
