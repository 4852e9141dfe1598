"""The editor of a fighter, or of something saved."""

from collections.abc import Sequence

from autofire.core.document import value_at
from autofire.core.fields import family_of
from autofire.core.names import sort_key
from autofire.core.parsing import slug
from autofire.fight import commands as do
from autofire.fight.fighter import Fighter, Gun, name_of_gun
from autofire.fight.figures import paths_at, skill_field
from autofire.fight.guns import bare_hands
from autofire.fight.order import in_words
from autofire.fight.sheets import write_figures, write_sheet
from autofire.games.arms import HEADINGS, by_heading
from autofire.play import saved
from autofire.play.editor.form import SheetForm, form_of
from autofire.play.editor.subject import NEW, in_preview, subject_of
from autofire.play.editor.weapons import carried, has_only_sample, has_yet_to_pick
from autofire.play.state import State
from autofire.store.records import KINDS
from autofire.views import html as h
from autofire.views.contract import dialogs_of
from autofire.views.controls import (
    choice_field,
    control,
    if_unusual,
    labels_at,
    menu,
    notes_on,
    switch,
)
from autofire.views.dialogs.editor_groups import Sections, sections_of
from autofire.views.dialogs.frame import button, foot, within_tab
from autofire.views.dialogs.saved import figures_in, weapon_fields
from autofire.views.goes import ways_in
from autofire.views.parts import as_move, disclosure_button, dotted, icon

_DONE = "editor check then editor leave"


def dialog(state: State) -> h.Node:
    key = state.view.editor.subject
    kind = saved.kind_of(key) if saved.is_key(key) else NEW if key == NEW else ""
    if not (subject := subject_of(state)):
        return _frame(state, "Gone", h.p["This has been removed."])
    words = {"weapon.name": ("Weapon’s name", ""), **dialogs_of(state).layout.words}
    fighter, form = subject.fighter, form_of(state)._replace(words=words)
    parts = sections_of(state, form, fighter, kind)
    weapon = (
        kind in ("", NEW, "shooters") and _weapons(state, fighter),
        _fields(form, parts.in_hand),
    )
    groups = {**parts.weapon_groups}
    if kind:
        name = h.fields[control(form, "editor.name"), key == NEW and _like(state)]
        said = key == NEW and h.small["What is filled in is a sample or a copy: look it over."]
        first: h.Node = said, name, _fields(form, parts.stats)
    else:
        first = _state_of(state, form, fighter, parts)
        groups["Name and stats"] = ["name", "player", *parts.stats]
    body = (
        first,
        weapon,
        h.div[[_group(state, form, *it) for it in (groups | parts.groups).items() if it[1]]],
        key == NEW and not fighter.is_player and _hidden(state),
        not kind and button("Save for other fights", "editor check then editor save"),
    )
    title, last = fighter.name, button("Done", _DONE, primary=True)
    ways = {"Remove": f"editor remove {key}", "Copy": "editor check then editor copy"}
    if in_preview(state):
        ways = {}
    elif key == NEW:
        title, several = ("A new player", ()) if fighter.is_player else ("New foes", (2, 3, 4))
        ways = {f"Add ×{it}": f"editor add {it}" for it in several}
        last = button("Add", "editor add 1", primary=True)
    elif kind:
        title = f"Saved {KINDS[kind]}"
        ways = {"Delete": f"saved delete {key}", "Copy": f"editor check then saved copy {key}"}
    return _frame(state, title, body, foot(state, [button(*way) for way in ways.items()], last))


def _hidden(state: State) -> h.Html:
    is_hidden = bool(state.view.choices.get("hidden"))
    return switch("view.hidden", "Hidden from the players, until they appear", is_hidden)


def _frame(state: State, title: str, body: h.Node, last: h.Node = None) -> h.Node:
    origin = state.view.editor.origin
    tab = origin if origin in ("fight", "saved") else ""
    return within_tab(state, title, tab, body, last, back="editor leave")


def _fields(form: SheetForm, paths: Sequence[str]) -> h.Node:
    return bool(paths) and h.fields[[control(form, f"editor.{it}") for it in paths]]


def _group(state: State, form: SheetForm, title: str, paths: Sequence[str]) -> h.Html:
    """Fold some fields away. Closed, it says what they hold that is not usual."""
    key = slug(title)
    section = h.section(id=f"more.{key}", cls="disclosure")
    if state.view.editor.visited & {*paths}:
        fold = " ".join(("editor fold", *paths))
        return section[disclosure_button(key, title, None, True, fold), _fields(form, paths)]
    named = [f"editor.{it}" for it in paths if it not in ("name", "player")]
    summary = dotted(*(if_unusual(form, it) for it in named)) or None
    unfold = disclosure_button(key, title, summary, False, f"editor unfold {paths[0]}")
    return section[unfold, notes_on(form, named)]


def _state_of(state: State, form: SheetForm, fighter: Fighter, parts: Sections) -> h.Node:
    """Draw how a fighter is: their wounds and conditions, and what they have left."""
    who, weapon = fighter.id, fighter.gun.weapon
    heals = button("Heal a level", do.Heal(who, wholly=False)), button("Heal all", do.Heal(who))
    refill = "Refill the gun" if weapon.is_gun else "Restock grenades", "weapon.loaded"
    sheet = write_sheet(state.rules, fighter)
    refills = [
        button(words, f"editor clear {paths}")
        for words, paths in (refill, *dialogs_of(state).layout.refills)
        if any(value_at(sheet, it) is not None for it in paths.split())
    ]
    return (
        _fields(form, parts.wounds),
        h.actions[heals],
        _conditions(state, fighter),
        _fields(form, parts.now),
        refills and h.div(cls="deeds")[refills],
    )


def _conditions(state: State, fighter: Fighter) -> h.Node:
    who, end = fighter.id, (icon("close"), h.unseen[": end it"])
    by_hand = (it for it in state.rules.conditions if it.by_hand and not fighter.has(it))
    held = h.button(cls="action is-held", data_once=True)
    ends = [
        held(data_do=as_move(do.EndCondition(who, it.id)))[in_words(it), end]
        for it in fighter.conditions
    ]
    gives = [button(it.text, do.GiveCondition(who, it.key), sign="plus") for it in by_hand]
    is_tagging = "tag" in state.view.opened
    other = h.button(cls="action", data_do="toggle tag", aria_expanded=h.aria(is_tagging))
    ways = [button(*way) for way in ways_in(state.fight, fighter)]
    return (
        h.h3["Conditions"],
        h.div(cls="deeds")[ends, gives, ways, other["Other…"]],
        is_tagging
        and h.div(cls="row with-button")[
            choice_field(state, "tag", "A tag of your own", "Blinded"),
            choice_field(state, "tag-turns", "For turns", "by hand"),
            button("Add", "editor tag"),
        ],
    )


def _menu(name: str, label: str, first: str, groups: dict[str, list[tuple[str, str]]]) -> h.Html:
    """Draw a menu whose choice fills in other fields. It then goes back to its first line."""
    optgroups = [
        h.tag("optgroup")(label=title)[[h.option(value=value)[text] for value, text in listed]]
        for title, listed in groups.items()
        if listed
    ]
    field = h.div(id=f"{name}.field", cls=h.classes("field", wide=name == "editor.gun"))
    return field[menu(name, label, h.option(value="", selected=True)[first], optgroups)]


def _names(state: State, kind: str) -> list[tuple[str, str]]:
    return [(key, character["name"]) for key, character in saved.list_saved(state, kind)]


def _like(state: State) -> h.Node:
    """Draw the menu of all whose figures a newcomer can be given."""
    board = [] if state.shooter.is_listed else [("board", "The current shooter")]
    groups = {
        "Here": [*board, *((it.id, it.name) for it in state.fight.listed)],
        **{f"Saved {kind}": _names(state, kind) for kind in ("shooters", "targets")},
    }
    return _menu("editor.like", "Copy stats from", "Choose…", groups)


def _weapons(state: State, fighter: Fighter) -> h.Node:
    """Draw all that somebody carries, and the menu that adds to it."""
    game = state.game
    kinds = labels_at(state, "weapon.kind").items()
    others = {at: it.lower() for at, it in kinds if family_of(at) in HEADINGS}
    own = {"gun": "gun", **others, "melee": "melee weapon"}
    listed = {"Guns": [*enumerate(game.guns)], **by_heading(game.name, len(game.guns))}
    groups = {
        "Saved": _names(state, "weapons"),
        "A weapon of my own": [(f"own.{at}", f"My own {it}") for at, it in own.items()],
        **{title: [(str(at), it["name"]) for at, it in its] for title, its in listed.items()},
    }
    # By name, so that none moves from under the finger that takes it up.
    guns = sorted(carried(fighter), key=lambda it: sort_key(name_of_gun(it.weapon)))
    name = name_of_gun(fighter.gun.weapon)
    if has_yet_to_pick(state, fighter):
        first = f"{name}: {'pick' if has_only_sample(state, fighter) else 'add'} another…"
        return h.fields[_menu("editor.gun", "Weapon", first, groups)]
    # This changes with each pick, and so the menu is drawn again at its first line.
    first = f"Besides the {name}…" if guns else "Choose…"
    return (
        h.h3["Weapons"],
        h.ul(cls="things carried")[[_carried(state, fighter, it) for it in guns]],
        not guns and h.small["None: they will have their bare hands."],
        h.fields[_menu("editor.gun", "Add a weapon", first, groups)],
    )


def _carried(state: State, fighter: Fighter, gun: Gun) -> h.Html:
    name, is_held = name_of_gun(gun.weapon), gun is fighter.gun
    sheet = write_figures(state.rules, fighter._replace(gun=gun, put_away=()))
    record = state.game.record
    paths = dict.fromkeys((*weapon_fields(state, gun.weapon.family), skill_field(record)))
    figures = figures_in(state, sheet, (it for it in paths if it in paths_at(record, "gun")))
    status = h.span(cls="edit")[is_held and icon("tick"), "In hand" if is_held else "Take up"]
    take = h.button(data_do=f"editor take {gun.id}", aria_pressed=h.aria(is_held))
    # Fists are what is left when all else is removed.
    is_last = not fighter.put_away and gun.weapon == bare_hands(state.rules)
    remove = h.button(
        cls="icon-button",
        data_do=f"editor discard {gun.id}",
        data_once=True,
        aria_label=f"Remove the {name}",
    )
    return h.li[
        take[h.strong[name, status], h.small[figures]], not is_last and remove[icon("close")]
    ]
