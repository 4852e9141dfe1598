"""Changes to a character, and making one from the board."""

from typing import Any

from autofire.core import limits
from autofire.core.document import Document, value_at, values_at, with_values
from autofire.core.reading import entries, without, write
from autofire.play.contract import Game, Values
from autofire.play.state import State
from autofire.store.characters import MOST_STOWED, character_record, clean_character


def update_character(game: Game[Any], character: Document, values: Values) -> Document:
    """Return a character with new values, and all that follows from them. Raises InputError."""
    same = game.fight.mirrored
    twins = {**same, **{theirs: own for own, theirs in same.items()}}
    earlier, character = character, clean_character(game.name, with_values(character, values))
    following: Document = {}
    # Being stabilised lasts until the next wound, however that comes.
    if (
        "conditions" in earlier
        and game.fight.health(character).share > game.fight.health(earlier).share
    ):
        conditions = character.get("conditions", ())
        following["conditions"] = [it for it in conditions if it.get("kind") != "stabilised"]
    for path in values:
        value = value_at(character, path)
        following |= {twins[path]: value} if path in twins else {}
        following |= game.fight.derive(path, value)
    return clean_character(game.name, with_values(character, following)) if following else character


def heal_character(game: Game[Any], character: Document) -> Document:
    return update_character(
        game, character, dict.fromkeys((*game.fight.wound_fields, "out", "due"))
    )


def as_new(game: Game[Any], character: Document) -> Document:
    """Return a character as it is saved or copied: unhurt, fully loaded, and in no scene."""
    lasting = without(
        character_record(game.name), heal_character(game, character), ["roll", "scene"]
    )
    blank_gun: Document = {"weapon": {}} if "weapon" in character else {}
    return {**blank_gun, **lasting, **values_at(character, game.fight.saved_with_shooter)}


def rounds_in(document: Document) -> int | None:
    """Of a character or a clean document. None is a gun whose rounds nobody counts."""
    weapon = document.get("weapon", {})
    rounds: int | None = weapon.get("loaded", weapon.get("magazine"))
    return rounds


def swap_gun(game: Game[Any], character: Document, weapon: Document) -> Document:
    """Return the changes as a fighter takes up a gun, and puts the other away as it is.

    One of their own `guns`, or its name, comes back with its fittings, rounds, skill and mode.
    """
    held, guns = character.get("weapon", {}), list(character.get("guns", ()))
    uses = {"skill": game.fight.skill_field, "mode": "mode", "spares": "spares"}
    name = weapon.get("name")
    own = [gun for gun in guns if gun == weapon] or [
        gun for gun in guns if name and gun.get("name") == name
    ]
    if own:
        guns.remove(weapon := own[0])
    elif name and name == held.get("name"):
        return {"weapon": {**held, **weapon}}
    stowed = character.get("stowed", ())
    rounds = [{"loaded": gun.get("loaded", 0)} for gun in stowed if gun.get("name") == name]
    bare = {name: it for name, it in weapon.items() if name not in uses}
    mode = entries(game.record)["mode"].default
    used = {name: value_at({"mode": mode, **character}, path) for name, path in uses.items()}
    used["skill"] = used["skill"] or 0  # left blank, it would come back with the other gun's
    return {
        "weapon": {**bare, **rounds[0]} if rounds else bare,
        "spares": None,
        **{path: weapon[name] for name, path in uses.items() if name in weapon},
        "guns": [*guns, with_values(held, used)][-MOST_STOWED:] if held else guns,
        "stowed": [gun for gun in stowed if gun.get("name") != name],
    }


def name_of_gun(weapon: Document) -> str:
    return weapon.get("name") or f"{weapon.get('damage', 'My')} gun"


def shooter_after(state: State) -> Values:
    """Return what the attack on the board changes for its shooter, on a roster or not."""
    spec, weapon = state.game.fight, state.record.weapon
    if weapon.rounds is None:
        return spec.shooter_after(state)
    left = weapon.rounds - spec.rounds_spent(state)
    # Reloading needs a magazine, and the first load is the best guess at its size.
    magazine = weapon.rounds if weapon.magazine is None else weapon.magazine
    return {**spec.shooter_after(state), "weapon.loaded": left, "weapon.magazine": magazine}


def cap(number: int) -> int:
    return min(number, limits.NUMBER)


def board_of(state: State) -> Document:
    """Return the last readable document in its clean spelling, without its rolls."""
    return without(state.game.record, write(state.record), ["roll"])


def attack_in(state: State, board: Document) -> Document:
    attacks: list[Document] = board.get("attacks") or [{}]
    return attacks[min(state.view.active, len(attacks) - 1)]


def shooter_on(state: State) -> Document:
    """Return as much of a character as the board shows of its shooter."""
    board, spec = board_of(state), state.game.fight
    habits = values_at(attack_in(state, board), spec.shooter_attack_fields)
    return {"weapon": {}, **values_at(board, spec.shooter_fields), "attack": habits}


def target_on(state: State) -> Document:
    attack, spec = attack_in(state, board_of(state)), state.game.fight
    defence = with_values(attack.get("defence", {}), dict.fromkeys(spec.per_attack_defence))
    return {"defence": defence, "attack": values_at(attack, spec.target_fields)}


def merge_characters(game: Game[Any], first: Document, second: Document) -> Document:
    """Return one character made of two parts. Where both speak, the first is right."""
    character = {
        **second,
        **first,
        "attack": {**second.get("attack", {}), **first.get("attack", {})},
    }
    for twins in game.fight.mirrored.items():
        given = [*values_at(first, twins).values(), *values_at(second, twins).values(), None]
        character = with_values(character, dict.fromkeys(twins, given[0]))
    return clean_character(game.name, character)
