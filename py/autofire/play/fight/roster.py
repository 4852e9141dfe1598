"""Who is on the roster, and aiming at them."""

from autofire.core import limits
from autofire.core.document import Document, values_at, with_value
from autofire.core.names import free_name
from autofire.core.rolls import rolls_in
from autofire.core.words import listed
from autofire.play.board import clear_board
from autofire.play.fight.characters import as_new, board_of, merge_characters, shooter_on, target_on
from autofire.play.fight.sync import refresh_board, show_or_flag_errors
from autofire.play.fight.turns import (
    finish_pending_attack,
    pick_first_shooter,
    standing_foes,
    take_aim,
)
from autofire.play.state import State
from autofire.play.targets import new_target
from autofire.store.ids import new_id
from autofire.store.records import MOST_FIGHTERS


def make_fighter(state: State, known: Document) -> Document:
    """Return a whole character, unhurt. What is not `known` is as in the game's opening attack."""
    game = state.game
    usual = game.begin(state.without_attack(), game.opening)
    plain = merge_characters(game, shooter_on(usual), target_on(usual))
    if "weapon" in known:
        plain = values_at(plain, ("defence",))
    elif "defence" in known:
        plain = {**plain, "defence": {}}
    return as_new(game, merge_characters(game, known, plain))


def join_fight(state: State, character: Document, count: int = 1) -> State:
    """Several are numbered, and each has a character of their own."""
    fight, name = state.fight, character["name"]
    if len(fight.fighters) + count > MOST_FIGHTERS:
        return state.with_cue(say=f"The limit is {MOST_FIGHTERS} in a fight.", refused="dialog")
    if not fight.fighters:
        fight = fight._replace(scene=values_at(board_of(state), state.game.fight.scene_fields))
    if count > 1 and not name[-1].isdigit():
        name = f"{name[:70]} {2 if fight.find(name) else 1}"
    names = []
    for _ in range(count):
        names.append(free_name(name, (it["name"] for it in fight.fighters.values())))
        fight = fight.with_fighter(new_id(), {**character, "name": names[-1]})
    joined, said = state.with_fight(fight), f"{listed(names)} joined the fight."
    if state.fight.acting:
        from autofire.play.fight.initiative import roll_latecomers

        joined = roll_latecomers(joined)
        turns = ((it, joined.fight.fighters[fight.find(it)].get("turn", {})) for it in names)
        if late := [it for it, turn in turns if "score" not in turn]:
            said += f" The count is past {listed(late)}, until the next turn."
    # Or a one-off attack that is over would stand in the way of the fight's first.
    if len(fight.fighters) > 1 and not (state.shooter or state.errors):
        joined = finish_pending_attack(joined)
    added = pick_first_shooter(refresh_board(joined)).offer_undo(f"adding {listed(names)}")
    return added.with_cue(say=said)


def leave_fight(state: State, who: str) -> State:
    name = state.fight.fighters[who]["name"]
    gone = state.with_fight(state.fight.without(who))
    if who == state.view.shooter:
        gone = show_or_flag_errors(clear_board(gone).with_view(shooter=""), state.game.opening)
    return (
        pick_first_shooter(gone)
        .offer_undo(f"removing {name}")
        .with_cue(say=f"{name} left the fight.")
    )


def targets_of(state: State) -> list[str]:
    """Return the fighter that each attack on the board names, or ""."""
    return [state.fight.find(volley.attack.target) for volley in state.result.volleys]


def tap(state: State, who: str) -> State:
    """Aim at a fighter, or under area fire add them. An attack that is over is recorded first."""
    if who not in state.fight.fighters or not state.shooter:
        return state
    if who == state.view.shooter:
        return state.with_cue(
            say=f"{state.shooter['name']} is the one shooting.", refused="console"
        )
    volleys, active, targets = state.result.volleys, state.view.active, targets_of(state)
    if who in targets and not (state.view.log_id and state.game.fight.is_over(state)):
        return state.with_view(active=targets.index(who), keypad="")
    is_area = state.game.fight.is_area_fire(state) and who not in targets and not state.errors
    if is_area and len(volleys) < limits.ATTACKS:
        return _name_target(state.game.add_target(state, new_target(state)), len(volleys), who)
    if len(volleys) > 1 and not any(rolls_in(volleys[active].attack)):
        return _name_target(state, active, who)
    if (state := finish_pending_attack(state)).cue.refused:
        return state
    aiming = take_aim(state, state.view.shooter, who)
    return aiming.with_cue(say="", reveal=state.game.fight.scroll_to(aiming), focus="")


def add_target(state: State, alike: str = "") -> State:
    """Add a target: a plain one, one `alike` to the last, or in a fight the next foe standing."""
    named = targets_of(state)
    foes = standing_foes(state, state.view.shooter) if state.shooter else []
    added = state.game.add_target(state, new_target(state, alike=bool(alike)))
    if not (foe := next((foe for foe in foes if foe not in named), "")):
        return added
    return _name_target(added, len(named), foe)


def _name_target(state: State, attack: int, who: str) -> State:
    name = state.fight.fighters[who]["name"]
    return refresh_board(
        show_or_flag_errors(state, with_value(state.document, f"attacks.{attack}.target", name))
    )


def unlisted_target(state: State) -> Document:
    """Return the character of a lone target who is not on the roster, if the board has one."""
    is_lone = state.shooter and targets_of(state) == [""]
    return {**target_on(state), "name": state.target_name(0)} if is_lone else {}


def new_unlisted_target(state: State, alike: str = "") -> State:
    """Put another in the place of a lone target who is not on the roster."""
    if not unlisted_target(state):
        return state
    target = new_target(state, alike=bool(alike))
    if (state := finish_pending_attack(state)).cue.refused:
        return state
    return take_aim(state, state.view.shooter, marked=target).offer_undo("new target")
