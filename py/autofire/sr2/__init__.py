"""Shadowrun 2, with Richard Bukowski's per-bullet rules for automatic fire."""

from typing import Any

from autofire.core.document import Document
from autofire.sr2.resolution import as_json, resolve_phase


def resolve(document: Document) -> dict[str, Any]:
    return as_json(resolve_phase(document))
