"""How the players write a gun down."""

from autofire.core.fields import Mark
from autofire.games import MAGAZINE, Notation

NOTATION = Notation(
    headings={
        "mechanism": "mode, fire mode",
        "range": "rng, range (m), range in meters",
        "ap": "ap cost, action points",
        "damage_type": "dmg type",
    },
    marks={
        "magazine": MAGAZINE,
        "mechanism": (
            Mark("sa|semi[ _-]?auto", figure="semi"),
            Mark("fa|full[ _-]?auto", figure="full"),
            Mark("sa ?/ ?fa", figure="both"),
        ),
    },
)
