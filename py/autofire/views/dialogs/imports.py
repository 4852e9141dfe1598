"""The "Paste or open" box, then what the text would change, or why it cannot be taken."""

import re
from collections.abc import Sequence
from dataclasses import replace

from autofire.core.document import Document, value_at, with_values
from autofire.core.words import counted, listed
from autofire.exchange.backup import PendingImport
from autofire.exchange.merge import plan_import
from autofire.fight.fighter import name_of_gun
from autofire.fight.figures import entry_of, fields_at_home, paths_at, paths_in, skill_field
from autofire.games import GAMES
from autofire.games.sheets import sheets_of
from autofire.play.paste import ENCODINGS, gun_for_hand, is_ticked, side_chosen, split_ticked
from autofire.play.saved import kind_of
from autofire.play.start import load_game
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.contract import dialogs_of
from autofire.views.controls import radio_row, switch
from autofire.views.dialogs.frame import TICKS, button, foot, within_tab
from autofire.views.dialogs.saved import doubt, family_in, figures_in
from autofire.views.parts import disclosure_button, icon_button, note

PAGE = 30
_MOST_NOTES = 500
_SIDES = {"foe": "Foes", "player": "Players", "saved": "Saved"}


def dialog(state: State) -> h.Node:
    pending = state.view.pending_import
    if not pending or (pending.problems and not pending.as_read):
        return _box(state, pending or PendingImport(""))
    body, buttons = (_good_rows if pending.as_read else _whole)(state, pending)
    body = _encodings(pending), body
    title = pending.title or "What we read"
    return within_tab(state, title, "", body, foot(state, buttons), back="paste back")


def _box(state: State, refused: PendingImport) -> h.Node:
    """Draw the box. What could not be read at all stays in it, with the reasons."""
    pasted, opened = (
        ("A stat block, a list of guns or a link", "CSV, text, JSON from Foundry, or a backup")
        if sheets_of(state.game.name)
        else ("A table of guns under a header, or a link", "CSV, a JSON list of guns, or a backup")
    )
    typed = str(state.view.choices.get("text", ""))
    failed = h.strong[f"Nothing came in from {refused.title or 'this text'}."]
    problems = h.div(id="problems", role="alert")[failed, _notes(refused.problems, "error")]
    body = (
        refused.problems and problems,
        h.label(for_="view.text")[pasted],
        h.tag("textarea")(
            id="view.text",
            name="view.text",
            placeholder="Paste here. Cells from a spreadsheet work too.",
            spellcheck="false",
            data_on_paste="paste read",
        )["\n", h.verbatim(typed)],  # HTML drops a first line break
        h.small[f"A file may be {opened}. You see it all first."],
    )
    file = h.label(cls="action file")[h.input_(type="file", id="file"), "Open a file"]
    buttons = foot(state, file, button("Read it", "paste read", primary=True))
    came_from = state.view.choices.get("from", "files")
    back = f"show {came_from}" if came_from else "close"
    return within_tab(state, "Paste or open", "", body, buttons, back=back)


def _good_rows(state: State, pending: PendingImport) -> tuple[h.Node, h.Node]:
    """Return the body and the buttons for stats, of which the good rows can be taken."""
    clashes, buttons = _answers(state, pending)
    skipped = _folded(state, "Skipped, and why", pending.problems)
    remarks = _folded(state, "Remarks", pending.remarks, "warning")
    body = skipped, _things(state, pending), clashes and _lines(clashes), remarks
    return body, (button("Cancel", "close"), buttons)


def _folded(state: State, title: str, notes: Sequence[str], kind: str = "error") -> h.Node:
    """Draw notes in a disclosure. A few start open, and many start closed."""
    key = f"import-{kind}"
    opened = (key in state.view.opened) != (len(notes) <= 3)
    head = disclosure_button(key, f"{title} ({len(notes):,})", None, opened)
    return notes and h.section(id=key, cls="disclosure")[head, opened and _notes(notes, kind)]


def _notes(notes: Sequence[str], kind: str) -> h.Node:
    more = len(notes) - _MOST_NOTES
    return [note(it, kind) for it in notes[:_MOST_NOTES]], more > 0 and h.p[f"And {more:,} more."]


def _encodings(pending: PendingImport) -> h.Node:
    if len(pending.texts) < 2:
        return None
    # Each of these encodings has one byte to a letter, so a name is at one place in them all.
    text, names = pending.texts[pending.chosen], (it.get("name") for it in pending.records.values())
    affected = [name for name in names if name and not name.isascii()][:20]
    spans = [(at, at + len(name)) for name in affected if (at := text.find(name)) >= 0]
    spans += [it.span() for it in [re.search(r"\w{0,12}[^\0-\x7f]\w{0,12}", text)] if it]
    samples = ([it[start:end] for it in pending.texts] for start, end in spans)
    sample = max(samples, key=lambda it: len({*it}), default=[])
    buttons = [
        h.button(data_do=f"paste encoding {at}", aria_pressed=h.aria(at == pending.chosen))[
            h.strong[name], h.small[label]
        ]
        for at, (name, label) in enumerate(zip(sample, ENCODINGS.values(), strict=False))
    ]
    question = h.p["This file is not in UTF-8. Which reads right?"]
    return h.div(id="encodings", cls="encodings")[question, buttons]


def _whole(state: State, pending: PendingImport) -> tuple[h.Node, h.Node]:
    """Return the body and the buttons for a backup or a set, which is taken whole."""
    plan = plan_import(state.records, pending, replacing=False)
    replacing = plan.clashes and plan_import(state.records, pending, replacing=True)
    body = (
        h.h3["Keep mine" if replacing else "What will change"],
        _lines(plan.lines or ["Nothing: there is nothing new in it."]),
        replacing
        and (h.h3["Replace mine"], _lines([it for it in replacing.lines if it not in plan.lines])),
        _folded(state, "Left out, and why", pending.remarks),
    )
    return body, (
        button("Cancel" if plan.changes or replacing else "Close", "close"),
        bool(replacing) and button("Replace mine", "import apply replacing"),
        bool(plan.changes)
        and button("Keep mine" if replacing else "Import", "import apply", primary=True),
    )


def _lines(lines: Sequence[str]) -> h.Node:
    return h.ul(cls="changes")[[h.li[line] for line in lines]]


def _things(state: State, pending: PendingImport) -> h.Node:
    """Draw the guns and fighters that a text holds, each as we read it, to tick and to correct."""
    keys, page = [*pending.records], int(state.view.choices.get("page", 0))
    shown, people = keys[page * PAGE :][:PAGE], sum(kind_of(key) == "shooters" for key in keys)
    last = (len(keys) - 1) // PAGE
    counts = {"fighter": people, "weapon": len(keys) - people}
    title = h.h3[listed([counted(count, noun) for noun, count in counts.items() if count])]
    return (
        bool(people) and radio_row("view.side", "Add fighters to", _SIDES, side_chosen(state)),
        h.div(cls="row ticks")[title, len(keys) > 1 and TICKS],
        len(keys) > PAGE
        and h.div(id="pages", cls="row pages")[
            icon_button("back", "Earlier rows", f"choose page {max(0, page - 1)}"),
            h.small[f"{page * PAGE + 1} to {page * PAGE + len(shown)} of {len(keys)}"],
            icon_button("next", "Later rows", f"choose page {min(page + 1, last)}"),
        ],
        h.ul(cls="things found")[[_thing(state, pending, key) for key in shown]],
    )


def _answers(state: State, pending: PendingImport) -> tuple[list[str], h.Node]:
    """Return what is to be said of names that are taken, and the buttons that take the rest."""
    saving, fighters = split_ticked(state, pending)
    if gun_for_hand(state, saving, fighters):
        return [], button("Use this weapon", "paste add", primary=True)
    plan = plan_import(state.records, saving, replacing=False)
    count = len(plan.changes) + len(fighters)
    return [it for it in plan.lines if not it.startswith("Adds")], (
        plan.clashes and button("Replace mine", "paste add replacing"),
        bool(count) and button(f"Add {count}" if count > 1 else "Add", "paste add", primary=True),
    )


def _thing(state: State, pending: PendingImport, key: str) -> h.Html:
    character, as_read, game = pending.records[key], pending.as_read[key], key.split(".")[1]
    is_ours, name = game == state.game.name, character["name"]
    own = state if is_ours else replace(state, game=load_game(game))
    if kind_of(key) == "weapons":
        lines = _gun(own, character["weapon"], as_read["weapon"])
    else:
        lines = _fighter(own, character, as_read)
    words = h.strong[name], not is_ours and h.small[f"For {GAMES[game].label}"], lines
    return h.li(id=key)[
        switch(f"view.{key}", words, is_ticked(state, key)),
        is_ours and icon_button("pencil", f"Correct {name}", f"editor open {key}"),
    ]


def _fighter(state: State, sheet: Document, as_read: Document) -> h.Node:
    record, read = state.game.record, {name_of_gun(it): it for it in as_read["guns"]}
    guns = [sheet, *sheet.get("guns", ())] if "weapon" in sheet else []
    # The figures that a shooter shares with their defence are shown once, as the shooter's.
    twins = {it.replace("shooter", "defence", 1): it for it in paths_at(record, "defence")}
    if "defence" in sheet:
        sheet = with_values(sheet, {own: value_at(sheet, it) for it, own in twins.items()})
    elsewhere = {*twins, *([skill_field(record)] if guns else [])}
    every = fields_at_home(record, "shooter", "gun", "defence", "target")
    paths = [it for it in every if it.startswith(("shooter.", "defence.")) and it not in elsewhere]
    return (
        h.small[figures_in(state, sheet, paths)],
        _not_found(state, sheet, [it for it in as_read["missing"] if it not in elsewhere]),
        [_carried(state, it, read.get(name_of_gun(it["weapon"])) or it["weapon"]) for it in guns]
        or doubt("No gun found, so they have their bare hands. The pencil adds a weapon."),
    )


def _carried(state: State, sheet: Document, as_read: Document) -> h.Node:
    gun, skill = sheet["weapon"], value_at(sheet, skill_field(state.game.record)) or 0
    is_known = skill or as_read.get("skill") is not None
    is_missed = not is_known and family_in(sheet) == "gun"
    return (
        h.b[name_of_gun(gun) + (f", skill {skill:g}" if is_known else "")],
        _gun(state, gun, as_read),
        is_missed and doubt("No skill was found for this gun, so it is fired with 0."),
    )


def _gun(state: State, weapon: Document, as_read: Document) -> h.Node:
    record, gun = state.game.record, {"weapon": weapon}
    first = dialogs_of(state).layout.weapon if family_in(gun) == "gun" else ()
    paths = dict.fromkeys((*first, *paths_in(record, "weapon")))
    del paths["weapon.name"]
    # Most guns have no sight and no bonus, so the lack of those is no news.
    usual = (it for it in first if entry_of(record, it).default not in (0, "none"))
    missing = [it for it in usual if value_at({"weapon": as_read}, it) is None]
    return h.small[figures_in(state, gun, paths)], _not_found(state, gun, missing)


def _not_found(state: State, character: Document, paths: list[str]) -> h.Node:
    record = state.game.record
    fields = (entry_of(record, it).field for it in paths if value_at(character, it) is None)
    labels = [field.label for field in fields if field]
    return labels and doubt(f"Not found: {listed(labels)}.")
