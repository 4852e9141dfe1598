"""Cyberpunk 2020, with the additional rules for recoil, automatic fire and grace under fire."""

from typing import Any

from autofire.core.document import Document
from autofire.games.cp2020.rules.action import Action
from autofire.games.cp2020.rules.notation import NOTATION as NOTATION
from autofire.games.cp2020.rules.resolution import as_json, resolve_action

RECORD: type = Action


def resolve(document: Document) -> dict[str, Any]:
    return as_json(resolve_action(document))


def odds_of(document: Document) -> dict[str, Any]:
    # Imported here, so that starting the page does not wait for it.
    from autofire.games.cp2020.rules.odds import odds_as_json

    return odds_as_json(document)
