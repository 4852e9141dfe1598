"""Names for targets."""

from typing import Any

from autofire.play.state import State


def name_of(state: State[Any], attack: int) -> str:
    return state.result.volleys[attack].attack.target or f"Target {attack + 1}"
