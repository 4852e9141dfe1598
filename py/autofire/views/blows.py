"""What every game's screen for a blade, a grenade, a spell or a hazard has in common."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from autofire.core.fields import Family
from autofire.core.rolls import Ask
from autofire.play.state import GameState, State
from autofire.views import html as h
from autofire.views.aim import asked_step, called_out, fields_drawer, target_buttons, target_cell
from autofire.views.console.parts import go_hint
from autofire.views.contract import Aim, Cell, Drawer, Outcome, Status, Views, views_of
from autofire.views.controls import Groups, disclosure, fields
from autofire.views.parts import icon, other_guns, quiet, sheet_head

S = TypeVar("S", bound=GameState[Any])
_HINTS = {
    "aim": "Say how far each one is from it.",
    "attack": "Roll for it, or tap what they rolled.",
}


class Fields(NamedTuple):
    """The fields of one family of weapon. Their paths are a sheet's: see fight/figures.py."""

    weapon: Sequence[str]  # its own figures, and the skill with it
    cells: Mapping[str, str]  # above the picture, with their captions
    more: Groups  # in the target's drawer


def _own(state: State, path: str) -> str:
    is_targets = path.startswith(("attack.", "defence."))
    return f"attacks.{state.view.active}.{path.removeprefix('attack.')}" if is_targets else path


def _aim(state: State, own: Fields, dice: Cell | None) -> Aim:
    has_target, weapon = bool(state.result.volleys), state.record.weapon
    cells = [
        Cell(_own(state, path), caption)
        for path, caption in own.cells.items()
        if has_target or path == _own(state, path)
    ]
    # Where cards say who is hurt, a hazard's own figures need the room.
    is_named = has_target and not (weapon.kind == "hazard" and state.has_roster)
    cells = [target_cell(state), *cells] if is_named else cells
    return Aim(weapon.name or weapon.family, [it for it in (cells[:3], cells[3:]) if it], dice)


def _drawer(state: State, own: Fields) -> Drawer:
    if not state.result.volleys:
        return Drawer("Nobody is caught yet", (), lambda: None)
    is_hit = views_of(state).outcome(state, state.view.active).is_hit
    groups = {
        title: [_own(state, it) for it in paths if is_hit or ".impacts." not in it]
        for title, paths in own.more.items()
    }
    has_area = state.record.weapon.has_area
    buttons = target_buttons(state, can_be_none=has_area and state.has_roster, can_add=has_area)
    name = state.target_name(state.view.active)
    return fields_drawer(state, name, {**called_out(state), **groups}, *buttons)


def _form(state: State, own: Fields, modifiers: Sequence[str]) -> h.Node:
    if state.record.weapon.kind == "hazard":
        about = "Nobody deals this damage. The figures on the board are ours: type yours."
        return sheet_head("form", "A hazard", None), h.p[about]
    pick = quiet((icon("search"), "Pick a weapon"), "show guns")
    return (
        sheet_head("form", state.shooter.name or "Weapon and wielder", pick),
        h.row[[quiet(*way) for way in other_guns(state.shooter)]],
        fields(state, {"": ("weapon.name", "weapon.kind", *own.weapon)}),
        disclosure(state, "shooter", "Wounds and modifiers", {"": modifiers}),
    )


def _spoken(state: State) -> str:
    every = ((at, views_of(state).outcome(state, at)) for at in range(len(state.result.volleys)))
    said = (
        f"{state.target_name(at)}: {it.headline}, {it.harm or it.rest}."
        for at, it in every
        if it.headline
    )
    return " ".join(filter(None, (state.cue.say, *said)))


def views_for_blows(
    guns: Views[S],
    families: Mapping[Family, Fields],
    *,
    modifiers: Sequence[str],
    dice: Callable[[S], Cell | None],
    outcome: Callable[[S, int], Outcome],
    status: Callable[[S, Ask | None], Status],
    drawers: Callable[[S], Mapping[str, Drawer]] = lambda _: {},
) -> Views[S]:
    """Return a game's views for blows. Its `dice`, `status` and `drawers` always have a target."""

    def own(state: S) -> Fields:
        return families[state.record.weapon.family]

    def any_status(state: S, ask: Ask | None) -> Status:
        if state.result.volleys and not (ask and ask.stage in ("aim", "attack")):
            return status(state, ask)
        return Status(go_hint(state) or _HINTS[ask.stage if ask else "attack"])

    def all_drawers(state: S) -> Mapping[str, Drawer]:
        others = drawers(state) if state.result.volleys else {}
        return {**others, "target": _drawer(state, own(state))}

    return guns._replace(
        step=asked_step,
        form=lambda state: _form(state, own(state), modifiers),
        aim=lambda state: _aim(state, own(state), dice(state) if state.result.volleys else None),
        drawers=all_drawers,
        outcome=outcome,
        tray=lambda state: bool(state.result.volleys) and guns.tray(state),
        status=any_status,
        spoken=_spoken,
        welcome=None,
    )
