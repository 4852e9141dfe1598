"""The "Paste or open" box: a text becomes a preview, and what is ticked there comes in."""

import re
from dataclasses import replace

from autofire.core import limits
from autofire.core.document import Document, differences
from autofire.core.problems import InputError, Report
from autofire.core.reading import read, write
from autofire.core.words import counted, listed
from autofire.exchange.backup import PendingImport, is_backup, read_backup
from autofire.exchange.merge import plan_import
from autofire.exchange.stats import Character, read_text
from autofire.exchange.stats.columns import weapon_record
from autofire.play.board import change_gun, leave_example
from autofire.play.contract import Move
from autofire.play.fight.characters import shooter_on, update_character
from autofire.play.fight.editor.subject import open_editor
from autofire.play.fight.roster import join_fight
from autofire.play.history import record_step
from autofire.play.imports import TOO_FULL, show_imported
from autofire.play.saved import as_saved, kind_of, weapon_in
from autofire.play.start import open_pasted_link
from autofire.play.state import State
from autofire.store.ids import new_id
from autofire.store.records import saved_key

# What a file may be in, if it is not Unicode. A short list of names is too little to tell by.
ENCODINGS = {
    "windows-1252": "Western",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
}
_LINK = re.compile(r"#doc=.*|#(?:z|set)\d+=[0-9A-Za-z]*")


def open_box(state: State) -> State:
    choices = {"from": state.view.panel, "kind": state.view.choices.get("kind")}
    opened = leave_example(state).with_view(panel="import", pending_import=None, choices=choices)
    return opened.with_cue(focus="view.text", reveal="view.text")


def read_box(state: State) -> State:
    """Raises InputError for a broken link."""
    text = str(state.view.choices.get("text", ""))
    if len(text) > limits.FILE_BYTES:
        emptied = state.with_view(choices={**state.view.choices, "text": ""})
        return refuse_large_file(emptied, "")
    if link := _LINK.search(text):
        return open_pasted_link(state, link[0])
    if not text.strip():
        return state.with_cue(say="Paste something first, or open a file.", refused="dialog")
    return open_file(state, "", text)


def refuse_large_file(state: State, name: str) -> State:
    return _preview(state, PendingImport(name, problems=(limits.FILE_TOO_LARGE,)))


def open_file(state: State, name: str, *texts: str, chosen: int = 0) -> State:
    """`texts` is the file's text, or where that is in doubt its text in each of ENCODINGS."""
    text = texts[chosen]
    pending = read_backup(name, text, state.host.tab) if is_backup(text) else _read(state, text)
    return _preview(state, pending._replace(title=name, texts=texts, chosen=chosen))


def choose_encoding(state: State, number: str) -> State:
    pending = state.view.pending_import
    return open_file(state, pending.title, *pending.texts, chosen=int(number)) if pending else state


def _preview(state: State, pending: PendingImport) -> State:
    choices = {name: it for name, it in state.view.choices.items() if name not in ("all", "page")}
    return state.without_cue().with_view(panel="import", pending_import=pending, choices=choices)


def _read(state: State, text: str) -> PendingImport:
    try:
        weapons, characters, problems, remarks = read_text(text, state.game.name)
    except InputError as error:
        return PendingImport("", problems=(error.problems[0]["message"],))
    records: Document = {}
    as_read: Document = {}
    for it in characters:
        try:
            key = saved_key(state.game.name, "shooters", new_id())
            records[key], as_read[key] = _as_character(state, it)
        except InputError as error:
            problems.append(f"{it.name}: {error.problems[0]['message']}")
    for game, weapon in weapons:
        key = saved_key(game, "weapons", new_id())
        as_read[key] = as_saved(weapon)
        # Reading a whole character for each gun would double the time that a long list takes.
        records[key] = as_saved(write(read(weapon_record(game), weapon, Report())))
    return PendingImport("", records, tuple(problems), tuple(remarks), as_read)


def _as_character(state: State, found: Character) -> tuple[Document, Document]:
    """Return the character, and its guns and missing figures as they were read."""
    values = dict(
        differences({}, {"shooter": found.shooter, "defence": found.defence}, leaves=True)
    )
    guns = [{**it, "skill": skill} for it, skill in zip(found.weapons, found.skills, strict=True)]
    if guns:
        # With no skill of its own, a gun would be fired with the last one's.
        stowed = [{**it, "skill": it["skill"] or 0} for it in guns[1:]]
        values |= {"weapon": found.weapons[0], "guns": stowed}
        values[state.game.fight.skill_field] = found.skills[0]
    character = update_character(state.game, {"name": found.name}, values)
    return character, {"guns": guns, "missing": found.missing}


def is_ticked(state: State, key: str) -> bool:
    return bool(state.view.choices.get(key, state.view.choices.get("all", True)))


def side_chosen(state: State) -> str:
    """Return where characters go: "foe", "player" or "saved"."""
    choices = state.view.choices
    return str(choices.get("side") or ("saved" if choices.get("from") == "saved" else "foe"))


def split_ticked(state: State, pending: PendingImport) -> tuple[PendingImport, Document]:
    """Return what is to be saved, and by key the characters who are to join the fight."""
    ticked = {key: it for key, it in pending.records.items() if is_ticked(state, key)}
    joining = [key for key in ticked if kind_of(key) == "shooters"]
    fighters = {key: ticked.pop(key) for key in joining if side_chosen(state) != "saved"}
    return pending._replace(records=ticked), fighters


def gun_for_hand(state: State, saving: PendingImport, fighters: Document) -> Document:
    """Return the gun to take up at once: the only thing ticked, in a box opened from the picker."""
    keys, shelf = [*saving.records, *fighters], saved_key(state.game.name, "weapons")
    is_one = state.view.choices.get("from") == "guns" and len(keys) == 1
    return weapon_in(saving.records[keys[0]]) if is_one and keys[0].startswith(shelf) else {}


def add(state: State, replacing: str = "") -> State:
    """Take all that is ticked in one step, or nothing."""
    if not (pending := state.view.pending_import):
        return state
    saving, fighters = split_ticked(state, pending)
    for key, it in {**fighters, **saving.records}.items():
        if "weapon" not in it:
            return open_editor(state, key).with_cue(say=f"Pick a gun for {it['name']}.")
        if kind_of(key) == "shooters":
            (fighters if key in fighters else saving.records)[key] = _in_its_mode(state, it)
    changes = plan_import(state.records, saving, replacing=bool(replacing)).changes
    taken = state.with_records(changes).with_view(pending_import=None)
    if gun := gun_for_hand(state, saving, fighters):
        return change_gun(taken, gun)
    for it in fighters.values():
        side = {"player": side_chosen(state) == "player"}
        taken = join_fight(taken, update_character(state.game, it, side))
        if taken.cue.refused:
            return state.with_cue(say=taken.cue.say, refused="dialog")
    guns = sum(kind_of(key) == "weapons" for key in changes)
    counts = {"fighter": len(fighters) + len(changes) - guns, "gun": guns}
    what = listed([counted(count, noun) for noun, count in counts.items() if count]) or "nothing"
    taken = record_step(state, taken.offer_undo(f"adding {what}"))
    # Written at once, since only storage knows whether all of it fits.
    if (records := taken.records.flush()).changes:
        return state.with_cue(say=TOO_FULL, refused="dialog")
    taken = show_imported(replace(taken, records=records), changes)
    if fighters or state.view.choices.get("from") == "guns":
        taken = taken.with_view(panel="fight" if fighters else "guns")
    # The step is noted already.
    return taken.with_cue(say=f"Added {what}.", is_undo=True)


def _in_its_mode(state: State, character: Document) -> Document:
    """Give a shooter a fire mode that their gun has, as picking it on the board would."""
    if "mode" in character:
        return character
    game = state.game
    armed = game.arm(game.begin(state.without_attack(), game.opening), character["weapon"])
    return update_character(game, character, {"mode": shooter_on(armed).get("mode")})


def go_back(state: State) -> State:
    """From the editor to the preview, and from there to the box."""
    pending = state.view.pending_import if state.view.panel == "editor" else None
    return state.with_view(panel="import", pending_import=pending, editor_input={})


MOVES: dict[str, Move] = {
    "open": open_box,
    "read": read_box,
    "encoding": choose_encoding,
    "add": add,
    "back": go_back,
}
