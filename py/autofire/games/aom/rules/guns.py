"""Sample guns. None of the game's was found, so all are ours."""

from autofire.core.document import Document


def _gun(name: str, *figures: object) -> Document:
    columns = "ap", "recoil", "burst", "damage", "range", "mechanism"
    return {"name": f"{name} (our sample)", **dict(zip(columns, figures, strict=True))}


GUNS = (
    _gun("Light pistol", 2, 1, 0, 9, 25, "semi"),
    _gun("Heavy pistol", 3, 4, 0, 13, 30, "semi"),
    _gun("Machine pistol", 2, 3, 8, 9, 20, "both"),
    _gun("Submachine gun", 3, 2, 10, 11, 50, "both"),
    _gun("Assault rifle", 3, 3, 10, 14, 150, "both"),
    _gun("Machine gun", 4, 5, 20, 16, 300, "full"),
)
