"""The presses that move a fight on: finish, reload, next phase and new fight."""

from typing import cast

from autofire.core.document import FORMAT, Document, differences, values_at, with_value, with_values
from autofire.core.reading import without
from autofire.core.words import counted
from autofire.play.board import clear_board
from autofire.play.fight.aftermath import board_after, fight_after, targets_after
from autofire.play.fight.characters import (
    attack_in,
    board_of,
    rounds_in,
    update_character,
)
from autofire.play.fight.sync import (
    fill_from_fight,
    keep_in_fight,
    refresh_board,
    show_or_flag_errors,
)
from autofire.play.log import is_logged, log_attack
from autofire.play.state import GameState, R, State
from autofire.play.targets import new_target
from autofire.store.characters import MOST_STOWED
from autofire.store.fight import Fight


def standing_foes(state: State, who: str) -> list[str]:
    fight, health = state.fight, state.game.fight.health
    return [foe for foe in fight.foes_of(who) if not health(fight.fighters[foe]).is_out]


def take_aim(state: State, who: str, target: str = "", marked: Document | None = None) -> State:
    """Put a new attack on the board. Left out, the target is the last one, or the next foe.

    A target who is not on the roster lives on the board alone, and stays there as `marked`.
    """
    fight, spec, board = state.fight, state.game.fight, board_of(state)
    character, standing, last = (
        fight.fighters[who],
        standing_foes(state, who),
        attack_in(state, board),
    )
    unlisted = "" if fight.find(last.get("target", "")) else last.get("target", "")
    stays = unlisted and not target and (who == state.view.shooter or not standing)
    if stays:
        theirs = marked or with_values(last, dict.fromkeys(spec.spent_by_attack))
        theirs = new_target(state, alike=True) if theirs.get("out") == "dead" else theirs
        attack = values_at(theirs, ("target", "defence", *spec.target_fields))
    else:
        target = target or min(standing, key=lambda foe: foe != character.get("aim"), default="")
        attack = {"target": fight.fighters[target]["name"] if target else ""}
    # Two who have not yet met are as far apart as the last two.
    attack |= values_at(last, spec.range_fields) | values_at(
        character.get("attack", {}), spec.shooter_attack_fields
    )
    others = {name: it for name, it in state.readable.items() if name not in spec.shooter_fields}
    document = {
        **others,
        **values_at(board, spec.scene_fields),
        "format": FORMAT,
        "attacks": [attack],
    }
    state = clear_board(state).with_view(shooter=who).with_cue(skip_write_back=True)
    filled = fill_from_fight(state, document)
    prepared = spec.prepare_attack(filled)
    # The shooter's habits outlast one attack's figures. Anything else chosen here is kept.
    chosen = {
        path: value
        for path, value in differences(filled, prepared, leaves=True)
        if path.split(".")[-1] not in spec.shooter_attack_fields
    }
    return show_or_flag_errors(keep_in_fight(state, prepared, chosen), prepared)


def pick_first_shooter(state: State) -> State:
    """Until somebody acts, the board shows the first who is standing, ready to fire."""
    fight, view = state.fight, state.view
    has_target = any(fight.find(volley.attack.target) for volley in state.result.volleys)
    is_busy = view.log_id or (state.shooter and has_target and (fight.acting or fight.turn > 1))
    if is_busy or not (len(fight.fighters) > 1 or any(map(fight.is_player, fight.fighters))):
        return state
    # A player who is alone on the roster shoots at whoever is on the board.
    health = state.game.fight.health
    able = (view.shooter, *fight.fighters) if state.shooter else fight.fighters
    who = min(able, key=lambda it: health(fight.fighters[it]).is_out)
    return take_aim(state.with_view(shooter=""), who)


def finish(state: State) -> State:
    """The dice leave the board with this press, so it cannot count twice."""
    spec, who = state.game.fight, state.view.shooter
    if not state.shooter or state.errors or not spec.is_over(state):
        why = "Finish the attack on the board first, or undo its roll."
        return state.with_cue(say=why, refused="console")
    if is_logged(state):
        return take_aim(state, who).with_cue(say="Another tab finished that.", refused="console")
    if not spec.rounds_spent(state):
        return take_aim(state, who)
    fight = fight_after(state)
    hurt = [
        f"{character['name']}: {now}."
        for other, character in fight.fighters.items()
        if (now := spec.health(character).words) != spec.health(state.fight.fighters[other])[0]
    ]
    name, left = state.shooter["name"], rounds_in(fight.fighters[who])
    rounds = "" if left is None else f"{name} has {counted(left, 'round')} left."
    said = " ".join(filter(None, (spec.setbacks(state), *hurt[:3])))
    marked = attack_in(state, {"attacks": targets_after(state)})
    finished = take_aim(log_attack(state).with_fight(fight), who, marked=marked)
    finished = finished.offer_undo(f"{name}’s attack")
    unseen = rounds or ("" if said else "Recorded.")
    return finished.with_cue(say=said, say_unseen=unseen, reveal="top", focus="primary")


def finish_pending_attack(state: State) -> State:
    """Finish an attack that has dice on the board. The cue says if that was refused."""
    if not state.view.log_id:
        return state
    if state.shooter:
        return finish(state)
    is_whole = state.game.fight.is_over(state)
    return clear_board(log_attack(state)).with_cue(step="attack") if is_whole else state


def reload(state: State) -> State:
    """The rounds that have been fired come out of the old magazine."""
    if not state.shooter:
        reloaded = show_or_flag_errors(state, with_value(state.document, "weapon.loaded", None))
    elif (state := finish_pending_attack(state)).cue.refused:
        return state
    else:
        character = update_character(state.game, state.shooter, {"weapon.loaded": None})
        reloaded = refresh_board(
            state.with_fight(state.fight.with_fighter(state.view.shooter, character))
        )
    return reloaded.offer_undo("reload").with_cue(say="Reloaded.")


def _reset_for_turn(state: State, character: Document, *also: str) -> Document:
    passing = (*state.game.fight.reset_each_turn, "acted", "turn", *also)
    return update_character(state.game, character, dict.fromkeys(passing))


def next_phase(state: State) -> State:
    """End the turn, and the conditions that run out with it."""
    from autofire.play.fight.conditions import apply_ruling, without_conditions

    if state.shooter and (state := finish_pending_attack(state)).cue.refused:
        return state
    fight = state.fight._replace(turn=state.fight.turn + 1, acting="")
    for who, character in fight.fighters.items():
        lasting = without_conditions(
            character, lambda it: 0 < it.get("until", 0) <= state.fight.turn
        )
        fight = fight.with_fighter(who, _reset_for_turn(state, lasting))
        # With no order of ours, nobody's go has a start. What falls due then does so now.
        if not fight.has_order:
            fight = apply_ruling(
                state.game, fight, who, state.game.fight.turns().on_go(fight.fighters[who])
            )
    state = state.with_fight(fight).with_view(panel="")
    if state.shooter:
        state = take_aim(state, state.view.shooter)
        state = show_or_flag_errors(state, without(state.game.record, state.document, ["roll"]))
    turn = turn_word(state)
    said = f"{turn.capitalize()} {fight.turn}."
    return state.offer_undo(state.cue.step or f"next {turn}").with_cue(say=said, reveal="top")


def next_turn(state: GameState[R]) -> GameState[R]:
    """Finish the attack and begin the next turn, in one press. It needs no roster."""
    if state.shooter:
        finished = finish(state)
        return cast(GameState[R], finished if finished.cue.refused else next_phase(finished))
    spec, (document, gone) = state.game.fight, board_after(state)
    said = (spec.setbacks(state), f"Next {spec.turn_word}: wounds are kept.", gone)
    turned = state.game.show(clear_board(log_attack(state)), document)
    return turned.offer_undo(f"next {spec.turn_word}").with_cue(
        say=" ".join(filter(None, said)), focus="primary", reveal="top"
    )


def new_fight(state: State, everyone: str = "") -> State:
    """The game master's side leaves. The players stay, with their wounds, and reload."""
    if state.game.fight.is_over(state) and not state.errors:
        state = finish_pending_attack(state)
    if state.fight.fighters:
        from autofire.play.fight.report import log_ending  # a one-off attack never needs it

        state = log_ending(state)
    fight, game = state.fight, state.game
    reloaded = ("weapon.loaded", "stowed", *(f"guns.{at}.loaded" for at in range(MOST_STOWED)))
    recovered = (*reloaded, "due", "aim", "shooter.modifier")
    staying = {
        who: _reset_for_turn(state, character, *recovered, *game.fight.recovered(character))
        for who, character in fight.fighters.items()
        if fight.is_player(who) and not everyone
    }
    scene = without(game.record, fight.scene, ["scene"])
    staying = {who: with_value(it, "conditions", _injuries(it)) for who, it in staying.items()}
    state = state.with_fight(Fight(scene=scene, fighters=staying, ordered=fight.ordered))
    board = without(game.record, board_of(state), ["scene"])
    document = {**board, "format": FORMAT, "game": game.name, "attacks": game.opening["attacks"]}
    if not fight.fighters:
        marks = range(len(state.result.volleys))
        hurt = {f"attacks.{at}.{path}": None for at in marks for path in game.fight.wound_fields}
        attacks = with_values(board_of(state), hurt).get("attacks", [])
        document = {**document, "attacks": attacks}
    state = pick_first_shooter(
        show_or_flag_errors(clear_board(state).with_view(shooter=""), document)
    )
    kept = "The players keep their wounds." if staying else ""
    return state.offer_undo("new fight").with_cue(say=f"New fight. {kept}".strip(), reveal="top")


def turn_word(state: State) -> str:
    return "turn" if state.fight.has_order else state.game.fight.turn_word


def _injuries(character: Document) -> list[Document] | None:
    """Return the conditions that outlast a fight."""
    conditions = character.get("conditions", ())
    return [it for it in conditions if it.get("kind") in ("limb", "stabilised")] or None
