"""The presses that move a fight on: finish, reload, next phase and new fight."""

from typing import Any

from autofire.core.document import FORMAT, Document, with_value
from autofire.core.reading import without
from autofire.core.words import counted
from autofire.play.board import cleared_desk
from autofire.play.fight.aiming import seated, taking_aim
from autofire.play.fight.characters import (
    after_firing,
    board_of,
    changed,
    rounds_in,
    target_on,
    values_at,
    with_values,
)
from autofire.play.fight.sync import redressed, shown
from autofire.play.log import is_logged, logged
from autofire.play.state import State
from autofire.store.fight import Fight, pair


def _after_attack(state: State[Any]) -> Fight:
    """Return the fight as the attack on the board will leave it."""
    fight, game, who = state.fight, state.game, state.view.shooter
    sheet = {**after_firing(state, state.shooter), "acted": True}
    fight = fight.with_sheet(who, changed(game, sheet, game.fighting.carried(state)))
    for at, attack in enumerate(board_of(state).get("attacks", ())):
        if target := fight.named(attack.get("target", "")):
            theirs = fight.fighters[target]
            marked = changed(game, theirs, game.fighting.marks(state, at, theirs))
            fight = fight.with_sheet(target, marked)
            fight = fight.with_sheet(who, {**fight.fighters[who], "aim": target})
            between = {pair(who, target): values_at(attack, game.fighting.pair)}
            fight = fight._replace(ranges={**fight.ranges, **between})
    return fight


def finish(state: State[Any]) -> State[Any]:
    """The dice leave the board with this press, so it cannot count twice."""
    rules, who = state.game.fighting, state.view.shooter
    if not state.shooter or state.errors or not rules.is_over(state):
        why = "Finish the attack on the board first, or undo its roll."
        return state.cued(say=why, refused="console")
    if is_logged(state):
        return taking_aim(state, who).cued(say="Another tab finished that.", refused="console")
    if not rules.spent(state):
        return taking_aim(state, who)
    fight = _after_attack(state)
    hurt = [
        f"{sheet['name']}: {now}."
        for other, sheet in fight.fighters.items()
        if (now := rules.condition(sheet).words) != rules.condition(state.fight.fighters[other])[0]
    ]
    name, left = state.shooter["name"], rounds_in(fight.fighters[who])
    said = [*hurt[:3], *([] if left is None else [f"{name} has {counted(left, 'round')} left."])]
    marks = rules.marks(state, state.view.active, target_on(state)) if state.result.volleys else {}
    finished = taking_aim(logged(state).with_fight(fight), who, marks=marks)
    finished = finished.viewing(choosing="shooter" if len(fight.fighters) > 1 else "")
    finished = finished.undoable(f"{name}’s attack")
    return finished.cued(say=" ".join(said) or "Recorded.", reveal="top", focus="primary")


def settled(state: State[Any]) -> State[Any]:
    """Finish an attack that has dice on the board. The cue says if that was refused."""
    if not state.view.ticket:
        return state
    if state.shooter:
        return finish(state)
    is_whole = state.game.fighting.is_over(state)
    return cleared_desk(logged(state)).cued(step="attack") if is_whole else state


def reload(state: State[Any]) -> State[Any]:
    """The rounds that have been fired come out of the old magazine."""
    if not state.shooter:
        reloaded = shown(state, with_value(state.document, "weapon.loaded", None))
    elif (state := settled(state)).cue.refused:
        return state
    else:
        sheet = changed(state.game, state.shooter, {"weapon.loaded": None})
        reloaded = redressed(state.with_fight(state.fight.with_sheet(state.view.shooter, sheet)))
    return reloaded.undoable("reload").cued(say="Reloaded.")


def _rested(state: State[Any], sheet: Document, *also: str) -> Document:
    passing = (*state.game.fighting.passing, "acted", *also)
    return changed(state.game, sheet, dict.fromkeys(passing))


def next_phase(state: State[Any]) -> State[Any]:
    if state.shooter and (state := settled(state)).cue.refused:
        return state
    fight = state.fight
    fighters = {who: _rested(state, sheet) for who, sheet in fight.fighters.items()}
    state = state.with_fight(fight._replace(turn=fight.turn + 1, fighters=fighters))
    state = taking_aim(state, state.view.shooter) if state.shooter else state
    turn = state.game.fighting.turn
    choosing = "shooter" * (len(fighters) > 1)
    said = f"{turn.capitalize()} {fight.turn + 1}.{' Tap who shoots.' * bool(choosing)}"
    return state.viewing(choosing=choosing).undoable(f"next {turn}").cued(say=said, reveal="top")


def new_fight(state: State[Any], everyone: str = "") -> State[Any]:
    """The game master's side leaves. The players stay, with their wounds, and reload."""
    if state.game.fighting.is_over(state) and not state.errors:
        state = settled(state)
    fight, game = state.fight, state.game
    recovered = ("weapon.loaded", "stowed", "aim", "shooter.modifier", *game.fighting.recovered)
    staying = {
        who: _rested(state, sheet, *recovered, *["out"] * (sheet.get("out") == "stunned"))
        for who, sheet in fight.fighters.items()
        if fight.is_player(who) and not everyone
    }
    scene = without(game.record, fight.scene, ["scene"])
    state = state.with_fight(Fight(scene=scene, fighters=staying))
    board = without(game.record, board_of(state), ["scene"])
    document = {**board, "format": FORMAT, "game": game.name, "attacks": game.opening["attacks"]}
    if not fight.fighters:
        marks = range(len(state.result.volleys))
        hurt = {f"attacks.{at}.{path}": None for at in marks for path in game.fighting.hurt}
        attacks = with_values(board_of(state), hurt).get("attacks", [])
        document = {**document, "attacks": attacks}
    state = seated(shown(cleared_desk(state).viewing(shooter=""), document))
    kept = "The players keep their wounds." if staying else ""
    return state.undoable("new fight").cued(say=f"New fight. {kept}".strip(), reveal="top")
