"""The odds of a document, as the plain JSON that `autofire.odds` returns."""

from functools import cache
from typing import Any

from autofire.core import typed
from autofire.core.document import Document
from autofire.core.reading import Entry, by_key, entries
from autofire.sr2.ladder import Stretch
from autofire.sr2.odds.attack import Odds, attack_odds, hit_chances, rung_chances
from autofire.sr2.phase import Defence, Phase
from autofire.sr2.resolution import resolve_phase

_NOT_GIVEN = Defence()


def odds_as_json(document: Document) -> dict[str, Any]:
    """Raises InputError."""
    phase, volleys, warnings = resolve_phase(_unrolled(Phase, document))
    as_typed = by_key(document)["attacks"] if volleys else ()
    return {
        "attacks": [
            _attack(phase, volley.stretch, _gives_a_defence(raw))
            for volley, raw in zip(volleys, as_typed, strict=True)
        ],
        "rounds_spent": sum(volley.stretch.spent for volley in volleys),
        "warnings": [warning.as_json() for warning in warnings],
    }


def _gives_a_defence(attack: object) -> bool:
    # Once it is read, a defence of all noughts looks like none.
    return isinstance(attack, dict) and isinstance(by_key(attack).get("defence"), dict)


def _attack(phase: Phase, stretch: Stretch, defended: bool) -> dict[str, Any]:
    defended = defended or stretch.attack.defence != _NOT_GIVEN
    if defended or phase.splits_dice:
        odds = attack_odds(phase, stretch)
    else:
        odds = Odds(rung_chances(phase, stretch), {}, 0.0, False)
    return {
        "dice": phase.dice_for(stretch.attack),
        "tns": list(stretch.tns),
        "rungs": odds.rungs,
        "any_hit": odds.any_hit,
        "hits": hit_chances(stretch, odds.rungs),
        "wounds": {wound or "none": it for wound, it in odds.wounds.items()} if defended else None,
        "expected_boxes": odds.expected_boxes if defended else None,
        "estimated": odds.estimated,
        "error": odds.error,
    }


def _unrolled(record: type, raw: Any) -> Any:
    """Return a document as typed, less its rolls, so that not even a bad one is read."""
    if not isinstance(raw, dict):
        return raw
    kept = dict(raw)
    for key, value in raw.items():
        if not (described := _entries_by_slug(record).get(typed.slug(str(key)))):
            continue
        if described.lasts == "roll":
            del kept[key]
        elif described.record and described.most and isinstance(value, list | tuple):
            kept[key] = [_unrolled(described.record, item) for item in value]
        elif described.record:
            kept[key] = _unrolled(described.record, value)
    return kept


@cache
def _entries_by_slug(record: type) -> dict[str, Entry]:
    return by_key(entries(record))
