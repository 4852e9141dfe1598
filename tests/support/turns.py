"""Sets up small fights, and reads their order off the page."""

from dataclasses import replace
from itertools import chain, repeat

from tests.support.player import Player


def order(player):
    return [(it["data-fighter"], it.get("data-initiative")) for it in player.having("data-fighter")]


def acting(player):
    return "".join(it["data-fighter"] for it in player.having("data-acting"))


def turn(player):
    return int(player.having("data-turn")[0]["data-turn"])


def loaded(player, *faces, then=5):
    rolls = chain(faces, repeat(then))
    player.state = replace(player.state, roller=lambda sides: min(sides, next(rolls)))
    return player


def scores(player, **typed):
    for name, score in typed.items():
        player.type(f"view.turn.score.{player.who(name)}", str(score))
    return player.play("go start")


def duel(game, foe=(), hero=(), third=None):
    player = Player().type("game", game).add("Foe", **dict(foe)).add("Hero", "player", **dict(hero))
    return player if third is None else player.add("Third", **third)


def conditions(player, name):
    return [it.name for it in player.fighter(name).conditions]


def goes(player):
    """End every go of this turn, and return who had them."""
    now, names = turn(player), []
    while turn(player) == now:
        names.append(acting(player))
        player.play("go end")
    return names
