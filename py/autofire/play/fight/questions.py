"""Rolls that fighters owe outside an attack: saves, checks, and damage from anything else."""

from collections.abc import Mapping

from autofire.core.document import Document, with_value
from autofire.core.fields import Name
from autofire.core.problems import Unreadable
from autofire.core.reading import is_blank
from autofire.core.words import listed
from autofire.play.fight.characters import cap
from autofire.play.fight.conditions import apply_ruling, zones_in
from autofire.play.fight.contract import Ruling
from autofire.play.fight.order import has_goes, next_question
from autofire.play.fight.sync import refresh_board
from autofire.play.fight.turns import finish_pending_attack
from autofire.play.log import log_note
from autofire.play.state import State


def answer(state: State, which: str) -> tuple[State, list[str]]:
    """Settle the next question: by an answer's number, or with "roll", "other" or "skip".

    Also return those whose go it has ended.
    """
    if not (asked := next_question(state)):
        return state, []
    fight, ask = state.fight, state.game.fight.turns().ask
    results, seen, ended = [], [], []
    for who in asked[0]:
        character = fight.fighters[who]
        note, *rest = character["due"]
        question, ruling = ask(character, note, fight.scene), Ruling()
        if which == "roll" and question.roll:
            ruling = question.roll(state.roller)
        elif which == "other" and question.other_roll:
            ruling = question.other_roll[1](state.roller)
        elif which.isdigit() and int(which) < len(question.answers):
            ruling = question.answers[int(which)][1]
        fight = fight.with_fighter(who, with_value(character, "due", rest or None))
        fight = apply_ruling(state.game, fight, who, ruling)
        if not has_goes(state, fight.fighters[who]):
            fight = fight.with_fighter(who, with_value(fight.fighters[who], "due", None))
        results += [(character["name"], ruling.said)] if ruling.said else []
        told = ruling.said if fight.is_player(who) else ruling.seen or ruling.said
        seen += [f"{character['name']} {told}."] if told else []
        ended += [who] if ruling.ends_go else []
    state = refresh_board(state.with_fight(fight))
    said = " ".join(f"{name} {what}." for name, what in results)
    state = log_note(state, said, " ".join(seen)) if said else state
    say = _in_brief(results) if len(results) > 1 else said
    return state.offer_undo("answer").with_cue(say=say, focus="primary"), ended


def _in_brief(results: list[tuple[str, str]]) -> str:
    """Several rolls' working would fill the screen, and is in the log."""
    names: dict[str, list[str]] = {}
    for name, said in results:
        names.setdefault(said.rsplit(" (", 1)[0].rstrip("."), []).append(name)
    return " ".join(
        f"{'Each of ' if len(who) > 1 else ''}{listed(who)} {what}." for what, who in names.items()
    )


def _ask(state: State, notes: Mapping[str, Document], step: str) -> State:
    if (state := finish_pending_attack(state)).cue.refused:
        return state.with_cue(refused="dialog")
    fight = state.fight
    for who, note in notes.items():
        fight = apply_ruling(state.game, fight, who, Ruling(due=[note]))
    return (
        state.with_fight(fight)
        .with_view(panel="", drawer="")
        .with_cue(step=step, say="", focus="primary")
    )


def enter_zone(state: State, who: str, *firers: str) -> State:
    """Send a fighter into a zone. Where several guns cover it, their rounds are pooled."""
    zones = [zone for firer, zone in zones_in(state).items() if firer in firers]
    if not zones or who not in state.fight.fighters:
        return state
    pooled = cap(int(sum(zone.get("amount", 0) for zone in zones)))
    return _ask(state, {who: {**zones[0], "amount": pooled}}, "entering a zone")


def damage_for(state: State) -> tuple[dict[str, str], dict[str, str]]:
    """Return each ticked fighter's damage as typed, and the mistakes, by control."""
    choices, field = state.view.choices, state.game.fight.turns().damage
    figures, mistakes = {}, {}
    for who in (who for who in state.fight.fighters if choices.get(f"victim.{who}")):
        name = "damage" if is_blank(choices.get(f"damage.{who}")) else f"damage.{who}"
        try:
            if is_blank(choices.get(name)):
                raise Unreadable(f"Give the damage. {field.hint}")
            figures[who] = Name("").read(str(field.write(field.read(choices[name]))))
        except Unreadable as error:
            mistakes[name] = str(error)
    return figures, mistakes


def deal_damage(state: State) -> State:
    figures, mistakes = damage_for(state)
    if mistakes or not figures:
        name = f"view.{next(iter(mistakes), 'damage')}"
        why = next(iter(mistakes.values()), "Tick who is hit.")
        return state.with_cue(say=why, refused=name, focus=name, reveal=name)
    options = state.game.fight.turns().damage_options
    option = str(state.view.choices.get("damage-option") or next(iter(options), ""))
    notes = {who: {"kind": "damage", "figure": it, "option": option} for who, it in figures.items()}
    asked = _ask(state, notes, "damage")
    return asked if asked.cue.refused else asked.with_view(choices={})
