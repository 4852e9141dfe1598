"""How the books and the players write a gun down."""

from autofire.games import Notation

NOTATION = Notation(
    headings={
        "kind": "class, type, weapon type, category",
        "wa": "accuracy, weapon accuracy, acc",
        "rof": "rate of fire",
        "reliability": "rel",
        "range": "rng, range (m), range in meters",
        "armour_piercing": "ap, armor piercing",
        "calibre": "caliber in mm",
    },
    abbreviations={
        "p": "pistol",
        "smg submachinegun ar assault assaultrifle rif rifle hvy heavy": "gun",
        "sht shg sg": "shotgun",
    },
    marks=(
        ("damage", r"(\d*d[\d +-]+?)\(?ap\)?(?: ?\([^()]*\))?", {"armour_piercing": True}),
        ("damage", r"(\d*d[\d +-]+?)\([\d.]+ ?(?:mm|ga|cal|acp)?\)", {}),
        ("calibre", r"(\d+) ?mm", {}),
    ),
)
