"""No small input makes for long work."""

import pytest

from autofire.core import limits
from autofire.core.document import with_value
from autofire.core.problems import Unreadable
from autofire.fight.asks import attack_asks
from autofire.fight.board import board_of
from autofire.fight.engine import apply
from autofire.fight.policy import next_command
from autofire.games import GAMES
from autofire.games.aom.rules.tables import BonusTable
from autofire.play.start import load_game
from tests.games.test_contract import fields_in
from tests.support.documents import aom, cp, problems
from tests.support.player import Player


@pytest.mark.parametrize("name", GAMES)
def test_every_field_refuses_a_long_text_by_name(name):
    game = load_game(name)
    for path, _ in fields_in(game.record):
        found = problems(with_value(game.rules.opening, path, "1" * (limits.TEXT + 1)))
        assert "characters in a" in found[path], path


def test_the_longest_bonus_table_reads_back():
    field = BonusTable("")
    longest = tuple((1000 - row, -999.5) for row in reversed(range(limits.ROUNDS)))
    assert field.read(field.write(longest)) == longest
    with pytest.raises(Unreadable, match="300 rows"):
        field.read(field.write(((1, 0), *longest)))


@pytest.mark.parametrize(
    "document",
    [
        aom(
            {"dice": [], "damage_risk": 100, "defence": {"risk": 100}},
            shooter__value=900,
            weapon={"burst": 300, "damage": 10},
        ),
        cp({"hits": 300, "defence": {"bod": 9, "cover": 9}}, shooter__bod=99, weapon__rof=300),
    ],
)
def test_rolling_300_hits_resolves_the_action_only_a_few_times(document):
    player, resolved = Player(document), []
    fight = player.state.fight

    def resolve(record, *earlier):
        resolved.append(record)
        return fight.game.resolve(record, *earlier)

    counted = fight._replace(game=fight.game._replace(resolve=resolve))
    rolled = apply(counted, next_command(counted), player.state.roller).fight
    assert not attack_asks(rolled)
    assert len(board_of(rolled).record.attacks[0].impacts) == 300
    assert len(resolved) <= 3
