"""What an attack leaves behind: on the roster's characters, or else on the board itself."""

from autofire.core import parsing
from autofire.core.document import Document, value_at, values_at, with_values
from autofire.core.words import listed
from autofire.play.fight.characters import board_of, cap, shooter_after
from autofire.play.links import clean_document
from autofire.play.state import State
from autofire.play.targets import new_target, without_targets
from autofire.store.fight import Fight, pair_key


def fight_after(state: State) -> Fight:
    """Return the fight as the attack on the board will leave it."""
    from autofire.play.fight.conditions import apply_ruling  # a one-off attack never needs it

    fight, game, who, turns = state.fight, state.game, state.view.shooter, state.game.fight.turns()
    used = cap((value_at(state.shooter, turns.used_field) or 0) + turns.attack_cost(state))
    fired = {**shooter_after(state), "acted": True, turns.used_field: used}
    fight = apply_ruling(game, fight, who, turns.on_shooter(state)._replace(values=fired))
    for at, attack in enumerate(board_of(state).get("attacks", ())):
        if target := fight.find(attack.get("target", "")):
            theirs = fight.fighters[target]
            ruling = turns.on_target(state, at, theirs)
            values = {**game.fight.target_after(state, at, theirs), **ruling.values}
            fight = apply_ruling(game, fight, target, ruling._replace(values=values))
            fight = fight.with_fighter(who, {**fight.fighters[who], "aim": target})
            # A known range stays as it was given: the board may have this gun's reading of it.
            between = {pair_key(who, target): values_at(attack, game.fight.range_fields)}
            fight = fight._replace(ranges={**between, **fight.ranges})
    return fight


def targets_after(state: State) -> list[Document]:
    """Return each attack, unrolled, as all the attacks on its target leave them.

    One may have a character's `out`, which is no field of a document.
    """
    spec, attacks = state.game.fight, board_of(state).get("attacks", [])
    names = [parsing.plain(it.get("target", "")) or at for at, it in enumerate(attacks)]
    marked: dict[object, Document] = {}
    for at, name in enumerate(names):
        theirs = marked.get(name) or with_values(attacks[at], dict.fromkeys(spec.spent_by_attack))
        marked[name] = with_values(theirs, spec.target_after(state, at, theirs))
    return [marked[name] for name in names]


def board_after(state: State) -> tuple[Document, str]:
    """Return the next turn's document where there is no roster, and a word on who has left it.

    Each target stays once. The fallen go, and the last to fall is followed by another alike.
    """
    spec, targets = state.game.fight, targets_after(state)
    fired = shooter_after(state) if spec.rounds_spent(state) else {}
    board = with_values(board_of(state), {**fired, **dict.fromkeys(spec.reset_each_turn)})
    out = (at for at, it in enumerate(targets) if spec.health(it).is_out)
    fallen = [at for at in out if targets[at].get("out") != "stunned"]  # those may come round
    again = {at for at, it in enumerate(targets) if any(it is other for other in targets[:at])}
    board["attacks"] = [with_values(it, {"out": None}) for it in targets]
    board = without_targets(state, board, {*fallen, *again})
    names = [state.target_name(at) for at in fallen if at not in again]
    said = f"{listed(names)} {'are' if names[1:] else 'is'} out." if names else ""
    if fallen and not board["attacks"]:
        board["attacks"] = [new_target(state, alike=True)]
        said += " Another like them steps up."
    board = spec.redirect_fire(state, board) if fallen else board
    return clean_document(state.game, spec.adjust_board(board, {}))[0], said
