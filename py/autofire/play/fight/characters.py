"""Changes to a character's sheet, and making one from the board."""

from typing import Any

from autofire.core import limits
from autofire.core.document import Document, value_at, with_value
from autofire.core.reading import without, write
from autofire.play.contract import Values
from autofire.play.state import Game, State
from autofire.store.characters import MOST_STOWED, clean_sheet, sheet_record


def with_values(document: Document, values: Values) -> Document:
    for path, value in values.items():
        if value_at(document, path) != value:
            document = with_value(document, path, value)
    return document


def values_at(document: Document, paths: tuple[str, ...]) -> Document:
    return {path: value for path in paths if (value := value_at(document, path)) is not None}


def changed(game: Game, sheet: Document, values: Values) -> Document:
    """Return a sheet with new values, and with all that follows from them. Raises InputError."""
    same = game.fighting.same
    twins = {**same, **{theirs: own for own, theirs in same.items()}}
    sheet = clean_sheet(game.name, with_values(sheet, values))
    following: Document = {}
    for path in values:
        value = value_at(sheet, path)
        following |= {twins[path]: value} if path in twins else {}
        following |= game.fighting.follows(path, value)
    return clean_sheet(game.name, with_values(sheet, following)) if following else sheet


def healed(game: Game, sheet: Document) -> Document:
    return changed(game, sheet, dict.fromkeys((*game.fighting.hurt, "out")))


def fresh(game: Game, sheet: Document) -> Document:
    """Return a sheet as it is saved or copied: unhurt, fully loaded, and in no scene."""
    lasting = without(sheet_record(game.name), healed(game, sheet), ["roll", "scene"])
    return {**lasting, **values_at(sheet, game.fighting.usual)}


def rounds_in(document: Document) -> int | None:
    """Of a sheet or a clean document. None is a gun whose rounds nobody counts."""
    weapon = document.get("weapon", {})
    rounds: int | None = weapon.get("loaded", weapon.get("magazine"))
    return rounds


def swapped(sheet: Document, weapon: Document) -> Document:
    """Return the changes as a fighter takes up another gun. Each keeps the rounds left in it."""
    held = sheet["weapon"]
    stowed = {gun.get("name", ""): gun.get("loaded", 0) for gun in sheet.get("stowed", ())}
    if "name" in held and "loaded" in held:
        stowed[held["name"]] = held["loaded"]
    taken = with_value(weapon, "loaded", stowed.pop(weapon["name"], None))
    others = [{"name": name, "loaded": loaded} for name, loaded in stowed.items()]
    return {"weapon": taken, "stowed": others[-MOST_STOWED:]}


def after_firing(state: State[Any], document: Document) -> Document:
    """Take the rounds of the attack on the board from the gun in a document or a sheet."""
    weapon = state.record.weapon
    if weapon.rounds is None:
        return document
    left = weapon.rounds - state.game.fighting.spent(state)
    # Reloading needs a magazine, and the first load is the best guess at its size.
    magazine = weapon.rounds if weapon.magazine is None else weapon.magazine
    return with_values(document, {"weapon.loaded": left, "weapon.magazine": magazine})


def capped(number: int) -> int:
    return min(number, limits.NUMBER)


def board_of(state: State[Any]) -> Document:
    """Return the last readable document in its clean spelling, without its rolls."""
    return without(state.game.record, write(state.record), ["roll"])


def attack_in(state: State[Any], board: Document) -> Document:
    attacks: list[Document] = board.get("attacks") or [{}]
    return attacks[min(state.view.active, len(attacks) - 1)]


def shooter_on(state: State[Any]) -> Document:
    """Return as much of a sheet as the board shows of its shooter."""
    board, fighting = board_of(state), state.game.fighting
    habits = values_at(attack_in(state, board), fighting.habits)
    return {"weapon": {}, **values_at(board, fighting.own), "attack": habits}


def target_on(state: State[Any]) -> Document:
    attack, fighting = attack_in(state, board_of(state)), state.game.fighting
    defence = with_values(attack.get("defence", {}), dict.fromkeys(fighting.momentary))
    return {"defence": defence, "attack": values_at(attack, fighting.stance)}


def whole(game: Game, first: Document, second: Document) -> Document:
    """Return one sheet made of two parts. Where both speak, the first is right."""
    sheet = {**second, **first, "attack": {**second.get("attack", {}), **first.get("attack", {})}}
    for twins in game.fighting.same.items():
        given = [*values_at(first, twins).values(), *values_at(second, twins).values(), None]
        sheet = with_values(sheet, dict.fromkeys(twins, given[0]))
    return clean_sheet(game.name, sheet)
