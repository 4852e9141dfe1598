"""Plays the page on CPython, without a browser."""

import random
from dataclasses import replace
from functools import lru_cache
from html.parser import HTMLParser
from itertools import chain, repeat

import pytest

from autofire.core.document import value_at
from autofire.fight import commands as do
from autofire.fight.guns import weapon_from
from autofire.fight.sheets import write_sheet
from autofire.games import weapons_of
from autofire.play import rehearsing
from autofire.play.desk import save_board
from autofire.play.dispatch import apply_move
from autofire.play.forecast import forecasts
from autofire.play.moves import edit, play
from autofire.play.presses import command_in, move_for, press
from autofire.play.resume import catch_up
from autofire.play.saved import list_saved
from autofire.play.start import open_link, start
from autofire.play.state import CALLING_OUT, Host
from autofire.store.records import Settings
from autofire.store.storage import Records, Storage
from autofire.views.page import regions, spoken
from tests.support.documents import link
from tests.support.moves import spelled
from tests.support.table import UNSAMPLED

_FATAL = {"sr2": {"defence__physical": "30"}, "aom": {"defence__wound": "fatal"}}
ADDRESS = "https://example.org/autofire/"


class Parsed(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.elements, self.words = [], []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.words.append(data)


# From one move to the next, most pieces of the page stay the same.
_parsed = lru_cache(maxsize=1024)(Parsed)


class Player:
    def __init__(self, document=None, faces=(), texts=None, tab="one", **settings):
        loaded, chance = iter(faces), random.Random(1)
        self.texts = {} if texts is None else texts
        records = Records(Storage(self.texts))
        if settings:
            records = records.put({"settings": Settings(**settings)._asdict()})
        self.state = replace(
            start(records, link(document) if document else "", Host(ADDRESS, tab=tab)),
            roller=lambda sides: next(loaded, None) or chance.randint(1, sides),
        )
        self._drawn_from = None, None
        self.show(self.state)

    def play(self, *moves):
        for move in moves:
            for one in move.split(" then "):
                state = catch_up(self.state)
                if self.show(play(state, spelled(state, one))).state.cue.refused:
                    break
        return self

    def show(self, state):
        state = save_board(state) if state.is_board_due else state
        self.state = replace(state, records=state.records.flush())
        return self

    def reopened(self, tab="another", **more):
        return Player(texts=self.texts, tab=tab, **more)

    def type(self, path, value):
        return self.show(edit(catch_up(self.state), path, value))

    def add(self, name, side="foe", count=1, **fields):
        """Fill in the editor for somebody new. `defence__body` is the field `defence.body`."""
        self.play("show fight", f"editor new {side}").type("editor.name", name)
        fields = {**dict.fromkeys(UNSAMPLED[self.state.game.name], "0"), **fields}
        return self.fill(**fields).play(f"editor add {count}", "close")

    def press(self, hook):
        """Press the one button that has an attribute, such as `data-primary`."""
        (button,) = self.having(hook)
        return self.play(button["data-do"])

    def go_on(self):
        """Press the primary button. Where one side is down, take the other way and play on."""
        (button,) = self.having("data-primary")
        onward = "go end" if self.state.fight.acting else "go start"
        is_stop = button["data-do"].startswith(("show ending", "editor open"))
        return self.play(onward if is_stop else button["data-do"])

    def fill(self, **fields):
        for path, value in fields.items():
            self.type(f"editor.{path.replace('__', '.')}", value)
        return self

    def unfold(self):
        """Open each group of the editor."""
        moves = (it["data-do"] for it in self.having("data-do"))
        return self.play(*[it for it in moves if it.startswith("editor unfold")])

    def change(self, name, /, out="", **fields):
        """Edit a fighter. `out` is the key of a condition to give them."""
        self.play("show fight", f"editor open {self.who(name)}")
        if out == "dead" and (fatal := _FATAL.get(self.state.game.name)):
            fields, out = {**fields, **fatal}, ""
        self.play(*([f"editor condition {out}"] if out else []))
        return self.fill(**fields).play("close")

    def tap(self, shooter, *targets):
        """Have somebody act, and aim at each target in turn."""
        return self.play(f"go act {self.who(shooter)}").aim(*targets)

    def aim(self, *names):
        return self.play(*(f"tap {self.who(name)}" for name in names))

    def draw(self, name, weapon):
        """Have somebody take up a listed weapon that is no gun, by its name, or a document's."""
        listed = (it for it in weapons_of(self.state.game.name).WEAPONS if it["name"] == weapon)
        command = do.Draw(self.who(name), weapon_from(self.state.rules, next(listed, weapon)))
        return self.show(apply_move(self.state, lambda state: press(state, command)))

    def report(self, *values):
        """Tap each count in the console's row."""
        for value in values:
            if not any(it["data-do"].startswith("do Report") for it in self.having("data-do")):
                self.play(f"toggle {CALLING_OUT}")
            moves = (it["data-do"] for it in self.having("data-do"))
            self.play(
                next(it for it in moves if it.startswith("do Report") and it.endswith(f" {value}"))
            )
        return self

    def hazard(self, damage, *victims):
        self.play(move_for(do.Hazard(self.state.shown.attack))).aim(*victims)
        return self.type("weapon.damage", damage)

    def finish(self):
        """Press the primary button until the attack in play is applied."""
        attack = self.state.shown.attack
        for _ in range(12):
            if self.press("data-primary").state.shown.attack != attack:
                return self
        raise AssertionError(self.text("console"))

    def fighter(self, name):
        fight = self.state.table or self.state.fight
        (found,) = (it for it in fight.fighters.values() if it.name == name and it.place != "left")
        return found

    def who(self, name):
        return self.fighter(name).id

    def names(self):
        return [it.name for it in (self.state.table or self.state.fight).listed]

    def field_of(self, name, path):
        """Return a field of a fighter's sheet, or None where it is at its default."""
        return value_at(write_sheet(self.state.rules, self.fighter(name)), path)

    def log(self):
        return [entry for _, entry in self.state.records.items("log.")]

    def saved(self, kind):
        return {character["name"]: key for key, character in list_saved(self.state, kind)}

    def wait(self):
        """Let the background work finish."""
        *_, last = forecasts(self.state)
        self.state = replace(self.state, forecast=last)
        return self

    def rehearse(self, fights=20):
        """Let a rehearsal work until its variants have some fights, or it has nothing to do."""
        for found in filter(None, rehearsing.work(self.state)):
            self.state = rehearsing.with_findings(self.state, found)
            if found.compared and found.compared[0].fights >= fights:
                break
        return self

    def attack(self, index=0):
        return self.state.document["attacks"][index]

    def page(self, *names):
        state, texts = self._drawn_from
        # Views also read storage, which another tab can change under the same state.
        if state is not self.state or texts != self.texts:
            self._drawn, self._drawn_from = regions(self.state), (self.state, dict(self.texts))
        page = Parsed("")
        for piece in chain(*(self._drawn[name] for name in names or self._drawn)):
            page.elements += _parsed(piece).elements
            page.words += _parsed(piece).words
        return page

    def text(self, *names):
        return "".join(self.page(*names).words)

    def working(self):
        """Return what "Why?" says."""
        text = self.play("show working").text("dialog")
        self.play("close")
        return text

    def having(self, attribute):
        return [element for element in self.page().elements if attribute in element]

    def tns(self):
        return [int(rung["data-tn"]) for rung in self.having("data-rung")]

    def spoken(self):
        return spoken(self.state)


def street(faces=(), **more):
    """Four gangers and two players, all with bursts of 8M and 30 rounds. Every die shows 5."""
    player = Player(faces=chain(faces, repeat(5)), **more).add("Ganger", count=4, mode="burst")
    return player.add("Razor", "player", mode="burst").add("Wisp", "player", mode="burst")


# A burst of fives is 10S with 9 successes: 12 successes resist it down to Moderate.
MODERATE, UNHURT = "resisted 0 12", "resisted 0 20"


def burst(player, shooter, target, answer=UNHURT):
    player.tap(shooter, target).play("roll", answer, "finish")
    assert not player.state.cue.refused, player.state.cue.say
    return player


def shared_text(player):
    (text,) = [it for it in player.page("dialog").words if ADDRESS in it]
    return text


def save(player, kind, name):
    return player.play(f"saved save {kind}").type("editor.name", name).play("close")


def with_link(player, link):
    return player.show(open_link(player.state, link.removeprefix(ADDRESS)))


def playing(game, **fields):
    """A game's opening attack, with some fields typed. `weapon__rof=3` types `weapon.rof`."""
    player = Player().type("game", game)
    for path, value in fields.items():
        player.type(path.replace("__", "."), value)
    assert not player.state.errors
    player.state = replace(player.state, roller=lambda _: pytest.fail("The page rolled a die."))
    return player


def primary(player):
    """Return the bright button's command, or its move if it is the page's own."""
    (button,) = player.having("data-primary")
    name, *words = button["data-do"].split(" ")
    return command_in(*words) if name == "do" else button["data-do"]
