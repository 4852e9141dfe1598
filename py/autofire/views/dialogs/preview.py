"""The guns and fighters that a text holds, each as we read it, to tick and to correct."""

from dataclasses import replace

from autofire.core.document import Document, value_at, with_values
from autofire.core.words import counted, listed
from autofire.exchange.backup import PendingImport
from autofire.exchange.merge import plan_import
from autofire.fight.fighter import name_of_gun
from autofire.fight.figures import entry_of, fields_at_home, paths_at, paths_in, skill_field
from autofire.games import GAMES
from autofire.play.paste import gun_for_hand, is_ticked, side_chosen, split_ticked
from autofire.play.saved import kind_of
from autofire.play.start import load_game
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.contract import layout_of
from autofire.views.controls import radio_row, switch
from autofire.views.dialogs.frame import button
from autofire.views.dialogs.guns import doubt
from autofire.views.dialogs.saved import figures_in
from autofire.views.html import Html, Node
from autofire.views.parts import icon_button, quiet

PAGE = 30
_SIDES = {"foe": "Foes", "player": "Players", "saved": "Saved"}


def things(state: State, pending: PendingImport) -> Node:
    keys, page = [*pending.records], int(state.view.choices.get("page", 0))
    shown, people = keys[page * PAGE :][:PAGE], sum(kind_of(key) == "shooters" for key in keys)
    counts = {"fighter": people, "gun": len(keys) - people}
    return (
        bool(people) and radio_row("view.side", "Add fighters to", _SIDES, side_chosen(state)),
        h.div(cls="row ticks")[
            h.h3[listed([counted(count, noun) for noun, count in counts.items() if count])],
            len(keys) > 1 and (quiet("All", "saved tick all"), quiet("None", "saved tick none")),
        ],
        len(keys) > PAGE
        and h.div(id="pages", cls="row pages")[
            icon_button("back", "Earlier rows", f"choose page {max(0, page - 1)}"),
            h.small[f"{page * PAGE + 1} to {page * PAGE + len(shown)} of {len(keys)}"],
            icon_button(
                "next", "Later rows", f"choose page {min(page + 1, (len(keys) - 1) // PAGE)}"
            ),
        ],
        h.ul(cls="things found")[[_thing(state, pending, key) for key in shown]],
    )


def answers(state: State, pending: PendingImport) -> tuple[list[str], Node]:
    """Return what is to be said of names that are taken, and the buttons that take the rest."""
    saving, fighters = split_ticked(state, pending)
    if gun_for_hand(state, saving, fighters):
        return [], button("Use this gun", "paste add", primary=True)
    plan = plan_import(state.records, saving, replacing=False)
    count = len(plan.changes) + len(fighters)
    return [it for it in plan.lines if not it.startswith("Adds")], (
        plan.clashes and button("Replace mine", "paste add replacing"),
        bool(count) and button(f"Add {count}" if count > 1 else "Add", "paste add", primary=True),
    )


def _thing(state: State, pending: PendingImport, key: str) -> Html:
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


def _fighter(state: State, sheet: Document, as_read: Document) -> Node:
    record, read = state.game.record, {name_of_gun(it): it for it in as_read["guns"]}
    guns = [sheet, *sheet.get("guns", ())] if "weapon" in sheet else []
    # The figures that a shooter shares with their defence are shown once, as the shooter's.
    twins = {it.replace("shooter", "defence", 1): it for it in paths_at(record, "defence")}
    sheet = with_values(
        sheet, {own: value_at(sheet, it) for it, own in twins.items()} if "defence" in sheet else {}
    )
    elsewhere = {*twins, *([skill_field(record)] if guns else [])}
    paths = (
        it
        for it in fields_at_home(record, "shooter", "gun", "defence", "target")
        if it.startswith(("shooter.", "defence."))
    )
    return (
        h.small[figures_in(state, sheet, tuple(it for it in paths if it not in elsewhere))],
        _not_found(state, sheet, [it for it in as_read["missing"] if it not in elsewhere]),
        [_carried(state, it, read.get(name_of_gun(it["weapon"])) or it["weapon"]) for it in guns]
        or doubt("No gun found. You will be asked to pick one."),
    )


def _carried(state: State, sheet: Document, as_read: Document) -> Node:
    gun, skill = sheet["weapon"], value_at(sheet, skill_field(state.game.record)) or 0
    is_known = skill or as_read.get("skill") is not None
    return (
        h.b[name_of_gun(gun) + (f", skill {skill:g}" if is_known else "")],
        _gun(state, gun, as_read),
        not is_known and doubt("No skill was found for this gun, so it is fired with 0."),
    )


def _gun(state: State, weapon: Document, as_read: Document) -> Node:
    record, first = state.game.record, layout_of(state).weapon
    paths = dict.fromkeys((*first, *paths_in(record, "weapon")))
    del paths["weapon.name"]
    # Most guns have no sight and no bonus, so the lack of those is no news.
    usual = (it for it in first if entry_of(record, it).default not in (0, "none"))
    missing = [it for it in usual if value_at({"weapon": as_read}, it) is None]
    gun = {"weapon": weapon}
    return h.small[figures_in(state, gun, tuple(paths))], _not_found(state, gun, missing)


def _not_found(state: State, character: Document, paths: list[str]) -> Node:
    record = state.game.record
    fields = (entry_of(record, it).field for it in paths if value_at(character, it) is None)
    labels = [field.label for field in fields if field]
    return bool(labels) and doubt(f"Not found: {listed(labels)}.")
