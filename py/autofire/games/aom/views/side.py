"""The side column: the form for the gun, the shooter and the two tables, and the odds."""

from collections.abc import Iterator

from autofire.core.document import value_at
from autofire.core.words import counted
from autofire.games.aom.play.board import BEST_RISK, AomState
from autofire.games.aom.rules.tables import OUR_BONUSES, OUR_MULTIPLES, BonusTable
from autofire.play.fields import is_borrowed, move_to_set
from autofire.play.forecast import alternatives_for, is_current
from autofire.views import html as h
from autofire.views.controls import bare, disclosure, field_at, fields, notes, within
from autofire.views.odds import advice, alternatives
from autofire.views.parts import quiet

_GUN = within("weapon", "name magazine loaded mechanism range damage_type")
_SHOOTER = "shooter.wound", "scene_modifier"
_RULES = within("rules", "die_cost reload_ap limit_risk")
_OURS = {
    "rules.bonus_table": BonusTable("").write(OUR_BONUSES),
    "rules.hits_table": "1, 2, 3 and so on",
}


def chip(state: AomState) -> tuple[str, str]:
    action = state.result.action
    damage = "" if action.weapon.damage is None else f"{action.weapon.damage:g}"
    return damage, f"value {action.shooter.value:g} · Recoil {action.weapon.recoil}"


def form(state: AomState) -> h.Node:
    paths = (*within("shooter", "value modifier"), *within("weapon", "recoil burst ap damage"))
    return (
        fields(state, {"": paths}),
        disclosure(state, "weapon", "More about the gun", {"": _GUN}),
        disclosure(state, "shooter", "Wounds and the scene", {"": _SHOOTER}),
        disclosure(state, "rules", "House rules", {"": _RULES}),
        _tables(state),
    )


def _start_or_reset(state: AomState, path: str) -> h.Html:
    if value_at(state.document, path) is not None:
        return quiet("Go back to ours", move_to_set({path: ""}))
    rows = [f"{shots}:{bonus}" for shots, bonus in OUR_BONUSES]
    ours = ";".join(rows if "bonus" in path else map(str, OUR_MULTIPLES[:19]))
    return quiet("Copy ours in, to edit", move_to_set({path: ours}))


def _table(state: AomState, path: str) -> h.Html:
    field, ours = field_at(state, path), _OURS[path]
    return h.div(id=f"{path}.field", cls="field wide")[
        h.label(for_=path)[field.label],
        bare(state, path, None, ours),
        _start_or_reset(state, path),
        notes(state, path) or h.small(cls="hint")[field.hint, f" Ours: {ours}."],
    ]


def _tables(state: AomState) -> h.Html:
    summaries = "Yours", "One is yours; ours is marked †", "Ours, marked †"
    is_lent = any(is_borrowed(state, it) for it in _OURS)
    kept = "These came with the attack, and are not saved." if is_lent else "They are saved."
    lead = h.p(cls="wide fine")["If you own the rules, type the real tables over ours. ", kept]
    contents = lead, [_table(state, path) for path in _OURS]
    summary = summaries[state.result.action.rules.stand_ins]
    return disclosure(state, "tables", "Tables", {"": tuple(_OURS)}, summary, contents)


def odds(state: AomState) -> Iterator[h.Node]:
    """Draw the hits of each mode, and advise how many dice to risk."""
    rules = state.result.action.rules
    if ways := alternatives_for(state):
        yield alternatives(ways)
        yield rules.stand_ins > 0 and h.fine["These use our stand-in tables."]
    if is_current(state) and (best := state.forecast.get(BEST_RISK)):
        risk, hits = best
        limit = ", within a third of the basic value" if rules.limit_risk else ""
        text = f"Risk {counted(risk, 'die', 'dice')}: {hits:.1f} hits."
        fields = {f"attacks.{state.view.active}.risk": risk}
        yield advice(state, text, f"the most hits on average{limit}", fields)
