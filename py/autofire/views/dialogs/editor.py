"""The editor of a fighter, or of something saved."""

from collections.abc import Iterable, Sequence

from autofire.fight import commands as do
from autofire.fight.fighter import Fighter, name_of_gun
from autofire.fight.figures import entry_of, fields_at_home, house_rules, paths_at
from autofire.fight.order import in_words
from autofire.play import saved
from autofire.play.editor.form import form_of
from autofire.play.editor.subject import NEW, in_preview, subject_of
from autofire.play.state import State
from autofire.store.records import KINDS
from autofire.views import html as h
from autofire.views.contract import dialogs_of
from autofire.views.controls import Groups, choice_field, control, disclosure, fields, menu
from autofire.views.dialogs.frame import button, foot, within_tab
from autofire.views.goes import ways_in
from autofire.views.parts import icon


def dialog(state: State) -> h.Node:
    key = state.view.editor.subject
    tab, kind = ("saved", saved.kind_of(key)) if saved.is_key(key) else ("fight", "")
    if not (subject := subject_of(state)):
        return within_tab(state, "Gone", tab, h.p["This has been removed."])
    fighter, form, has_joined = subject.fighter, form_of(state), not kind and key != NEW
    first, rest = _groups(state, kind, fighter)
    now = (*dialogs_of(state).layout.now, *["score"] * state.fight.has_order)
    body = (
        has_joined and fields(form, {"": _in_editor(now)}),
        has_joined and (_refills(state, key), _conditions(state, fighter)),
        key == NEW and _copy_buttons(state, fighter),
        h.fields[
            control(form, "editor.name"),
            _like(state) if key == NEW else not kind and control(form, "editor.player"),
            kind in ("", "shooters") and _gun(state, fighter),
        ],
        fields(form, first),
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


def _groups(state: State, kind: str, fighter: Fighter) -> tuple[Groups, Groups]:
    """Return the fields that are shown at once, and the others."""
    layout, record = dialogs_of(state).layout, state.game.record
    own = [it for it in fields_at_home(record, "shooter", "gun", "defence", "derived") if "." in it]
    parts: dict[str, tuple[Sequence[str], Sequence[str]]] = {}
    if kind in ("", "shooters"):
        parts["Shooting"] = layout.shooter, [it for it in own if not it.startswith("weapon.")]
    if kind in ("", "shooters", "weapons") and fighter.gun.id:
        usual = layout.weapon if kind == "weapons" else (*layout.weapon, "spares")
        parts["The gun"] = usual, [it for it in own if it.startswith("weapon.")]
    if kind in ("", "shooters", "targets"):
        parts["As a target"] = layout.defence, fields_at_home(record, "target")
    if kind == "rules":
        parts["House rules"] = house_rules(record), []
    shown = {*layout.now, *(it for first, _ in parts.values() for it in first)}
    if kind == "weapons":
        shown.add("weapon.name")
    # A figure that a document has twice has one field.
    for path in paths_at(record, "defence") if "Shooting" in parts else ():
        twin = path.replace("shooter", "defence", 1)
        shown.add(path if twin in shown else twin)

    def is_other(path: str) -> bool:
        is_wound = entry_of(record, ".".join(path.split(".")[:2])).until in ("healing", "copy")
        return path not in shown and not (kind and is_wound)

    return (
        {title: _in_editor(first) for title, (first, _) in parts.items()},
        {title: _in_editor(filter(is_other, rest)) for title, (_, rest) in parts.items()},
    )


def _refills(state: State, who: str) -> h.Node:
    refills = ("Refill the gun", "weapon.loaded"), *dialogs_of(state).layout.refills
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
    board = not state.shooter.is_listed and button("Copy the board", "editor like board")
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


def _gun(state: State, fighter: Fighter) -> h.Html:
    listed = [(str(at), gun["name"]) for at, gun in enumerate(state.game.guns)]
    own = [(f"own.{it.id}", name_of_gun(it.weapon)) for it in fighter.put_away]
    groups = {"Put away": own, "Saved": _names(state, "weapons"), "Listed": listed}
    name = fighter.gun.weapon.name or "Pick one, or type its figures below"
    return _menu("editor.gun", "Gun", name if fighter.gun.id else "Pick one", groups)
