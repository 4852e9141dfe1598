"""The presses that move a fight on: finish, reload, next phase and new fight."""

from typing import Any

from autofire.core.document import FORMAT, Document, with_value
from autofire.core.reading import without
from autofire.core.words import counted
from autofire.play.board import cleared_desk
from autofire.play.contract import Values
from autofire.play.fight.characters import (
    after_firing,
    attack_in,
    board_of,
    changed,
    rounds_in,
    target_on,
    values_at,
    with_values,
)
from autofire.play.fight.sync import dressed, redressed, shown
from autofire.play.log import is_logged, logged
from autofire.play.state import State
from autofire.store.fight import Fight, pair


def standing_foes(state: State[Any], who: str) -> list[str]:
    fight, condition = state.fight, state.game.fighting.condition
    return [foe for foe in fight.foes_of(who) if not condition(fight.fighters[foe]).is_out]


def taking_aim(
    state: State[Any], who: str, target: str = "", marks: Values | None = None
) -> State[Any]:
    """Put a new attack on the board. Left out, the target is the last one, or the next foe.

    A target who is not on the roster lives on the board alone, and keeps their `marks` there.
    """
    fight, rules, board = state.fight, state.game.fighting, board_of(state)
    sheet, standing, last = fight.fighters[who], standing_foes(state, who), attack_in(state, board)
    stranger = "" if fight.named(last.get("target", "")) else last.get("target", "")
    stays = stranger and not target and (who == state.view.shooter or not standing)
    if stays:
        theirs = with_values(target_on(state), marks or {})
        attack = {**theirs["attack"], "target": stranger, "defence": theirs["defence"]}
    else:
        target = target or min(standing, key=lambda foe: foe != sheet.get("aim"), default="")
        attack = {"target": fight.fighters[target]["name"] if target else ""}
    # Two who have not yet met are as far apart as the last two.
    attack |= values_at(last, rules.pair) | values_at(sheet.get("attack", {}), rules.habits)
    others = {name: it for name, it in state.readable.items() if name not in rules.own}
    document = {**others, **values_at(board, rules.scene), "format": FORMAT, "attacks": [attack]}
    state = cleared_desk(state).viewing(shooter=who).cued(dressed=True)
    return shown(state, rules.aimed(dressed(state, document), sheet))


def seated(state: State[Any]) -> State[Any]:
    """Until somebody has been tapped, the board shows the first of the roster, ready to fire."""
    fighters, view = state.fight.fighters, state.view
    has_target = any(state.fight.named(volley.attack.target) for volley in state.result.volleys)
    is_busy = view.ticket or (state.shooter and view.choosing != "shooter" and has_target)
    if is_busy or not (len(fighters) > 1 or any(map(state.fight.is_player, fighters))):
        return state
    who = view.shooter if state.shooter else next(iter(fighters))
    state = state.viewing(shooter="")
    # A player who is alone on the roster shoots at whoever is on the board.
    return taking_aim(state, who).viewing(choosing="shooter" if len(fighters) > 1 else "")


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
