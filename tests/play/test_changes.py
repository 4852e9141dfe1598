"""A redraw sends only what differs, and that is enough to make the new page."""

import random
from html.parser import HTMLParser

import pytest

from autofire.games import GAMES
from autofire.views.changes import changes
from autofire.views.page import regions
from tests.support.documents import sr2
from tests.support.player import Player
from tests.support.random_play import act


class Tree(HTMLParser):
    """`top` lists texts, and elements as their start tag and children."""

    def __init__(self, markup):
        super().__init__()
        self.top = []
        self._open = [self.top]
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self._open[-1].append((self.get_starttag_text(), children := []))
        if tag != "input":
            self._open.append(children)

    def handle_endtag(self, tag):
        self._open.pop()

    def handle_data(self, data):
        self._open[-1].append(data)


def redrawn(shown, wanted):
    top = Tree("".join(shown)).top
    for path, child, markup in changes(shown, wanted):
        children = top
        for at in path.split():
            children = children[int(at)][1]
        if child is None:
            children[:] = Tree(markup).top
        else:
            (children[child],) = Tree(markup).top
    return top


@pytest.mark.parametrize("in_fight", [False, True], ids=["alone", "fight"])
@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_pressed_or_typed_the_changes_make_the_new_page(game, in_fight):
    player, chance = Player().type("game", game), random.Random(1)
    if in_fight:
        player.add("Foe", count=2).add("Hero", "player")
    after = regions(player.state)
    for _ in range(120):
        if player.state.view.panel and chance.random() < 0.5:
            player.play("close")
        else:
            act(player, chance)
        before, after = after, regions(player.state)
        for name, wanted in after.items():
            assert before[name] == wanted or (
                redrawn(before[name], wanted) == Tree("".join(wanted)).top
            )


def test_a_modifier_sends_the_rungs_and_not_the_target():
    player = Player(sr2({"bullets": 6}))
    before = regions(player.state)["board"]
    after = regions(player.type("shooter.modifier", "2").state)["board"]
    sent = "".join(change.html for change in changes(before, after))
    assert (sent.count("data-rung"), "<svg" in sent, "<svg" in after[0]) == (6, False, True)
