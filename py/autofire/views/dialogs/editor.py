"""The editor of a fighter, or of something saved."""

from collections.abc import Iterable
from typing import Any

from autofire.play import saved
from autofire.play.fight.editor import NEW, as_form, sheet_of
from autofire.play.state import State
from autofire.store.characters import paths_within, sheet_record
from autofire.store.records import KINDS
from autofire.views import html as h
from autofire.views.controls import Groups, control, disclosure, fields, paths_in
from autofire.views.dialogs.frame import button, said, within_tab
from autofire.views.dialogs.layout import layout_of
from autofire.views.html import Html, Node


def dialog(state: State[Any]) -> Node:
    key = state.view.sheet
    tab = "saved" if saved.is_key(key) else "fight"
    if not (sheet := sheet_of(state)):
        return within_tab(state, "Gone", tab, h.p["This has been removed."])
    form, kind = as_form(state), saved.kind_of(key) if tab == "saved" else ""
    first, rest = _groups(state, kind)
    now = () if kind or key == NEW else _prefixed(layout_of(state).now)
    body = (
        bool(now) and fields(form, {"": now}),
        bool(now) and _mending(state),
        h.div(cls="fields")[
            control(form, "sheet.name"),
            _like(state) if key == NEW else not kind and control(form, "sheet.player"),
            kind in ("", "shooters") and _gun(state),
        ],
        fields(form, first),
        bool(paths_in(rest)) and disclosure(form, "sheet", "Everything else", rest, " "),
        bool(now) and button("Save for other fights", "sheet keep"),
    )
    if key == NEW:
        title = "A new player" if sheet.get("player") else "New foes"
        buttons = [
            not sheet.get("player") and button("Add ×4", "sheet add 4"),
            button("Add", "sheet add 1", primary=True),
        ]
    elif kind:
        title = f"Saved {KINDS[kind]}"
        buttons = [
            button("Delete", f"saved delete {key}"),
            button("Copy", f"saved copy {key}"),
            button("Done", "show saved", primary=True),
        ]
    else:
        title = sheet["name"]
        buttons = [
            button("Remove", "sheet remove"),
            button("Copy", "sheet copy"),
            button("Done", "show fight", primary=True),
        ]
    return within_tab(state, title, tab, body, said(state, *buttons))


def _prefixed(paths: Iterable[str]) -> list[str]:
    return [f"sheet.{path}" for path in paths]


def _groups(state: State[Any], kind: str) -> tuple[Groups, Groups]:
    """Return the fields that are shown at once, and the others."""
    layout, rules, record = layout_of(state), state.game.fighting, sheet_record(state.game.name)
    of_attack = (rules.habits, rules.stance)
    habits, stance = ([f"attack.{name}" for name in names] for names in of_attack)
    parts = {
        "Shooting": (layout.shooter, ("shooter", *habits), ("", "shooters")),
        "The gun": (layout.weapon, ("weapon",), ("", "shooters", "weapons")),
        "As a target": (layout.defence, ("defence", *stance), ("", "shooters", "targets")),
        "House rules": (paths_within(record, "rules"), (), ("rules",)),
    }
    shown = {*layout.now, *(path for first, _, _ in parts.values() for path in first)}
    shown |= {twin for twins in rules.same.items() if shown & {*twins} for twin in twins}
    shown |= {f"defence.{name}" for name in rules.momentary}
    if kind:
        shown |= {*paths_within(record, *rules.hurt), *["weapon.name"] * (kind == "weapons")}
    parts = {title: part for title, part in parts.items() if kind in part[2]}
    return {title: _prefixed(first) for title, (first, _, _) in parts.items()}, {
        title: _prefixed(path for path in paths_within(record, *tops) if path not in shown)
        for title, (_, tops, _) in parts.items()
    }


def _mending(state: State[Any]) -> Html:
    has_pool = "defence.pool_spent" in layout_of(state).now
    return h.div(cls="actions")[
        button("Heal", "sheet heal"),
        button("Reload", "sheet clear weapon.loaded"),
        has_pool and button("Refresh pool", "sheet clear defence.pool_spent"),
    ]


def _menu(name: str, label: str, first: str, groups: dict[str, list[tuple[str, str]]]) -> Html:
    """Choosing fills in other fields, and the menu goes back to its first line."""
    options = [
        h.tag("optgroup")(label=title)[[h.option(value=value)[text] for value, text in listed]]
        for title, listed in groups.items()
        if listed
    ]
    return h.div(id=f"{name}.field", cls="field wide" if name == "sheet.gun" else "field")[
        h.label(for_=name)[label],
        h.select(id=name, name=name)[h.option(value="", selected=True)[first], options],
    ]


def _names(state: State[Any], kind: str) -> list[tuple[str, str]]:
    return [(key, sheet["name"]) for key, sheet in saved.shelf(state, kind)]


def _like(state: State[Any]) -> Node:
    groups = {kind.capitalize(): _names(state, kind) for kind in ("shooters", "targets")}
    return any(groups.values()) and _menu("sheet.like", "Or somebody saved", "Choose…", groups)


def _gun(state: State[Any]) -> Html:
    listed = [(str(at), gun["name"]) for at, gun in enumerate(state.game.fighting.guns())]
    name = sheet_of(state)["weapon"].get("name") or "Pick one, or type its figures below"
    return _menu("sheet.gun", "Gun", name, {"Saved": _names(state, "weapons"), "Listed": listed})
