"""A resolution as the plain JSON that `autofire.resolve` returns."""

from typing import Any

from autofire.games.sr2.rules.cautions import is_disaster
from autofire.games.sr2.rules.resolution import Resolution, Volley


def as_json(resolution: Resolution) -> dict[str, Any]:
    return {
        "attacks": [_volley_as_json(volley) for volley in resolution.volleys],
        "rounds_spent": sum(volley.stretch.spent for volley in resolution.volleys),
        "warnings": [warning.as_json() for warning in resolution.warnings],
    }


def _volley_as_json(volley: Volley) -> dict[str, Any]:
    stretch, outcome = volley.stretch, volley.outcome
    return {
        "tns": list(stretch.tns),
        "terms": [[term._asdict() for term in rung.terms] for rung in stretch.rungs],
        "rounds": stretch.fired,
        "wasted": stretch.wasted,
        "allocation": list(outcome.allocation) if outcome else None,
        "hits": outcome.hits if outcome else None,
        "successes": outcome.successes if outcome else None,
        "damage": str(outcome.damage) if outcome and outcome.damage else None,
        "disaster": is_disaster(volley.attack) if outcome else None,
        **_aftermath_as_json(volley),
    }


def _aftermath_as_json(volley: Volley) -> dict[str, Any]:
    threat, resisted, _, monitor = volley.aftermath
    is_known = resisted or (volley.outcome and not threat)
    knockdown = resisted and resisted.knockdown
    return {
        "resist": threat
        and {
            "damage": str(threat.damage),
            "stun": threat.stun,
            "tn": threat.tn,
            "against": threat.against,
        },
        "clean_miss": resisted and resisted.clean_miss,
        "wound": resisted and resisted.wound,
        "boxes": (resisted.boxes if resisted else 0) if is_known else None,
        "monitor": {**monitor._asdict(), "dead": monitor.is_dead(volley.attack.defence.body)}
        if is_known
        else None,
        "knockdown": knockdown and {"tn": knockdown.tn, "effect": knockdown.effect},
    }
