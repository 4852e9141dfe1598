"""Shadowrun 2, with Richard Bukowski's per-bullet rules for automatic fire."""

from typing import Any

from autofire.core.document import Document
from autofire.games.sr2.rules.notation import NOTATION as NOTATION
from autofire.games.sr2.rules.phase import Phase
from autofire.games.sr2.rules.resolution import resolve as resolve

RECORD: type = Phase


def odds_of(document: Document) -> dict[str, Any]:
    # Imported here, so that starting the page does not wait for it.
    from autofire.games.sr2.rules.odds.result import odds_as_json

    return odds_as_json(document)
