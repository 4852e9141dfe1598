"""The latest fight, turn by turn, to be copied to the campaign's wiki."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice

from autofire.core.problems import InputError
from autofire.exchange.chat import MOST_UNITS, Account, Line
from autofire.exchange.report import REPORTS, Report
from autofire.fight.contract import Secrets
from autofire.fight.hiding import names_hidden, who_is_hidden
from autofire.fight.model import Fight
from autofire.fight.order import in_order
from autofire.fight.secrets import state_of
from autofire.fight.seen import seen_by_players
from autofire.play.log import AT_A_TIME, latest_fight, secrets_in
from autofire.play.start import blank_state, load_game, open_document
from autofire.play.state import State
from autofire.store.records import LogEntry
from autofire.views import html as h
from autofire.views.controls import choice_menu
from autofire.views.dialogs.frame import page_button, within_tab
from autofire.views.dialogs.messages import copyable, deed_of, foes_switch, shows_foes, target_lines


def dialog(state: State) -> h.Node:
    back = int(state.view.choices.get("report.back", 0))
    latest = (entry for _, entry in latest_fight(state.records, state.game.name))
    found = [*islice(latest, back * AT_A_TIME, (back + 1) * AT_A_TIME + 1)]
    entries, has_earlier = found[:AT_A_TIME][::-1], len(found) > AT_A_TIME
    move = "choose report.post 0 then choose report.back"
    parts = bool(back or has_earlier) and _pager(
        f"A long fight is copied {AT_A_TIME} entries at a time.",
        page_button("Earlier", f"{move} {back + 1}", has_earlier),
        page_button("Later", f"{move} {back - 1}", back > 0),
    )
    body: h.Node = h.p["No fight is in the log."]
    if entries:
        body = _posts(state, _report(state, entries, back, has_earlier), is_part=bool(parts))
    came_from = state.view.choices.get("report.from", "log")
    tab = "log" if came_from == "log" else ""
    return within_tab(state, "Share the report", tab, (body, parts), back=f"show {came_from}")


def _posts(state: State, report: Report, *, is_part: bool) -> Iterator[h.Node]:
    """Draw a report to be copied, one message at a time."""
    markup, markups = choice_menu(state, "report.markup", "Written in", REPORTS)
    texts = REPORTS[markup](report)
    at = min(int(state.view.choices.get("report.post", 0)), len(texts) - 1)
    rows = 7 if texts[1:] or is_part else 14  # the pagers stay in view
    yield h.div(cls="field")[markups], h.div(cls="switches")[foes_switch(state)]
    yield copyable(
        state, texts[at], "Report", "Rolls that were undone or never finished are left out.", rows
    )
    yield len(texts) > 1 and _pager(
        f"Message {at + 1} of {len(texts)}: Discord takes {MOST_UNITS:,} characters.",
        page_button("Previous", f"choose report.post {at - 1}", at > 0),
        page_button("Next", f"choose report.post {at + 1}", at + 1 < len(texts)),
    )


def _pager(text: str, *buttons: h.Node) -> h.Node:
    return h.small[text], h.actions[buttons]


def _report(state: State, entries: Sequence[LogEntry], back: int, has_earlier: bool) -> Report:
    whole, last, fight = shows_foes(state), entries[-1], state.table or state.fight
    # Those who are left after a fight may be too few to have an order.
    word = "Turn" if "ending" in last and fight.is_ordered else fight.turn_word.capitalize()
    hidden = {name: not seen for name, _, seen in last.get("ending", ())} or who_is_hidden(fight)
    told = (it for it in entries if whole or not names_hidden(it.get("seen", ""), hidden))
    events = (entry for entry in told if "ending" not in entry)
    sections = [
        Account(f"{word} {turn}", tuple(line for it in its for line in _lines(state, it, whole)))
        for turn, its in groupby(events, key=lambda entry: entry["turn"])
    ]
    ending = (Line(name, own if whole else seen) for name, own, seen in last.get("ending", ()))
    lines = tuple(it for it in ending if it[1])
    if not (lines or back) and last["turn"] <= fight.turn:
        lines = _standing(fight, whole)
    sections.append(Account("At the end" if "ending" in last else "As it stands", lines))
    title = "The fight, continued" if has_earlier else "The fight"
    return Report(title, [it for it in sections if it.lines])


def _standing(fight: Fight, whole: bool) -> tuple[Line, ...]:
    if whole:
        return tuple(Line(it.name, state_of(fight.game, it, whole=True)) for it in in_order(fight))
    return tuple(Line(it["name"], it["state"]) for it in seen_by_players(fight)["fighters"])


def _lines(state: State, entry: LogEntry, whole: bool) -> Sequence[Line]:
    if entry["note"]:
        note = entry["note"] if whole else entry.get("seen")
        return [Line("", note)] if note else []
    try:
        attack = _resolve(state.game.name, json.dumps(entry["document"]))
    except InputError:
        return [Line("", "An attack is damaged in the log.")]
    secrets = Secrets() if whole else secrets_in(entry, attack)
    deed, at = (
        deed_of(attack, entry["shooter"]),
        "to" if attack.record.weapon.kind == "hazard" else "at",
    )
    lines = [Line(f"{deed}, {at} {name}", said) for name, said, _ in target_lines(attack, secrets)]
    return lines or [Line("", f"{deed}, over an empty zone.")]


@lru_cache(maxsize=AT_A_TIME)
def _resolve(name: str, document: str) -> State:
    """Open a logged attack. It is remembered, since each press draws the whole report again."""
    return open_document(blank_state(load_game(name)), json.loads(document))
