"""The gun, the shooter, and the two tables."""

from autofire.core.document import value_at
from autofire.games.aom.play.board import AomState
from autofire.games.aom.rules.tables import OUR_BONUSES, OUR_MULTIPLES, BonusTable
from autofire.play.fields import is_borrowed, move_to_set
from autofire.views import html as h
from autofire.views.controls import Groups, bare, control, disclosure, field_at, notes, within
from autofire.views.html import Html, Node
from autofire.views.parts import gun_chip

_DISCLOSURES: dict[str, tuple[str, Groups]] = {
    "weapon": (
        "More about the gun",
        {"": within("weapon", "name magazine loaded mechanism range damage_type")},
    ),
    "shooter": ("Wounds and the scene", {"": ("shooter.wound", "scene_modifier")}),
    "rules": ("House rules", {"": within("rules", "die_cost reload_ap limit_risk")}),
}
_OURS = {
    "rules.bonus_table": BonusTable("").write(OUR_BONUSES),
    "rules.hits_table": "1, 2, 3 and so on",
}


def chip(state: AomState) -> Node:
    action = state.result.action
    damage = "" if action.weapon.damage is None else f"{action.weapon.damage:g}"
    return gun_chip(
        state, damage, f"value {action.shooter.value:g} · Recoil {action.weapon.recoil}"
    )


def form(state: AomState) -> Node:
    paths = (*within("shooter", "value modifier"), *within("weapon", "recoil burst ap damage"))
    return (
        h.div(cls="fields")[[control(state, path) for path in paths]],
        [disclosure(state, key, *contents) for key, contents in _DISCLOSURES.items()],
        _tables(state),
    )


def _start_or_reset(state: AomState, path: str) -> Html:
    if value_at(state.document, path) is not None:
        return h.button(cls="quiet", data_do=move_to_set({path: ""}))["Go back to ours"]
    rows = [f"{shots}:{bonus}" for shots, bonus in OUR_BONUSES]
    ours = ";".join(rows if "bonus" in path else map(str, OUR_MULTIPLES[:19]))
    return h.button(cls="quiet", data_do=move_to_set({path: ours}))["Copy ours in, to edit"]


def _tables(state: AomState) -> Html:
    rules = state.result.action.rules
    own = sum(table is not None for table in (rules.bonus_table, rules.hits_table))
    summary = ("Ours, marked †", "One is yours; ours is marked †", "Yours")[own]
    contents = (
        h.p(cls="wide fine")[
            "If you own the rules, type the real tables over ours. ",
            "These came with the attack, and are not saved."
            if any(is_borrowed(state, it) for it in _OURS)
            else "They are saved.",
        ],
        [
            h.div(id=f"{path}.field", cls="field wide")[
                h.label(for_=path)[field_at(state, path).label],
                bare(state, path, None, ours),
                _start_or_reset(state, path),
                notes(state, path)
                or h.small(cls="hint")[field_at(state, path).hint, f" Ours: {ours}."],
            ]
            for path, ours in _OURS.items()
        ],
    )
    return disclosure(state, "tables", "Tables", {"": tuple(_OURS)}, summary, contents)
