"""The odds of a document, as the plain JSON that `autofire.odds` returns."""

from typing import Any

from autofire.core.document import Document
from autofire.core.problems import InputError
from autofire.core.reading import by_key, without
from autofire.games import ONLY_GUNS
from autofire.games.sr2.rules.ladder import Stretch
from autofire.games.sr2.rules.odds import plain, run_to_end
from autofire.games.sr2.rules.odds.attack import Odds, hit_chances, weigh
from autofire.games.sr2.rules.phase import Defence, Phase
from autofire.games.sr2.rules.resolution import resolve_phase


def odds_as_json(document: Document) -> dict[str, Any]:
    """Return what `autofire.odds` gives for a document. Raises InputError."""
    phase, volleys, warnings = result = resolve_phase(without(Phase, document, ["roll"]))
    if not phase.weapon.is_gun:
        raise InputError([ONLY_GUNS])
    as_typed = zip(volleys, by_key(document)["attacks"] if volleys else (), strict=True)
    return {
        "attacks": [_attack_as_json(phase, volley.stretch, raw) for volley, raw in as_typed],
        "rounds_spent": result.rounds_spent(),
        "warnings": [warning.as_json() for warning in warnings],
    }


def _attack_as_json(phase: Phase, stretch: Stretch, raw: object) -> dict[str, Any]:
    defence, dice = stretch.attack.defence, phase.dice_for(stretch.attack)
    # Once it is read, a defence of all noughts looks like none.
    is_given = isinstance(raw, dict) and isinstance(by_key(raw).get("defence"), dict)
    defended = (is_given or defence != Defence()) and not defence.is_withheld
    if defended or phase.splits_dice:
        odds = run_to_end(weigh(phase, stretch))
    else:
        odds = Odds(plain.at_least(stretch.tns, dice), {}, 0.0, False)
    return {
        "dice": dice,
        "tns": list(stretch.tns),
        "rungs": odds.rungs,
        "any_hit": odds.any_hit,
        "hits": hit_chances(stretch, odds.rungs),
        "wounds": {wound or "none": it for wound, it in odds.wounds.items()} if defended else None,
        "expected_boxes": odds.expected_boxes if defended else None,
        "estimated": odds.estimated,
        "error": odds.error,
    }
