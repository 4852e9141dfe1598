"""Whatever the page writes, in random play, it reads back equal."""

import json
import random

import pytest

from autofire import resolve
from autofire.core.reading import write
from autofire.exchange.links import set_fragment_for
from autofire.games import GAMES
from autofire.play import saved
from autofire.play.exports import export, set_text
from autofire.play.paste import open_file
from autofire.play.start import KINDS as LINK_KINDS
from autofire.play.start import document_for_link, link
from autofire.store.records import KINDS, as_text
from autofire.store.storage import REVISION, Storage
from tests.support.player import Player, with_link
from tests.support.random_play import act

MOVES = 100
NAMES = ("Zoë’s", "=1+1", "-", "'@a; =b", 'a,"b"', "Total", "Name", "7", "x (2)", "🔫" * 80, " ")


def act_on_what_is_kept(player, chance):
    """Go where pressing at random seldom gets: to saving, copying, odd names and blank sheets."""
    state = player.state
    if state.view.panel == "editor" and chance.random() < 0.8:
        typed = [it["name"] for it in player.page("dialog").elements if it.get("type") == "text"]
        if chance.random() < 0.5:
            player.type("editor.name", chance.choice(NAMES))
        else:
            gun = [it for it in typed if it.startswith("editor.weapon.")]
            for path in chance.choice([gun, [*typed, *gun]]):
                player.type(path, "")
        offered = [it["data-do"] for it in player.page("dialog").elements if "data-once" in it]
        player.play(chance.choice(offered or ["close"]))
    elif kept := chance.choice(
        [[], [it.id for it in state.fight.listed], state.records.under("saved.")]
    ):
        player.play("show fight", f"editor open {chance.choice(kept)}")
    else:
        player.play(f"saved save {chance.choice([*KINDS])}")


def play_on(player, chance):
    onward = [it["data-do"] for it in player.having("data-do") if it.get("id") == "primary"]
    panel = player.state.view.panel
    if chance.random() < (0.5 if panel == "editor" else 0.1):
        act_on_what_is_kept(player, chance)
    elif chance.random() < 0.35 and (panel or onward):
        player.play("close" if panel else onward[0])
    else:
        act(player, chance)


def on_board(state):
    """An allocation has several spellings, so it is compared in the result alone."""
    document = write(state.record)
    attacks = [{**attack, "allocation": None} for attack in document.get("attacks", ())]
    mistakes = [it for it in state.errors if not it.path.endswith(".target")]  # not kept
    return {**document, "attacks": attacks}, resolve(state.readable), mistakes[:1]


def check_storage(player, keys):
    stored = Storage(player.texts)
    for key in keys:
        assert json.loads(as_text(stored.get(key) or {})) == json.loads(player.texts[key])
    again = player.reopened("one").state
    assert not again.records.storage.unreadable
    assert on_board(again) == on_board(player.state)


def check_links(state):
    # A blow at nobody is just the weapon, and opens with a target as just the gun does.
    if state.record.attacks or state.record.weapon.is_gun:
        assert on_board(with_link(Player(), link(state)).state) == on_board(state)
    for kind in LINK_KINDS:
        opened = with_link(Player(), link(state, kind)).state
        assert not opened.view.notice
        sent, read = (document_for_link(it, kind) for it in (state, opened))
        assert {part: read.get(part) for part in sent} == sent


def imported(state, what):
    player = Player().type("game", state.game.name)
    name, data, _ = export(state, what)
    player.show(open_file(player.state, name, data.decode("utf-8-sig")))
    assert not player.state.view.pending_import.problems
    move = "paste add" if what == "weapons" else "import apply"
    return player.play(f"{move} replacing").reopened("one").state


def shelves(state, kinds=KINDS):
    return [{it["name"]: it for _, it in saved.list_saved(state, kind)} for kind in kinds]


def check_files(state):
    state = saved.tick(state, "all")
    handed = with_link(Player().type("game", state.game.name), set_fragment_for(set_text(state)))
    assert shelves(handed.play("import apply").state) == shelves(state)
    assert shelves(imported(state, "set")) == shelves(state)
    if any(weapons := shelves(state, ["weapons"])):
        assert shelves(imported(state, "weapons"), ["weapons"]) == weapons
    other = imported(state, "all")
    assert (shelves(other), other.fight, other.settings) == (
        shelves(state),
        state.fight,
        state.settings,
    )
    assert on_board(other) == on_board(state)
    assert dict(other.records.items("log.")) == dict(state.records.items("log."))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("has_roster", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_storage_links_hand_outs_and_files_read_back_as_written(game, has_roster, seed):
    player, chance = Player().type("game", game), random.Random(seed)
    player.type("shooter.modifier", "1")
    if has_roster:
        player.add("Foe", count=2).add("Hero", "player")
    for move in range(1, MOVES + 1):
        before = dict(player.texts)
        play_on(player, chance)
        check_storage(
            player, {key for key, _ in player.texts.items() - before.items()} - {REVISION}
        )
        if move % 5 == 0 and not player.state.errors:
            check_links(player.state)
        if move % 20 == 0:
            check_files(player.state)
