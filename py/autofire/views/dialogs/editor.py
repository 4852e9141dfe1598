"""The editor of a fighter, or of something saved."""

from collections.abc import Iterable

from autofire.play import saved
from autofire.play.fight.characters import name_of_gun
from autofire.play.fight.editor.form import as_form
from autofire.play.fight.editor.subject import NEW, character_in_editor, in_preview
from autofire.play.state import State
from autofire.store.characters import character_record, paths_within
from autofire.store.records import KINDS
from autofire.views import html as h
from autofire.views.contract import layout_of
from autofire.views.controls import Groups, choice_field, control, disclosure, fields, paths_in
from autofire.views.dialogs.frame import button, foot, within_tab
from autofire.views.html import Html, Node
from autofire.views.icons import icon


def dialog(state: State) -> Node:
    key = state.view.editing
    tab = "saved" if saved.is_key(key) else "fight"
    if not (character := character_in_editor(state)):
        return within_tab(state, "Gone", tab, h.p["This has been removed."])
    form, kind = as_form(state), saved.kind_of(key) if tab == "saved" else ""
    first, rest = _groups(state, kind)
    now = (
        ()
        if kind or key == NEW
        else _in_editor((*layout_of(state).now, *(["turn.score"] if state.fight.has_order else [])))
    )
    body = (
        bool(now) and fields(form, {"": now}),
        bool(now) and _refill_buttons(state),
        bool(now) and _conditions(state, key),
        key == NEW and _copy_buttons(state),
        h.div(cls="fields")[
            control(form, "editor.name"),
            _like(state) if key == NEW else not kind and control(form, "editor.player"),
            kind in ("", "shooters") and _gun(state),
        ],
        fields(form, first),
        bool(paths_in(rest)) and disclosure(form, "editor", "Everything else", rest, " "),
        bool(now) and button("Save for other fights", "editor check then editor save"),
    )
    if in_preview(state):
        done = foot(state, button("Done", "editor check then paste back", primary=True))
        return within_tab(state, character["name"], "", body, done, back="paste back")
    if key == NEW:
        title = "A new player" if character.get("player") else "New foes"
        several = () if character.get("player") else (2, 3, 4)
        buttons = [
            *(button(f"Add ×{it}", f"editor add {it}") for it in several),
            button("Add", "editor add 1", primary=True),
        ]
    elif kind:
        title = f"Saved {KINDS[kind]}"
        buttons = [
            button("Delete", f"saved delete {key}"),
            button("Copy", f"editor check then saved copy {key}"),
            button("Done", "editor check then show saved", primary=True),
        ]
    else:
        title = character["name"]
        buttons = [
            button("Remove", "editor remove"),
            button("Copy", "editor check then editor copy"),
            button("Done", "editor check then show fight", primary=True),
        ]
    return within_tab(state, title, tab, body, foot(state, *buttons))


def _in_editor(paths: Iterable[str]) -> list[str]:
    return [f"editor.{path}" for path in paths]


def _groups(state: State, kind: str) -> tuple[Groups, Groups]:
    """Return the fields that are shown at once, and the others."""
    layout, spec, record = layout_of(state), state.game.fight, character_record(state.game.name)
    of_attack = (spec.shooter_attack_fields, spec.target_fields)
    habits, stance = ([f"attack.{name}" for name in names] for names in of_attack)
    parts = {
        "Shooting": (layout.shooter, ("shooter", *habits), ("", "shooters")),
        "The gun": (
            (*layout.weapon, *(() if kind == "weapons" else ["spares"])),
            ("weapon",),
            ("", "shooters", "weapons"),
        ),
        "As a target": (layout.defence, ("defence", *stance), ("", "shooters", "targets")),
        "House rules": (paths_within(record, "rules"), (), ("rules",)),
    }
    shown = {*layout.now, *(path for first, _, _ in parts.values() for path in first)}
    shown |= {twin for twins in spec.mirrored.items() if shown & {*twins} for twin in twins}
    shown |= {f"defence.{name}" for name in spec.per_attack_defence}
    if kind:
        shown |= {
            *paths_within(record, *spec.wound_fields),
            *(["weapon.name"] if kind == "weapons" else []),
        }
    parts = {title: part for title, part in parts.items() if kind in part[2]}
    if "weapon" not in character_in_editor(state):
        parts.pop("The gun", None)
    return {title: _in_editor(first) for title, (first, _, _) in parts.items()}, {
        title: _in_editor(path for path in paths_within(record, *tops) if path not in shown)
        for title, (_, tops, _) in parts.items()
    }


def _refill_buttons(state: State) -> Html:
    return h.div(cls="actions")[
        button("Heal", "editor heal"),
        button("Reload", "editor clear weapon.loaded"),
        [button(words, f"editor clear {path}") for words, path in layout_of(state).refills],
    ]


def _conditions(state: State, who: str) -> Node:
    from autofire.play.fight.conditions import in_words
    from autofire.views.goes import zone_moves

    conditions = enumerate(state.fight.fighters[who].get("conditions", ()))
    by_hand = enumerate(state.game.fight.turns().by_hand)
    return (
        h.h3["Conditions"],
        h.div(cls="deeds")[
            [
                button(
                    (in_words(it), icon("close"), h.span(cls="unseen")[": end it"]),
                    f"editor end {at}",
                )
                for at, it in conditions
            ],
            [
                button(it["text"], f"editor condition {at}", sign="plus")
                for at, it in by_hand
                if not any(
                    own.get("kind") == it["kind"]
                    for own in state.fight.fighters[who].get("conditions", ())
                )
            ],
            [button(*way) for way in zone_moves(state, who)],
        ],
        h.div(cls="row with-button")[
            choice_field(state, "tag", "A tag of your own", "Blinded"),
            choice_field(state, "tag-turns", "For turns", "by hand"),
            button("Add", "editor condition tag"),
        ],
    )


def _copy_buttons(state: State) -> Html:
    fight, player = state.fight, bool(state.view.draft.get("player"))
    last = [who for who in fight.fighters if fight.is_player(who) == player][-1:]
    return h.div(cls="actions")[
        not state.shooter and button("Copy the board", "editor like board"),
        [button(f"Copy {fight.fighters[who]['name']}", f"editor like {who}") for who in last],
    ]


def _menu(name: str, label: str, first: str, groups: dict[str, list[tuple[str, str]]]) -> Html:
    """Choosing fills in other fields, and the menu goes back to its first line."""
    options = [
        h.tag("optgroup")(label=title)[[h.option(value=value)[text] for value, text in listed]]
        for title, listed in groups.items()
        if listed
    ]
    return h.div(id=f"{name}.field", cls="field wide" if name == "editor.gun" else "field")[
        h.label(for_=name)[label],
        h.select(id=name, name=name)[h.option(value="", selected=True)[first], options],
    ]


def _names(state: State, kind: str) -> list[tuple[str, str]]:
    return [(key, character["name"]) for key, character in saved.list_saved(state, kind)]


def _like(state: State) -> Node:
    groups = {kind.capitalize(): _names(state, kind) for kind in ("shooters", "targets")}
    return any(groups.values()) and _menu("editor.like", "Or somebody saved", "Choose…", groups)


def _gun(state: State) -> Html:
    listed = [(str(at), gun["name"]) for at, gun in enumerate(state.game.fight.guns())]
    held = character_in_editor(state).get("weapon")
    name = "Pick one" if held is None else held.get("name") or "Pick one, or type its figures below"
    guns = enumerate(character_in_editor(state).get("guns", ()))
    own = [(f"guns.{at}", name_of_gun(gun)) for at, gun in guns]
    return _menu(
        "editor.gun",
        "Gun",
        name,
        {"Put away": own, "Saved": _names(state, "weapons"), "Listed": listed},
    )
