"""What a Shadowrun fight keeps: boxes, recoil and the Combat Pool."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from autofire.core import limits
from autofire.core.document import Document, with_value, with_values
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.core.words import counted
from autofire.games.sr2.play.board import Sr2State, stage, usual_bullets
from autofire.games.sr2.rules.karma import karma_for
from autofire.games.sr2.rules.ladder import BURST, identity, most_in_full_auto
from autofire.games.sr2.rules.modifiers import goes_by_metres
from autofire.games.sr2.rules.phase import Phase, Weapon
from autofire.games.sr2.rules.resistance import BOXES, TRACK, Monitor, level_at
from autofire.play.contract import FightSpec, Health, Values
from autofire.play.fight.characters import cap
from autofire.store.characters import OUT

if TYPE_CHECKING:
    from autofire.play.fight.contract import Turns

_TRACKS = {"defence.physical": "shooter.wound", "defence.stun": "shooter.stun"}


def _guns() -> Sequence[Document]:
    from autofire.games.sr2.rules.guns import GUNS  # most visits never open the list

    return [gun.weapon for gun in GUNS]


def _turns() -> "Turns[Sr2State]":
    from autofire.games.sr2.play.turns import TURNS

    return TURNS


def _health(character: Document) -> Health:
    defence = character.get("defence", {})
    monitor = Monitor(defence.get("physical", 0), defence.get("stun", 0))
    physical, stun = (level_at(boxes) for boxes in monitor)
    words = " ".join(filter(None, (physical, stun and f"Stun {stun}")))
    words = words and f"{words} +{monitor.penalty}"
    if max(monitor) >= TRACK:
        words = "dead" if monitor.is_dead(defence.get("body", 0)) else "down"
    elif character.get("out"):
        words = f"{words} {OUT[character['out']].label.lower()}".strip()
    pool = None if defence.get("threat") else defence.get("combat_pool")
    more = (
        counted(monitor.physical, "box", "boxes") if monitor.physical else "",
        f"pool {max(0, pool - defence.get('pool_spent', 0))} of {pool}" if pool else "",
    )
    is_out = max(monitor) >= TRACK or "out" in character
    return Health(words, max(monitor) / TRACK, is_out, " · ".join(filter(None, more)))


def awaits_wound(state: Sr2State, attack: int) -> bool:
    """A hit on somebody in the fight must be resisted, or there is no wound to record."""
    volley = state.result.volleys[attack]
    unresisted = bool(volley.aftermath.threat) and not volley.aftermath.resisted
    return unresisted and bool(state.shooter and state.fight.find(volley.attack.target))


def _is_over(state: Sr2State) -> bool:
    attacks = range(len(state.result.volleys))
    return all(stage(state, at) == "over" and not awaits_wound(state, at) for at in attacks)


def _spent(state: Sr2State) -> int:
    return sum(volley.stretch.spent for volley in state.result.volleys)


def _target_after(state: Sr2State, attack: int, character: Document) -> Values:
    volley = state.result.volleys[attack]
    if not volley.aftermath.threat:
        return {}
    pool = character.get("defence", {}).get("pool_spent", 0) + volley.attack.defence.pool
    karma = character.get("defence", {}).get("karma_spent", 0) + karma_for(volley.attack.defence)
    physical, stun = volley.aftermath.after
    return {
        "defence.physical": cap(physical),
        "defence.stun": stun,
        "defence.pool_spent": cap(pool),
        "defence.karma_spent": cap(karma),
    }


def _shooter_after(state: Sr2State) -> Values:
    phase = state.result.phase
    fired = [
        volley
        for volley in state.result.volleys
        if volley.stretch.fired and not volley.stretch.is_shared
    ]
    fired_at = [volley.attack.target for volley in fired]
    # Each name once, and the latest last: the gun is still pointing there.
    targets = {identity(name): name for name in reversed((*phase.earlier_targets, *fired_at))}
    pool = phase.shooter.pool_spent + sum(it.attack.pool for it in fired)
    return {
        "fired_before": min(limits.ROUNDS, fired_this_phase(state)),
        "earlier_targets": [*targets.values()][: limits.ATTACKS][::-1],
        "shooter.pool_spent": cap(pool),
        "shooter.karma_spent": cap(phase.shooter.karma_spent + sum(map(karma_for, phase.attacks))),
    }


def fired_this_phase(state: Sr2State) -> int:
    return state.result.phase.fired_before + _spent(state)


def _can_go_on(state: Sr2State) -> bool:
    phase, fired = state.result.phase, fired_this_phase(state)
    if phase.mode == "full-auto":
        return fired + BURST <= most_in_full_auto(phase.weapon)
    return phase.mode != "single-shot" and fired < 2 * phase.attacks[-1].bullets


def _derive(path: str, value: Any) -> Values:
    """The boxes give the wound's modifier, and a wound chosen by name fills its boxes."""
    if path in _TRACKS:
        return {_TRACKS[path]: level_at(value or 0) or None}
    if path == "shooter.pool_spent" and value:
        return {"acted": True}
    return {boxes: BOXES[value] for boxes, wound in _TRACKS.items() if wound == path}


def _adjust_board(document: Document, character: Document) -> Document:
    """Refresh the pool as its owner acts. Their character changes when the attack is finished."""
    if not goes_by_metres(read(Weapon, character.get("weapon"), Report())):
        attacks = range(len(document.get("attacks", ())))
        document = with_values(document, {f"attacks.{at}.metres": None for at in attacks})
    return document if character.get("acted") else with_value(document, "shooter.pool_spent", None)


def _prepare_attack(document: Document) -> Document:
    phase = read(Phase, document, Report())
    attack, (given,) = phase.attacks[0], document["attacks"]
    bullets, gap = attack.bullets or usual_bullets(phase), 0
    if phase.mode == "full-auto" and phase.earlier_targets:
        gap = int(identity(phase.earlier_targets[-1]) != identity(attack.target))
        room = most_in_full_auto(phase.weapon) - phase.fired_before
        room -= 0 if phase.weapon.smart else gap * phase.clump
        bullets = min(bullets, max(BURST, room))
    pool = max(0, attack.pool + min(0, phase.pool_left or 0))
    return {**document, "attacks": [{**given, "bullets": bullets, "pool": pool, "gap": gap}]}


def _redirect_fire(state: Sr2State, document: Document) -> Document:
    """A later burst made do with what the first had left. Alone, it is as long as the first."""
    first = state.result.phase.attacks[0]
    burst = {"attacks.0.bullets": first.bullets, "attacks.0.pool": first.pool}
    return with_values(document, burst) if len(document["attacks"]) == 1 else document


FIGHT: FightSpec[Sr2State] = FightSpec(
    shooter_fields=("shooter", "weapon", "mode", "fired_before", "earlier_targets"),
    scene_fields=("visibility", "scene_modifier", "rules"),
    shooter_attack_fields=("bullets", "pool"),
    target_fields=("cover", "movement"),
    range_fields=("range", "metres"),
    per_attack_defence=("pool",),
    per_attack_fields=("aim", "called_shot", "caught"),
    board_fields=("gap", "modifier"),
    turn_word="phase",
    mirrored={
        f"shooter.{name}": f"defence.{name}"
        for name in ("combat_pool", "pool_spent", "threat", "karma", "karma_spent")
    },
    wound_fields=("defence.physical", "defence.stun", "defence.pool_spent", "defence.karma_spent"),
    reset_each_turn=("fired_before", "earlier_targets"),
    guns=_guns,
    turns=_turns,
    skill_field="shooter.skill",
    health=_health,
    is_over=_is_over,
    rounds_spent=_spent,
    target_after=_target_after,
    recovered=lambda _: ("defence.pool_spent", "defence.karma_spent"),
    shooter_after=_shooter_after,
    can_go_on=_can_go_on,
    derive=_derive,
    adjust_board=_adjust_board,
    prepare_attack=_prepare_attack,
    redirect_fire=_redirect_fire,
)
