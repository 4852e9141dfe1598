"""Rolling initiative, for a turn or for those who join it late."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from autofire.core import limits
from autofire.core.document import Document, with_value
from autofire.core.fields import Field, Halves, Whole
from autofire.core.problems import Unreadable
from autofire.core.reading import entry_at, is_blank
from autofire.core.terms import working
from autofire.play.fight.conditions import apply_ruling
from autofire.play.fight.contract import Ruling
from autofire.play.fight.order import has_goes, is_under_way, to_come, turn_of
from autofire.play.log import log_note
from autofire.play.state import State
from autofire.store.fight import Fight


def typed_figures(state: State) -> tuple[dict[str, float], dict[str, str]]:
    """Return what the table has typed for the coming turn, and its mistakes, by control."""
    figures, mistakes = {}, {}
    for name, raw in state.view.choices.items():
        if name.startswith(("score.", "allowance.")) and not is_blank(raw):
            field = Halves("") if name.startswith("score.") else _allowance_field(state)
            try:
                figures[name] = field.read(raw)
            except Unreadable as error:
                mistakes[name] = str(error)
    return figures, mistakes


def _allowance_field(state: State) -> Field[Any]:
    path = state.game.fight.turns().allowance_field
    return entry_at(state.game.record, path).field or Whole("")


def roll_initiative(state: State, who: Sequence[str], typed: Mapping[str, float] = {}) -> State:
    """Give some fighters their scores, and log them. What is `typed` stands in for a roll."""
    game, turns, fight, said = state.game, state.game.fight.turns(), state.fight, {}
    now = turn_of(fight.fighters.get(fight.acting, {})).get("score")
    for one in who:
        character = fight.fighters[one]
        given = typed.get(f"score.{one}")
        terms = turns.initiative(character, state.roller) if given is None else [(given, "typed")]
        score = rolled = max(-limits.NUMBER, min(limits.NUMBER, sum(value for value, _ in terms)))
        # A latecomer has missed the goes that were counted down before now.
        while turns.countdown and now is not None and score > now:
            score -= turns.countdown
        values: Document = {
            "turn.initiative": rolled,
            "turn.score": None if turns.countdown and score <= 0 else score,
        }
        if (allowance := typed.get(f"allowance.{one}")) is not None:
            values[turns.allowance_field] = allowance
        fight = apply_ruling(game, fight, one, Ruling(values=values))
        said[one] = f"{character['name']} ({working([it for it in terms if it[0]])})"
    if not turns.tie:
        fight = _break_ties(state, fight)
    state = state.with_fight(fight)
    # A foe's score can be their figure itself, so players see only their place in the order.
    order = (one for one in dict.fromkeys((*to_come(state), *who)) if one in said)
    seen = (said[one] if fight.is_player(one) else fight.fighters[one]["name"] for one in order)
    return log_note(
        state,
        f"Initiative: {'; '.join(said.values())}.",
        f"Initiative, in order: {'; '.join(seen)}.",
    )


def _break_ties(state: State, fight: Fight) -> Fight:
    scores = Counter(turn_of(it).get("score") for it in fight.fighters.values())
    for who, character in fight.fighters.items():
        turn = turn_of(character)
        if "score" in turn and scores[turn["score"]] > 1 and "chance" not in turn:
            chance = sum(6**place * state.roller(6) for place in range(3))
            fight = fight.with_fighter(who, with_value(character, "turn.chance", chance))
    return fight


def roll_latecomers(state: State) -> State:
    fighters = state.fight.fighters.items()
    late = [who for who, it in fighters if "initiative" not in turn_of(it) and has_goes(state, it)]
    return roll_initiative(state, late) if late and is_under_way(state.fight) else state
