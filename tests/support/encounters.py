"""Encounters for `autofire.rehearse`, with every figure given."""

FIGHTERS = {
    "sr2": {
        "shooter": {"skill": 4, "reaction": 4, "combat_pool": 4, "quickness": 4},
        "defence": {"body": 4, "ballistic": 5, "impact": 3},
        "weapons": [{"name": "SMG", "damage": "7M", "magazine": 24, "recoil_compensation": 2}],
        "mode": "burst",
        "pool": 1,
    },
    "cp2020": {
        "shooter": {"ref": 7, "skill": 4, "bod": 7, "cool": 6},
        "defence": {"inner": "kevlar-vest"},
        "weapons": [{"name": "SMG", "damage": "2d6+1", "rof": 20, "magazine": 30}],
        "mode": "burst",
    },
    "aom": {
        "shooter": {"value": 9, "ap": 5, "initiative": 4},
        "defence": {"st": 2, "armour": 2, "soak": 4, "athletics": 6, "pain": 5, "risk": 1},
        "weapons": [
            {"name": "SMG", "ap": 3, "recoil": 2, "burst": 5, "damage": 14, "magazine": 30}
        ],
        "risk": 2,
    },
}


def fighter(game, name, shooter=(), defence=(), weapon=(), **more):
    """The game's usual fighter, with some figures changed. None takes one away."""
    usual = FIGHTERS[game]
    return {
        **usual,
        "name": name,
        "shooter": {**usual["shooter"], **dict(shooter)},
        "defence": {**usual["defence"], **dict(defence)},
        "weapons": [{**usual["weapons"][0], **dict(weapon)}],
        **more,
    }


def encounter(game, players=2, foes=3, hero=(), foe=(), **more):
    return {
        "game": game,
        "players": [fighter(game, "Hero", count=players, **dict(hero))],
        "foes": [fighter(game, "Guard", count=foes, **dict(foe))],
        **more,
    }
