"""Which fields of a sheet the editor shows, and which of those it folds away."""

from collections.abc import Iterable
from typing import NamedTuple

from autofire.fight.fighter import Fighter
from autofire.fight.figures import entry_of, fields_at_home, house_rules, own_path
from autofire.fight.sheets import OWN_FIELDS
from autofire.games.arms import arms_of
from autofire.play.editor.form import SheetForm
from autofire.play.state import State
from autofire.views.contract import dialogs_of
from autofire.views.controls import if_unusual
from autofire.views.dialogs.saved import weapon_fields


class Sections(NamedTuple):
    """Paths in a sheet, each of them once. Groups are folded away, and the rest is in view."""

    wounds: list[str]
    now: list[str]
    stats: list[str]
    in_hand: list[str]
    weapon_groups: dict[str, list[str]]
    groups: dict[str, list[str]]


def sections_of(state: State, form: SheetForm, fighter: Fighter, kind: str) -> Sections:
    """Lay a sheet out. Its `kind` is a shelf of saved things, "new", or "" for a fighter's."""
    layout, record, weapon = dialogs_of(state).layout, state.game.record, fighter.gun.weapon
    left = {_key(record, it): it for it in _fields_of(state, fighter, kind)}
    only_if = {_key(record, path): it for path, it in layout.only_if.items()}

    def applies(key: str) -> bool:
        if kind and _is_passing(record, key, is_saved=kind != "new"):
            return False
        return key not in only_if or bool(only_if[key](fighter))

    def take(paths: Iterable[str]) -> list[str]:
        """Return those of some fields that belong on this sheet, and have no place yet."""
        found = []
        for path in paths:
            if not (own := left.pop(key := _key(record, path), "")):
                continue
            own = own if kind == "targets" else path
            # One that is being typed in stays, even as it is emptied.
            is_used = own in state.view.editor.visited or if_unusual(form, f"editor.{own}")
            found += [own] if is_used or applies(key) else []
        return found

    wounds = now = []
    if not kind:
        wounds = take(layout.wounds)
        now = take(("weapon.loaded", "spares", *layout.now, "score"))
    if weapon.is_gun:
        in_hand = take(layout.weapon if kind == "weapons" else layout.firing)
    else:
        in_hand = take(("weapon.name", *weapon_fields(state, weapon.family)))
    stats = take(house_rules(record) if kind == "rules" else layout.stats)
    weapon_groups = {title: take(it) for title, it in layout.gun_groups.items()}
    more = "More about the gun" if weapon.is_gun else "More about the weapon"
    weapon_groups[more] = take([it for it in left if it.startswith("weapon.")])
    groups = {"Already hurt": take(layout.wounds)}
    groups |= {title: take(it) for title, it in layout.groups.items()}
    groups["Everything else"] = take([*left.values()])
    return Sections(wounds, now, stats, in_hand, weapon_groups, groups)


def _key(record: type, path: str) -> str:
    """Return one name for a figure that a document has twice: the shooter's and the target's."""
    return path if path in OWN_FIELDS else own_path(record, path)


def _is_passing(record: type, path: str, *, is_saved: bool) -> bool:
    """Say whether a field tells of a fight that a newcomer, or somebody saved, has not been in."""
    if path in OWN_FIELDS or "." not in path:
        return False
    described = entry_of(record, ".".join(path.split(".")[:2]))
    if is_saved:
        return described.lasts == "scene" or described.until in ("healing", "copy")
    return described.until in ("go", "copy")


def _fields_of(state: State, fighter: Fighter, kind: str) -> list[str]:
    """Return every field that a kind of sheet has, with the weapon that is in hand."""
    record, weapon = state.game.record, fighter.gun.weapon
    if kind == "rules":
        return [*house_rules(record)]
    if kind == "targets":
        return [*fields_at_home(record, "target")]
    if weapon.is_gun:
        unused = {*arms_of(state.game.name).NOT_OF_GUNS, *["weapon.loaded"] * bool(kind)}
        held = [it for it in fields_at_home(record, "gun") if it not in unused]
        held += ["spares"]
    else:
        held = ["weapon.name", *weapon_fields(state, weapon.family), "weapon.kind"]
        held += ["weapon.loaded"] * (weapon.is_used_up and not kind)
    if kind == "weapons":
        return [it for it in held if it.startswith("weapon.") and it != "weapon.name"]
    # A field at the top of a document is the attack's. What is derived has another that sets it.
    own = [it for it in fields_at_home(record, "shooter", "defence", "target") if "." in it]
    own += ["score"] * (state.fight.has_order and not kind)
    return [*held, *own] if fighter.gun.id else own
