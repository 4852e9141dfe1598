"""One attack's dice: those it will roll, and those it has."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from autofire.games.sr2.play.allocation import die_to_teach
from autofire.games.sr2.play.board import (
    Sr2State,
    dice_on_rungs,
    die_id,
    in_play,
    is_typing,
    six_to_type,
    stage,
)
from autofire.games.sr2.rules.dice import Die, faces
from autofire.views import dice as drawn
from autofire.views import html as h
from autofire.views.html import Html, Node, classes
from autofire.views.icons import icon

# On a phone. In a full tray, dice that can hit nothing stack; in a crowded one, all equal dice do.
_ONE_ROW = 7
_MOST_LAID_OUT = 28


def dice_by_id(state: Sr2State, attack: int) -> dict[str, Die]:
    return {die_id(attack, die): die for die in state.result.volleys[attack].dice}


@lru_cache(maxsize=256)
def _origin(shown: Die) -> tuple[str, str, str]:
    """Return a die's kind, its caption, and what is said of it."""
    whole = shown.value + 6 * shown.part
    if shown.part:
        return "split", f"of {whole}", f"Die {shown.value}, split from {whole}"
    if len(rolled := faces(whole)) == 1:
        return "", "", f"Die {whole}"
    caption = "+".join(map(str, rolled)) if len(rolled) < 4 else f"6×{whole // 6}+{whole % 6}"
    return "exploded", caption, f"Die {whole}"


def die(
    state: Sr2State, attack: int, shown: Die, where: str, order: int = 0, copies: int = 1
) -> Html:
    name, tns = die_id(attack, shown), state.result.volleys[attack].stretch.tns
    kind, caption, spoken = _origin(shown)
    typing = is_typing(state, attack)
    return drawn.die(
        name,
        shown.value,
        spoken=f"{spoken}, {where}",
        caption=caption,
        kind=classes(
            kind,
            useless=not tns or shown.value < tns[0],
            fresh=name in state.cue.fresh,
            beckons=state.view.teaching and name == die_to_teach(state),
            asked=typing
            and shown.value % 6 == 0
            and not shown.part
            and six_to_type(state) == shown.rolled,
        ),
        held=name == state.view.held,
        parent=die_id(attack, shown._replace(part=0)) if shown.part else None,
        order=order,
        copies=copies,
    )


def tray(state: Sr2State) -> Node:
    """Once they are placed, the dice that are left keep to one row."""
    attack, volley = state.view.active, in_play(state)
    if volley.attack.dice is None:
        return None
    missed, is_over = (
        volley.attack.missed,
        stage(state, attack) == "over" and not state.view.keypad.is_open,
    )
    typed = (icon("keys"), "typed")
    can_erase = not is_over and state.view.keypad.last.endswith(f":attack{attack}")
    return drawn.tray(
        f"tray-{attack}",
        f"Dice for {state.target_name(attack)}",
        (
            _laid_out(state, attack),
            missed > 0 and h.span(cls="tag")[h.b[missed], "missed"],
            volley.attack.typed
            and (
                h.button(cls="tag", data_do="type")[typed]
                if can_erase
                else h.span(cls="tag")[typed]
            ),
        ),
        kind=classes(crowded=len(volley.dice) > _MOST_LAID_OUT, placed=is_over),
    )


def _laid_out(state: Sr2State, attack: int) -> Iterator[Html]:
    volley = state.result.volleys[attack]
    dice, places = dice_by_id(state, attack), {*dice_on_rungs(state, attack).values()}
    names = list(dice)
    if not (is_typing(state, attack)):
        names.sort(key=lambda name: -dice[name].value)
    crowded = len(dice) > _MOST_LAID_OUT
    keeping_places = not crowded and stage(state, attack) == "place"
    is_over = stage(state, attack) == "over" and not state.view.keypad.is_open
    is_full = len(dice) - len(places) > _ONE_ROW if is_over else len(dice) > 2 * _ONE_ROW
    lowest = volley.stretch.tns[0] if volley.stretch.tns and is_full else 0
    stacks = Counter(
        dice[name].value
        for name in names
        if name not in places and (crowded or dice[name].value < lowest)
    )
    for order, name in enumerate(names):
        shown = dice[name]
        if name in places:
            if keeping_places:
                yield drawn.hollow(name, waiting=name == state.view.held)
        elif copies := stacks.get(shown.value, 1):
            where = "in the tray" if copies == 1 else f"{copies} of them in the tray"
            yield die(state, attack, shown, where, order if name in state.cue.fresh else 0, copies)
            if shown.value in stacks:
                stacks[shown.value] = 0
