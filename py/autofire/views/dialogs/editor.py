"""The editor of a fighter, or of something saved."""

from collections.abc import Iterable, Sequence

from autofire.core.fields import family_of
from autofire.core.names import sort_key
from autofire.fight import commands as do
from autofire.fight.fighter import Fighter, Gun, name_of_gun
from autofire.fight.figures import entry_of, fields_at_home, house_rules, paths_at, skill_field
from autofire.fight.guns import bare_hands
from autofire.fight.order import in_words
from autofire.fight.sheets import write_figures
from autofire.games.arms import HEADINGS, arms_of, by_heading
from autofire.play import saved
from autofire.play.editor.form import form_of
from autofire.play.editor.subject import NEW, in_preview, subject_of
from autofire.play.editor.weapons import carried, has_only_sample
from autofire.play.state import State
from autofire.store.records import KINDS
from autofire.views import html as h
from autofire.views.contract import dialogs_of
from autofire.views.controls import (
    Groups,
    choice_field,
    control,
    disclosure,
    fields,
    labels_at,
    menu,
    paths_in,
)
from autofire.views.dialogs.frame import button, foot, within_tab
from autofire.views.dialogs.saved import figures_in, weapon_fields
from autofire.views.goes import ways_in
from autofire.views.parts import icon

# The fields under one heading: those that are shown at once, and the others.
_Part = tuple[Sequence[str], Sequence[str]]


def dialog(state: State) -> h.Node:
    key = state.view.editor.subject
    tab, kind = ("saved", saved.kind_of(key)) if saved.is_key(key) else ("fight", "")
    if not (subject := subject_of(state)):
        return within_tab(state, "Gone", tab, h.p["This has been removed."])
    fighter, form, has_joined = subject.fighter, form_of(state), not kind and key != NEW
    first, close, rest = _groups(state, kind, fighter)
    now = (*dialogs_of(state).layout.now, *["score"] * state.fight.has_order)
    shown = (it for it in now if it != "weapon.loaded" or fighter.gun.weapon.is_used_up)
    body = (
        has_joined and fields(form, {"": _in_editor(shown)}),
        has_joined and (_refills(state, fighter), _conditions(state, fighter)),
        key == NEW and _copy_buttons(state, fighter),
        h.fields[
            control(form, "editor.name"),
            _like(state) if key == NEW else not kind and control(form, "editor.player"),
        ],
        kind in ("", "shooters") and _weapons(state, fighter),
        fields(form, first),
        [
            disclosure(state, "close", title, {"": it}, form=form)
            for title, it in close.items()
            if it
        ],
        any(rest.values()) and disclosure(state, "editor", "Everything else", rest, " ", form=form),
        has_joined and button("Save for other fights", "editor check then editor save"),
    )
    if in_preview(state):
        done = foot(state, button("Done", "editor check then paste back", primary=True))
        return within_tab(state, fighter.name, "", body, done, back="paste back")
    last = button("Done", f"editor check then show {tab}", primary=True)
    if key == NEW:
        title, several = ("A new player", ()) if fighter.is_player else ("New foes", (2, 3, 4))
        ways = {f"Add ×{it}": f"editor add {it}" for it in several}
        last = button("Add", "editor add 1", primary=True)
    elif kind:
        title = f"Saved {KINDS[kind]}"
        ways = {"Delete": f"saved delete {key}", "Copy": f"editor check then saved copy {key}"}
    else:
        title = fighter.name
        ways = {"Remove": f"editor remove {key}", "Copy": "editor check then editor copy"}
    buttons = [button(*way) for way in ways.items()]
    return within_tab(state, title, tab, body, foot(state, buttons, last))


def _in_editor(paths: Iterable[str]) -> list[str]:
    return [f"editor.{path}" for path in paths]


def _groups(state: State, kind: str, fighter: Fighter) -> tuple[Groups, Groups, Groups]:
    """Return the fields that are shown at once, those for melee and magic, and the others."""
    layout, record = dialogs_of(state).layout, state.game.record
    is_whole = kind in ("", "shooters")
    parts = _as_attacker(state, fighter) if is_whole else {}
    if kind == "weapons":
        usual, rest = _of_weapon(state, fighter)
        parts["The weapon"] = (
            [it for it in usual if it.startswith("weapon.") and it != "weapon.name"],
            rest,
        )
    if is_whole or kind == "targets":
        parts["As a target"] = layout.defence, fields_at_home(record, "target")
    if kind == "rules":
        parts["House rules"] = house_rules(record), []
    first = {title: [*paths] for title, (paths, _) in parts.items()}
    shown = {*layout.now, *paths_in(first), *["weapon.name"] * (kind == "weapons")}
    # A figure that a document has twice has one field.
    for path in paths_at(record, "defence") if is_whole else ():
        twin = path.replace("shooter", "defence", 1)
        if path in shown and twin in first["As a target"]:
            first["As a target"].remove(twin)
        shown |= {path, twin} if twin in shown else {twin}

    figures = arms_of(state.game.name).FIGURES if is_whole else {}
    close = {title: [it for it in paths if it not in shown] for title, paths in figures.items()}
    shown |= {*paths_in(close)}

    def is_other(path: str) -> bool:
        is_wound = entry_of(record, ".".join(path.split(".")[:2])).until in ("healing", "copy")
        return path not in shown and not (kind and is_wound)

    return (
        {title: _in_editor(paths) for title, paths in first.items()},
        {title: _in_editor(paths) for title, paths in close.items()},
        {title: _in_editor(filter(is_other, rest)) for title, (_, rest) in parts.items()},
    )


def _of_weapon(state: State, fighter: Fighter) -> _Part:
    weapon, unused = fighter.gun.weapon, arms_of(state.game.name).NOT_OF_GUNS
    if not weapon.is_gun:
        return ("weapon.name", *weapon_fields(state, weapon.family)), ["weapon.kind"]
    own = (it for it in fields_at_home(state.game.record, "gun") if it.startswith("weapon."))
    return weapon_fields(state, "gun"), [it for it in own if it not in unused]


def _as_attacker(state: State, fighter: Fighter) -> dict[str, _Part]:
    """Return a fighter's own fields, and those that matter for the weapon in their hand."""
    layout, record, weapon = dialogs_of(state).layout, state.game.record, fighter.gun.weapon
    usual, rest = _of_weapon(state, fighter) if fighter.gun.id else ((), ())
    own = [it for it in fields_at_home(record, "shooter", "gun", "defence", "derived") if "." in it]
    if weapon.is_gun and usual:
        unused = arms_of(state.game.name).NOT_OF_GUNS
        own = [it for it in own if it not in unused and not it.startswith("weapon.")]
        return {"Shooting": (layout.shooter, own), "The gun": ((*usual, "spares"), rest)}
    elsewhere = {*paths_at(record, "gun"), *usual}
    first, others = ([it for it in its if it not in elsewhere] for its in (layout.shooter, own))
    return {"In hand": (usual, rest), "Fighting": (first, others)}


def _refills(state: State, fighter: Fighter) -> h.Node:
    who, weapon = fighter.id, fighter.gun.weapon
    refill = "Refill the gun" if weapon.is_gun else "Restock grenades", "weapon.loaded"
    refills = *[refill] * weapon.is_used_up, *dialogs_of(state).layout.refills
    buttons = [button(words, f"editor clear {path}") for words, path in refills]
    heals = button("Heal a level", do.Heal(who, wholly=False)), button("Heal all", do.Heal(who))
    return h.actions[heals], [h.actions[buttons[at : at + 2]] for at in range(0, len(buttons), 2)]


def _conditions(state: State, fighter: Fighter) -> h.Node:
    who, end = fighter.id, (icon("close"), h.unseen[": end it"])
    by_hand = (it for it in state.rules.conditions if it.by_hand and not fighter.has(it))
    ends = [button((in_words(it), end), do.EndCondition(who, it.id)) for it in fighter.conditions]
    gives = [button(it.text, do.GiveCondition(who, it.key), sign="plus") for it in by_hand]
    return (
        h.h3["Conditions"],
        h.div(cls="deeds")[ends, gives, [button(*way) for way in ways_in(state.fight, fighter)]],
        h.div(cls="row with-button")[
            choice_field(state, "tag", "A tag of your own", "Blinded"),
            choice_field(state, "tag-turns", "For turns", "by hand"),
            button("Add", "editor tag"),
        ],
    )


def _copy_buttons(state: State, draft: Fighter) -> h.Node:
    last = [it for it in state.fight.listed if it.is_player == draft.is_player][-1:]
    board = not state.shooter.is_listed and button("Copy the current shooter", "editor like board")
    said = h.small["Figures that are filled in already are samples or copies: look them over."]
    return said, h.actions[
        board, [button(f"Copy {it.name}", f"editor like {it.id}") for it in last]
    ]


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
    groups = {kind.capitalize(): _names(state, kind) for kind in ("shooters", "targets")}
    return any(groups.values()) and _menu("editor.like", "Or somebody saved", "Choose…", groups)


def _weapons(state: State, fighter: Fighter) -> h.Node:
    """Draw all that somebody carries, and the menu that adds to it."""
    game, is_sample = state.game, has_only_sample(state, fighter)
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
    label = "Pick a weapon in place of the sample" if is_sample else "Add a weapon"
    # This changes with each pick, and so the menu is drawn again at its first line.
    first = (
        "Choose…" if is_sample or not guns else f"Besides the {name_of_gun(fighter.gun.weapon)}…"
    )
    return (
        h.h3["Weapons"],
        h.ul(cls="things carried")[[_carried(state, fighter, it) for it in guns]],
        not guns and h.small["None: they will have their bare hands."],
        h.fields[_menu("editor.gun", label, first, groups)],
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
