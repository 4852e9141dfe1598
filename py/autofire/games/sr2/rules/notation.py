"""How the books and the players write a gun down."""

from autofire.games import Notation

NOTATION = Notation(
    headings={
        "recoil_compensation": "rc, recoil comp, compensation, comp, recoil",
        "ammunition": "ammo type",
        "modes": "mode, fire mode, firing mode, firing modes",
        "kind": "class, type, weapon type, category",
        "sight": "sights",
        "gas_vent": "vent",
        "hcr": "cyclic rate",
    },
    abbreviations={
        "submachinegun": "smg",
        "ar assault": "assault-rifle",
        "sht shg sg": "shotgun",
        "holdout": "hold-out-pistol",
        "lp": "light-pistol",
        "mp": "machine-pistol",
        "hp": "heavy-pistol",
        "sniper": "sniper-rifle",
        "sport sportrifle": "sporting-rifle",
    },
    marks=(("damage", r"(\d+ ?[lmsd]) ?\(f\)", {"ammunition": "flechette-gun"}),),
)
