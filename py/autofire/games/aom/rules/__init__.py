"""Age of Magic: semi-automatic, burst and spray fire."""

from typing import Any

from autofire.core.document import Document
from autofire.games.aom.rules.action import Action
from autofire.games.aom.rules.notation import NOTATION as NOTATION
from autofire.games.aom.rules.resolution import as_json, resolve_action

RECORD: type = Action


def resolve(document: Document) -> dict[str, Any]:
    return as_json(resolve_action(document))


def odds_of(document: Document) -> dict[str, Any]:
    # Imported here, so that starting the page does not wait for it.
    from autofire.games.aom.rules.odds import odds_as_json

    return odds_as_json(document)
