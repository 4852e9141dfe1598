"""Who acts when. These functions read a fight and change nothing."""

from collections.abc import Callable

from autofire.core.document import Document, value_at
from autofire.play.fight.contract import Question
from autofire.play.state import State
from autofire.store.fight import Fight


def turn_of(character: Document) -> Document:
    turn: Document = character.get("turn", {})
    return turn


def is_under_way(fight: Fight) -> bool:
    """Say whether this turn's initiative has been rolled."""
    return any("initiative" in turn_of(it) for it in fight.fighters.values())


def is_decided(state: State) -> bool:
    """Say whether the fight has two sides, and one of them has nobody standing."""
    fighters, health = state.fight.fighters.values(), state.game.fight.health
    sides = {bool(it.get("player")) for it in fighters}
    return len(sides) > 1 and sides != {
        bool(it.get("player")) for it in fighters if not health(it).is_out
    }


def has_goes(state: State, character: Document) -> bool:
    """Those who are out of the fight are skipped, unless they have a save to make."""
    spec = state.game.fight
    return not spec.health(character).is_out or bool(spec.turns().on_go(character).due)


def in_order(state: State) -> list[str]:
    """Return everyone: whose go it is, those to come, those who are done, and the fallen."""
    fight, tie = state.fight, state.game.fight.turns().tie

    def place(who: str) -> tuple[float, ...]:
        character = fight.fighters[who]
        turn = turn_of(character)
        if not fight.has_order:
            return state.game.fight.health(character).is_out, fight.is_player(who)
        return (
            who != fight.acting,
            state.game.fight.health(character).is_out,
            "score" not in turn,
            *_rank(character, tie),
        )

    return sorted(fight.fighters, key=place)


def _rank(character: Document, tie: Callable[[Document], float] | None) -> tuple[float, ...]:
    turn = turn_of(character)
    score: float = turn.get("score") or turn.get("initiative", 0)
    if not tie:
        return -score, -turn.get("chance", 0)
    return -score, -tie(character), not character.get("player")


def to_come(state: State) -> list[str]:
    """Return those who have a go left in this turn. Any who wait come last."""
    fighters, tie = state.fight.fighters, state.game.fight.turns().tie
    left = [who for who, it in fighters.items() if "score" in turn_of(it) and has_goes(state, it)]
    return sorted(
        left, key=lambda who: ("waiting" in turn_of(fighters[who]), _rank(fighters[who], tie))
    )


def can_wait(state: State) -> bool:
    """The last to go has nobody to wait for."""
    fight = state.fight
    others = (fight.fighters[who] for who in to_come(state) if who != fight.acting)
    return fight.has_order and any("waiting" not in turn_of(it) for it in others)


def actions_left(state: State, character: Document) -> int | None:
    turns = state.game.fight.turns()
    most = turns.allowance(character)
    return None if most is None else most - (value_at(character, turns.used_field) or 0)


def next_question(state: State) -> tuple[list[str], Question] | None:
    """Return the first question that is due, and who is to answer it. Offers come last."""
    fight, ask = state.fight, state.game.fight.turns().ask
    firsts = {who: it["due"][0] for who, it in fight.fighters.items() if it.get("due")}
    asked = {who: ask(fight.fighters[who], note, fight.scene) for who, note in firsts.items()}
    if not (who := min(asked, key=lambda who: asked[who].is_offer, default="")):
        return None
    alike = [it for it in asked if firsts[it] == firsts[who] and asked[it].roll]
    return (asked[who].is_offer and alike) or [who], asked[who]
