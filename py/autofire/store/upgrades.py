"""Bringing older records up to date, so that all other code knows one format.

Keys and fields are spelled as they were in that format.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, cast

from autofire.core import parsing
from autofire.core.document import (
    Document,
    differences,
    omitting,
    value_at,
    with_value,
    with_values,
)
from autofire.core.problems import InputError, Report, Unreadable
from autofire.core.reading import read
from autofire.fight.aiming import take_aim
from autofire.fight.board import board_of, lists_of_names
from autofire.fight.contract import AnyRuleset, ruleset_of
from autofire.fight.fighter import MOST_GUNS, TAG, Condition, Gun, Owed, Turn, name_of_gun
from autofire.fight.figures import skill_field, with_figures
from autofire.fight.guns import with_new_gun
from autofire.fight.interrupting import HAZARD
from autofire.fight.keeping import fields_at, id_of, open_fight, opening_fight
from autofire.fight.model import Fight, InPlay, Target, pair_key
from autofire.fight.roster import follow_roster
from autofire.fight.run import Run
from autofire.fight.sheets import read_sheet, read_values, write_scene
from autofire.games import GAMES, game_of
from autofire.store.fight import StoredFight, require, write_fight
from autofire.store.records import FORMAT, replaced_values

# A fight, its boards and its undo steps depend on each other.
_TOGETHER = ("fight", "desk", "history", "cleared")
_KNOCKS = ("knockdown", "knockback")
_INTERNAL = ("Defiance T-250", "Franchi SPAS-22", "Ranger Arms SM-3")
_DAMAGE = (Unreadable, InputError, LookupError, TypeError, ValueError, AttributeError)
# More ids than an upgrade gives out.
_SERIAL = 0x10000
# Reads any record as it is stored. Raises Unreadable for one that is not there.
Reader = Callable[[str], Document]


def goes_with(key: str) -> list[str]:
    """Return the prefixes of the keys whose records must be upgraded along with one."""
    kind, game, *_ = f"{key}.".split(".")
    return [f"{it}.{game}" for it in _TOGETHER] if kind in _TOGETHER else []


def upgrade(older: Mapping[str, tuple[Any, int]], other: Reader) -> dict[str, Document | None]:
    """Return each record in the present format, or None for one that is no longer kept.

    Each comes with its format. One that is damaged is left out.
    """
    records: dict[str, Document] = {}
    newer: dict[str, Document | None] = {}
    for key, (record, written_in) in older.items():
        with suppress(*_DAMAGE):
            require(isinstance(_own(record), dict))  # a damaged example must not stop the others
            if written_in == 3:
                newer[key] = _to_format_4(key, record, other)
                continue
            record = _with_feeds(_without_empty_magazines(record))
            records[key] = _to_format_2(key, record) if written_in == 1 else {**record}
            if not goes_with(key):
                newer[key] = _to_format_3(key, records[key])
    for game in GAMES:
        own = {key: it for key, it in records.items() if f"fight.{game}" in goes_with(key)}
        newer |= _table_to_format_3(ruleset_of(game), own, other) if own else {}
    return newer


def mended(document: Document) -> Document:
    """Return a stored document less what was sound before format 3, and is not now.

    Shot, and a scope with a smartlink, have higher TNs, which dice placed by hand may not reach.
    """
    document = dict(_without_empty_magazines(document))
    weapon, attacks = document.get("weapon"), document.get("attacks")
    if isinstance(weapon, dict) and isinstance(attacks, list):
        has_both = weapon.get("magnification") and "smartlink" in str(weapon.get("sight"))
        if has_both or weapon.get("ammunition") == "shot":
            placed = (omitting(it, "allocation") if isinstance(it, dict) else it for it in attacks)
            return {**document, "attacks": [*placed]}
    return document


def _without_empty_magazines(node: Any) -> Any:
    if isinstance(node, list):
        is_change = len(node) == 3 and str(node[1]).endswith(".magazine") and node[2] == 0
        return [*node[:2], None] if is_change else [*map(_without_empty_magazines, node)]
    if not isinstance(node, dict):
        return node
    kept = omitting(node, "magazine") if node.get("magazine") == 0 else node
    return {name: _without_empty_magazines(it) for name, it in kept.items()}


def _with_feeds(node: Any, name: object = "") -> Any:
    """Give the listed guns that have no clip their feed. A saved weapon's name is outside it."""
    if isinstance(node, list):
        return [*map(_with_feeds, node)]
    if not isinstance(node, dict):
        return node
    name = node.get("name", name)
    fed = {at: _with_feeds(it, name if at == "weapon" else "") for at, it in node.items()}
    return {"feed": "internal", **fed} if "damage" in node and name in _INTERNAL else fed


def upgrade_given(given: Mapping[str, tuple[Any, int]]) -> dict[str, Any]:
    """Upgrade records that come with no others. One that is damaged is returned as it is."""

    def other(key: str) -> Document:
        if not isinstance(record := given.get(key, (None,))[0], dict):
            raise Unreadable("It is not in the file.")
        return record

    newer = upgrade({key: it for key, it in given.items() if it[1] < FORMAT}, other)
    return {
        key: newer.get(key, raw) for key, (raw, _) in given.items() if newer.get(key, 1) is not None
    }


def _to_format_2(key: str, record: Document) -> Document:
    """Give a fight its order. A board no longer waits for a tap on a shooter or a target."""
    return {**record, "ordered": True, "acting": ""} if key.startswith("fight.") else {**record}


def _to_format_3(key: str, record: Document) -> Document:
    """Upgrade a record that stands alone."""
    if key == "settings":
        return omitting(record, "auto_place_offered")
    if key.startswith("log."):
        entry = omitting(record, "sides")
        targets = (it.get("target", "") for it in entry.get("document", {}).get("attacks", ()))
        sides = {"": "player"} if not entry.get("shooter") else record.get("sides", {})
        seats = enumerate((entry.get("shooter", ""), *targets))
        players = [at for at, name in seats if sides.get(name) == "player" and (name or not at)]
        return {**entry, "players": players} if entry.get("document") else entry
    if not key.startswith("saved."):
        return record
    game = ruleset_of(key.split(".")[1])
    if "foes" in record:
        return {**record, "foes": [_sheet(game, it) for it in record["foes"]]}
    return _sheet(game, record)


def _to_format_4(key: str, record: Document, other: Reader) -> Document:
    """Upgrade what was owed of "Other damage", wherever there is a fight."""
    kind, game, *_ = f"{key}.".split(".")
    if kind != "history":
        return _with_hazards(game, record) if kind in _TOGETHER else record
    table = None
    with suppress(Unreadable):
        table = other(f"fight.{game}")
    return {way: _steps_with_hazards(game, record[way], table) for way in ("undo", "redo")}


def _steps_with_hazards(game: str, steps: list[Document], table: Any) -> list[Document]:
    """Take each step in format 3, and note what that does to the fight in format 4."""
    key, taken = f"fight.{game}", []
    for step in reversed(steps):
        before, changes = table, step["changes"]
        for path, value in (it[1:] for it in changes if it[0] == key):
            table = with_value(table or {}, path, value) if path else value
        fights = [_with_hazards(game, it) for it in (table, before)]
        if fights != [table, before]:
            changes = [
                *(it for it in changes if it[0] != key),
                *replaced_values(key, *fights),
            ]
        taken.append({**step, "changes": changes, "desk": _with_hazards(game, step["desk"])})
    return taken[::-1]


def _with_hazards(game: str, node: Any) -> Any:
    """Return a fight, or a board with its fights, that owes no roll of "Other damage"."""
    if not isinstance(node, dict):
        return node
    if not {"owed", "fighters"} <= node.keys():
        return {name: _with_hazards(game, it) for name, it in node.items()}
    fight, owed = node, []
    for it in node["owed"]:
        if it["kind"] in _KNOCKS:
            path = f"fighters.{it['who']}.conditions"
            tag = {"kind": "tag", "text": _knock(it["kind"], it["record"]), "id": it["id"]}
            fight = with_value(fight, path, [*(value_at(fight, path) or ()), tag])
        elif it["kind"] == "damage":
            record = _hazard(game, it["record"], it.get("option", ""))
            owed.append({**omitting(it, "option"), "kind": HAZARD.key, "record": record})
        else:
            owed.append(it)
    return {**fight, "owed": owed}


def _hazard(game: str, record: Document, option: str) -> Document:
    """Return the record of some owed damage as a hazard's, with its rolls so far."""
    own: dict[str, Document] = {
        "sr2": {"weapon.armour": option or None},
        "cp2020": {"weapon.past_armour": "bare" in option or None},
        "aom": {"weapon.damage": value_at(record, "attacks.0.impacts.0.damage")},
    }
    return with_values(record, {"weapon.kind": "hazard", **own[game]})


def _knock(kind: str, record: Document) -> str:
    """Say what is still to be rolled for a wound that is applied. A hazard would wound again."""
    rolls = value_at(record, "attacks.0.defence") or {}
    if kind == "knockdown":
        code = record["weapon"]["damage"]
        wound = "LMSD".index(code[-1]) - rolls.get("successes", 0) // 2
        roll = f"Roll knockdown: Body at TN {max(2, int(code[:-1]) // 2)}, {wound + 2} to stand"
    else:
        roll = f"Roll knockback against {value_at(record, 'attacks.0.impacts.0.damage')}, and pain"
    made = (f"{at} {it}" for at, it in rolls.items() if at.endswith(("_dice", "_result")))
    return "; ".join([roll, *made]).translate(str.maketrans("_", " ", "[]"))


def _sheet(game: AnyRuleset, character: Document) -> Document:
    """Return a character's figures. Each gun that is put away becomes a small sheet."""
    gone = ("out", "acted", "aim", "stowed", "guns", "turn", "conditions", "due")
    moved = {"mode": "mode", "spares": "spares", "skill": skill_field(game.record)}
    sheet, guns = omitting(character, *gone), []
    for gun in character.get("guns", ()):
        values = {path: gun.get(name) for name, path in moved.items()}
        guns.append(with_values({"weapon": omitting(gun, *moved)}, values))
    return {**sheet, "guns": guns} if guns else sheet


def _table_to_format_3(
    game: AnyRuleset, records: Mapping[str, Document], other: Reader
) -> dict[str, Document | None]:
    """Move the attack in play from a tab's board into the fight, and every undo step with it."""
    key, newer = f"fight.{game.name}", dict[str, Document | None]()
    table, cleared = records.get(key), records.get(f"cleared.{game.name}", {}).get("ids", ())

    def is_waiting(desk: Document) -> bool:
        with suppress(Unreadable):
            return bool(other(f"log.{game.name}.{desk['ticket']}")["struck"])
        return bool(desk.get("ticket")) and desk["ticket"] not in cleared

    desks = {at: it for at, it in records.items() if at.startswith("desk.")}
    at_table = [it for it in map(_own, desks.values()) if it.get("shooter")]
    # One that another tab has finished is not finished again.
    finished = [it for it in at_table if it.get("ticket") and not is_waiting(it)]
    at_table = [it for it in at_table if it not in finished]
    latest = max(at_table, key=lambda it: (bool(it.get("ticket")), it.get("at", "")), default={})
    fight = None
    with suppress(*_DAMAGE):
        if fight := _fight(game, table, latest):
            newer[key] = write_fight(fight)
        elif table:
            newer[key] = None
    for at, desk in desks.items():
        with suppress(*_DAMAGE):
            own = _own(desk)
            is_moved = own in finished or not own.get("ticket") or own is latest
            newer[at] = {**_desk(game, desk, table, fight, is_moved), "at": desk.get("at", "")}
    if history := records.get(name := f"history.{game.name}"):
        with suppress(*_DAMAGE):
            board = latest or max(desks.values(), key=lambda it: it.get("at", ""), default={})
            ways = ("undo", "redo")
            newer[name] = {way: _steps(game, history[way], table, board, other) for way in ways}
    return {**newer, **dict.fromkeys(records.keys() & {f"cleared.{game.name}"})}


def _own(desk: Document) -> Document:
    """Return a tab's own board, which an open example keeps inside it."""
    return desk.get("example", {}).get("own") or desk


def _steps(
    game: AnyRuleset, steps: list[Document], table: Document | None, desk: Document, other: Reader
) -> list[Document]:
    """Take each step in the old format, and note what that does in the new."""
    key, taken = f"fight.{game.name}", list[Document]()
    old: dict[str, Document | None] = {key: table}

    def new(at: str) -> Document | None:
        if at != key:
            return old[at] and _to_format_3(at, old[at] or {})
        fight = _fight(game, old[at], _own(desk))
        return fight and write_fight(fight)

    before: dict[str, Document | None] = {key: new(key)}
    with suppress(*_DAMAGE):
        for step in reversed(steps):
            for at, path, value in step["changes"]:
                if at not in old:
                    old[at] = None
                    with suppress(Unreadable):
                        old[at] = other(at)
                    before[at] = new(at)
                old[at] = with_value(old[at] or {}, path, value) if path else value
            desk = step["desk"] or desk
            after = {at: new(at) for at in {key, *(it[0] for it in step["changes"])}}
            changes = [it for at in after for it in replaced_values(at, after[at], before[at])]
            fight = cast(StoredFight, after[key]).fight if after[key] else None
            board = step["desk"] and _desk(game, desk, old[key], fight, True)
            taken.append({**step, "changes": changes, "desk": board})
            before |= after
    return taken[::-1]


def _one_off(game: AnyRuleset, desk: Document) -> Fight:
    require(game_of(desk["document"]) == game.name)
    try:
        record = game.read(desk["document"])
    except InputError:
        record = game.read(mended(desk["document"]))
    fight = open_fight(game, record, _SERIAL // 2)
    return _as_left(fight._replace(serial=_SERIAL), desk)


def _as_left(fight: Fight, desk: Document) -> Fight:
    """Give the attack in play its place in the log, and the placings that were settled for."""
    done = (it for it in board_of(fight).asks if it.attack in desk.get("done", ()))
    waved = frozenset(it.about for it in done if it.skip and it.stage != "saves")
    ticket, by_page = desk.get("ticket", ""), desk.get("rolled", False)
    return fight._replace(attack=fight.attack._replace(waved=waved, ticket=ticket, by_page=by_page))


def _desk(
    game: AnyRuleset, desk: Document, table: Document | None, fight: Fight | None, is_moved: bool
) -> Document:
    """Upgrade a tab's board. Unless its attack `is_moved` into the fight, it is a one-off."""
    shooter = (table or {}).get("fighters", {}).get(desk.get("shooter"))
    is_at_table = bool(shooter and fight and is_moved)
    own = opening_fight(game) if is_at_table else _one_off(game, desk)
    if desk.get("shooter") and not (is_at_table or (shooter or {}).get("player")):
        own = own.with_fighter(own.shooter._replace(is_player=False))
    example = desk.get("example") or {}
    example = example and {**example, "own": _desk(game, example["own"], table, fight, is_moved)}
    rolls = ("dice", "defence.body_dice", "defence.pool_dice", "defence.knockdown_dice")
    spare = ((divmod(int(key), 30), dice) for key, dice in desk.get("spare", {}).items())
    typed = differences(desk["document"], desk.get("typed") or desk["document"], leaves=True)
    return {
        "fight": write_fight(own),
        "aside": not is_at_table and (bool(example) or bool(fight and not fight.is_one_off)),
        "attack": (fight if fight and is_at_table else own).attack.id,
        "typed": [[path, raw] for path, raw in typed],
        "spare": {f"attacks.{at}.{rolls[roll]}": dice for (roll, at), dice in spare},
        "active": desk.get("active", 0),
        "example": example,
    }


def _fight(game: AnyRuleset, old: Document | None, desk: Document) -> Fight | None:
    """Return a fight, with the attack on a board in play. One with nobody in it is not kept."""
    if not old or not (characters := dict(sorted(old["fighters"].items()))):
        return None
    is_shooting = desk.get("shooter") in characters
    board = _one_off(game, desk) if is_shooting else opening_fight(game)
    turns = (it.get("turn", {}) for it in characters.values())
    scores = [it.get("score", 0) for it in turns if "initiative" in it]
    acting = characters.get(old.get("acting"), {}).get("turn", {})
    scene = old.get("scene", {})
    scene = {**write_scene(game, board.scene), **scene} if desk else scene
    fight = board._replace(
        scene=read_sheet(game, scene)[1],
        turn=old.get("turn", 1),
        is_ordered=old.get("ordered", True),
        has_begun=bool(old.get("turn", 1) > 1 or scores or old.get("acting")),
        now=acting.get("score", max(scores)) if scores else None,
        acting=old.get("acting", ""),
        serial=_SERIAL // 4,
    )
    pairs = old.get("ranges", {}).items()
    ranges = {pair: read_values(game.record, {"attack": it}) for pair, it in pairs}
    run = Run(fight._replace(ranges={**board.ranges, **ranges}), lambda _: 1)
    names = {parsing.plain(it["name"]): who for who, it in characters.items()}
    for who, character in characters.items():
        _add_fighter(run, who, character, names)
    if is_shooting:
        run.set_attack(_attack(run.fight, board, desk["shooter"], names))
    elif not run.fight.is_one_off:
        take_aim(run, run.fight.fighters[fight.acting or next(iter(characters))])
    follow_roster(run)
    fight = run.fight._replace(fighters=dict(sorted(run.fight.fighters.items())), serial=_SERIAL)
    return _as_left(fight, desk) if is_shooting else fight


def _attack(fight: Fight, board: Fight, shooter: str, names: Mapping[str, str]) -> InPlay:
    """Return a board's attack among the fight's own fighters, whose figures stand."""
    record, targets = fight.game.record, []
    for target, attack in zip(board.attack.targets, board_of(board).record.attacks, strict=True):
        who = names.get(parsing.plain(attack.target), target.who)
        has_range = pair_key(shooter, who) in fight.ranges
        between = {} if has_range else fields_at(record, attack, "pair")
        own = {**fields_at(record, attack, "shooter", "gun"), **between, **target.own}
        targets.append(Target(who, own))
    return board.attack._replace(shooter=shooter, targets=tuple(targets))


def _add_fighter(run: Run, who: str, character: Document, names: Mapping[str, str]) -> None:
    game, turn, fight = run.game, character.get("turn", {}), run.fight
    fighter = read_sheet(game, {"weapon": {}, **_sheet(game, character)})[0]
    listed_guns = import_module(f"autofire.games.{game.name}.rules.guns").GUNS
    models = {it["name"]: it for it in (getattr(gun, "weapon", gun) for gun in listed_guns)}
    tags = []
    # Format 1 kept only the name and the rounds of a gun that was put away.
    for gun in character.get("stowed", ()):
        name, loaded = gun.get("name"), gun.get("loaded", 0)
        if model := models.get(name):
            weapon = read_sheet(game, {"weapon": {**model, "loaded": loaded}})[0].gun.weapon
            armed = with_new_gun(game, fighter, weapon, "new", keeps=False)
            fighter = fighter._replace(put_away=(*fighter.put_away, armed.gun)[-(MOST_GUNS - 1) :])
        else:
            tags.append({"kind": "tag", "text": f"{name}: {loaded} rounds"})
    due = [it for it in character.get("due", ()) if it["kind"] not in _KNOCKS]
    for it in (it for it in character.get("due", ()) if it not in due):
        tags.append({"kind": "tag", "text": _knock(it["kind"], _other_damage(game.name, it))})
    guns = [it._replace(id=f"{who}g{at}") for at, it in enumerate((fighter.gun, *fighter.put_away))]
    for path in lists_of_names(game.record):
        others = fighter.habits.get(path, ())
        ids = tuple(names.get(parsing.plain(it)) or id_of(run, it) for it in others)
        fighter = with_figures(game, fighter, {path: ids})
    has_begun = turn.get("begun")
    if not game.countdown or fight.now is None:
        has_begun = character.get("acted") or (has_begun and not game.countdown)
    is_past = fight.now is not None and "initiative" in turn and "score" not in turn
    out = [{"kind": character["out"]}] if "out" in character else []
    notes = enumerate((*character.get("conditions", ()), *out, *tags))
    fighter = fighter._replace(
        id=who,
        gun=guns[0],
        put_away=tuple(guns[1:]),
        aim=character.get("aim", ""),
        conditions=tuple(_condition(game, it, guns)._replace(id=f"{who}c{at}") for at, it in notes),
        turn=Turn(
            initiative=turn.get("initiative"),
            score=turn.get("score"),
            tie=game.tie(fighter) if game.tie and "initiative" in turn else turn.get("chance", 0),
            used=turn.get("used", fighter.turn.used),
            has_begun=bool(has_begun),
            has_saved=bool(turn.get("begun") or is_past or not fight.is_ordered),
            is_waiting=turn.get("waiting", False),
        ),
    )
    run.put(fighter)
    owed = (_owed(game, it)._replace(id=f"{who}d{at}", who=who) for at, it in enumerate(due))
    run.fight = run.fight._replace(owed=(*run.fight.owed, *owed))


def _condition(game: AnyRuleset, note: Document, guns: Sequence[Gun]) -> Condition:
    key, text = note.get("kind"), note.get("text", "")
    by_text = [it for it in game.conditions if it.text == text and key in ("tag", "limb")]
    kind = next(iter(by_text or (it for it in game.conditions if it.key == key)), TAG)
    gun = next((it.id for it in guns if name_of_gun(it.weapon) == note.get("gun")), "")
    record = _fire(game, note) if kind.entered else None
    text = "" if text == kind.text else text
    return Condition(kind, text, until=note.get("until", 0), gun=gun, record=record)


def _fire(game: AnyRuleset, note: Document, *attacks: Document) -> Any:
    """Return the record of a Cyberpunk zone."""
    options = note.get("option", "").split()
    weapon = {"damage": note["figure"], "armour_piercing": "ap" in options}
    zone = {"mode": options[0], "weapon": weapon, "zone": note.get("metres"), "attacks": attacks}
    return read(game.record, {**zone, "rounds": min(300, int(note.get("amount", 0)))}, Report())


def _owed(game: AnyRuleset, note: Document) -> Owed:
    kind, option, kinds = note["kind"], note.get("option", ""), {it.key: it for it in game.rolls}
    if kind in ("zone", "dodge"):
        return Owed(kinds["dare" if kind == "zone" else "cross"], _fire(game, note))
    if kind == "damage" and option.startswith(("suppressive", "grazing")):
        return Owed(kinds["cross"], _fire(game, note, {"hits": note.get("amount", 1)}))
    if kind == "damage":
        hit = _hazard(game.name, _other_damage(game.name, note), option)
        return Owed(HAZARD, read(game.record, hit, Report()))
    return Owed(kinds[kind])


def _other_damage(game: str, note: Document) -> Document:
    """Return a note of "Other damage", or of the knock that followed, as format 3's record."""
    figure, option = parsing.plain(str(note.get("figure", ""))), note.get("option", "")
    if note["kind"] == "knockdown":
        # It kept its TN, which is half the Power, and the wound.
        return {"weapon": {"damage": f"{2 * int(note['amount'])}{option}"}}
    if game == "sr2":
        return {"weapon": {"damage": figure.removesuffix("stun"), "stun": figure.endswith("stun")}}
    if game == "aom":
        return {"attacks": [{"impacts": [{"damage": figure}]}]}
    dice, impact = ("1d6", {"damage": figure}) if figure.isdecimal() else (figure, {})
    called = {"bare": "torso", "any": "none"}.get(option, option)
    return {"weapon": {"damage": dice}, "attacks": [{"called": called, "impacts": [impact]}]}
