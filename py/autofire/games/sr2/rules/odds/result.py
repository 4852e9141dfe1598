"""The odds of a document, as the plain JSON that `autofire.odds` returns."""

from typing import Any

from autofire.core.document import Document
from autofire.core.reading import by_key, without
from autofire.games.sr2.rules.ladder import Stretch
from autofire.games.sr2.rules.odds.attack import Odds, attack_odds, hit_chances, rung_chances
from autofire.games.sr2.rules.phase import Defence, Phase
from autofire.games.sr2.rules.resolution import resolve_phase

_NOT_GIVEN = Defence()


def odds_as_json(document: Document) -> dict[str, Any]:
    """Raises InputError."""
    phase, volleys, warnings = resolve_phase(without(Phase, document, ["roll"]))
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
    defence = stretch.attack.defence
    defended = (defended or defence != _NOT_GIVEN) and not defence.is_withheld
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
