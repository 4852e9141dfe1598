"""The Shadowrun board: which die sits where, and what is left to do."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from autofire.core.attributes import Values
from autofire.core.document import Key, with_values
from autofire.core.rolls import Ask
from autofire.games.sr2.rules.dice import Die
from autofire.games.sr2.rules.ladder import most_in_full_auto
from autofire.games.sr2.rules.resolution import Resolution, Volley
from autofire.play.board import show
from autofire.play.state import GameState

if TYPE_CHECKING:
    from autofire.games.sr2.rules.advice import Burst, Split
    from autofire.games.sr2.rules.odds.attack import Odds

Sr2State = GameState[Resolution]

# What the forecast finds.
BURST_ADVICE: "Key[Burst | None]" = Key("burst")
SPLIT_ADVICE: "Key[Split | None]" = Key("split")


def odds_at(attack: int) -> "Key[Odds]":
    return Key(f"target-{attack}")


def curve_at(curve: str, attack: int) -> "Key[list[Odds]]":
    return Key(f"{curve}-{attack}")


@lru_cache(maxsize=4096)
def die_id(attack: int, die: Die) -> str:
    return f"die-{attack}-{die.rolled}-{die.part}"


def socket_id(attack: int, rung: int) -> str:
    return f"socket-{attack}-{rung}"


@lru_cache(maxsize=4096)
def attack_of(die: str) -> int:
    return int(die.split("-")[1])


def dice_by_id(state: Sr2State, attack: int) -> dict[str, Die]:
    return {die_id(attack, die): die for die in state.result.volleys[attack].dice}


def in_tray(state: Sr2State) -> dict[str, int]:
    """Return the value of each die of the attack in play that is on no rung, by its id."""
    dice = dice_by_id(state, state.view.active)
    return {name: die.value for name, die in dice.items() if name not in state.view.places}


def dice_on_rungs(state: Sr2State, attack: int) -> dict[int, str]:
    """Return the id of the die on each rung that has one."""
    return {rung: die for die, rung in state.view.places.items() if attack_of(die) == attack}


def in_play(state: Sr2State) -> Volley:
    return state.result.volleys[state.view.active]


def asks_at(state: Sr2State, attack: int) -> list[Ask]:
    return [it for it in state.shown.asks if it.attack == attack]


def stage(state: Sr2State, attack: int | None = None) -> Literal["roll", "place", "over"]:
    """Return how far the shooter is with an attack, by default the one in play."""
    asks = asks_at(state, state.view.active if attack is None else attack)
    stages = [it.stage for it in asks if not it.is_optional]
    return "roll" if "attack" in stages else "place" if "place" in stages else "over"


def is_typing(state: Sr2State, attack: int) -> bool:
    """Say whether the keypad is open for an attack's own dice."""
    keypad = state.view.keypad
    return keypad.is_open and keypad.batch.endswith(f":attack{attack}")


def six_to_type(state: Sr2State) -> int | None:
    """Return the place in the roll of the 6 that is to be rolled again, where that can matter."""
    asks = asks_at(state, state.view.active)
    return next((it.adds_to for it in asks if it.stage == "attack"), None)


def on_show(before: Sr2State, state: Sr2State) -> Sr2State:
    """Choose the die on each rung, and explain a burst that is added short."""
    places: dict[str, int] = {}
    for index, volley in enumerate(state.result.volleys):
        places.update(_choose_dice(index, volley, state.view.places))
    phase, shown, was = state.result.phase, state.with_view(places=places), before.result
    is_added = before.shown.attack == state.shown.attack and len(was.volleys) < len(phase.attacks)
    if not (
        is_added and phase.weapon.is_gun and was.volleys[-1].outcome and phase.mode == "full-auto"
    ):
        return shown
    if phase.weapon.always_fires or phase.weapon.rounds == state.result.rounds_spent():
        return shown
    spent, most = phase.fired_before + was.rounds_spent(), most_in_full_auto(phase.weapon)
    return shown.with_cue(say=f"{spent} of this phase’s {most} rounds are fired.")


def with_attack(state: Sr2State, attack: int, **fields: object) -> Sr2State:
    """Change the roll that serves an attack."""
    lead = state.result.phase.lead_of(attack)
    return with_typed(state, {f"attacks.{lead}.{name}": it for name, it in fields.items()})


def with_typed(state: Sr2State, values: Values) -> Sr2State:
    """Set some fields, as a document spells them."""
    return show(state, with_values(state.document, values)).with_view(held="")


def _choose_dice(at: int, volley: Volley, before: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    """Choose a die for each placed value, leaving where they are the dice that already fit."""
    wanted = {rung: value for rung, value in enumerate(volley.placed) if value is not None}
    free: dict[int, list[str]] = {}
    for die in reversed(volley.dice) if wanted else ():
        name = die_id(at, die)
        if wanted.get(before.get(name, -1)) == die.value:
            del wanted[before[name]]
            yield name, before[name]
        else:
            free.setdefault(die.value, []).append(name)
    for rung, value in wanted.items():
        yield free[value].pop(), rung
