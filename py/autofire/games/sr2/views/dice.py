"""One attack's dice: those it will roll, and those it has."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from autofire.games.sr2.play import board
from autofire.games.sr2.play.allocation import lesson, next_to_pick
from autofire.games.sr2.play.board import Sr2State, die_id, in_play, is_typing, stage
from autofire.games.sr2.rules.dice import Die, faces, is_unfinished
from autofire.views import html as h
from autofire.views.parts import face, icon

# On a phone. In a full tray, dice that can hit nothing stack; in a crowded one, all equal dice do.
_ONE_ROW = 7
_MOST_LAID_OUT = 28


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


def die(state: Sr2State, shown: Die, where: str, order: int = 0, copies: int = 1) -> h.Html:
    """Draw a die that can be moved. It is `order`-th in a ripple."""
    attack, tns = state.view.active, in_play(state).stretch.tns
    name = die_id(attack, shown)
    may_be_asked = is_unfinished(shown.value) and not shown.part and is_typing(state, attack)
    kind = h.classes(
        _origin(shown)[0],
        useless=not tns or shown.value < tns[0],
        fresh=name in state.cue.fresh,
        beckons=state.view.teaching and lesson(state) == 2 and name == next_to_pick(state),
        asked=may_be_asked and board.six_to_type(state) == shown.rolled,
    )
    return _die(attack, shown, where, kind, name == state.view.held, order, copies)


@lru_cache(maxsize=512)
def _die(at: int, shown: Die, where: str, kind: str, held: bool, order: int, copies: int) -> h.Html:
    name, (_, caption, spoken) = die_id(at, shown), _origin(shown)
    return h.button(
        id=name,
        cls=h.classes("die", kind),
        data_die=True,
        data_drag=True,
        data_value=shown.value,
        data_do=f"pick {name}",
        data_parent=die_id(at, shown._replace(part=0)) if shown.part else None,
        data_copies=f"×{copies}" if copies > 1 else None,
        style=f"--order:{order}" if order else None,
        aria_label=f"{spoken}, {where}",
        aria_pressed=h.aria(held),
    )[face(shown.value, caption, spoken=False)]


def tray(state: Sr2State) -> h.Node:
    attack, volley = state.view.active, in_play(state)
    if volley.attack.dice is None:
        return None
    is_over = stage(state) == "over" and not state.view.keypad.is_open
    can_erase = not is_over and state.view.keypad.last.endswith(f":attack{attack}")
    tag = h.button(cls="tag", data_do="type") if can_erase else h.span(cls="tag")
    contents = (
        _laid_out(state, is_over),
        volley.attack.missed > 0 and h.span(cls="tag")[h.b[volley.attack.missed], "missed"],
        volley.attack.typed and tag[icon("keys"), "typed"],
    )
    kind = h.classes(crowded=len(volley.dice) > _MOST_LAID_OUT, placed=is_over)
    spoken = f"Dice for {state.target_name(attack)}"
    group = h.div(id=f"tray-{attack}", cls=f"tray {kind}", role="group", aria_label=spoken)
    return group(data_drop="take-back", data_arrows=True)[contents]


def _hollow(name: str, *, waiting: bool) -> h.Html:
    """Draw the place that a die has left, so that its neighbours stay under the finger."""
    if waiting:
        button = h.button(id=f"{name}-home", cls="hollow waiting", data_do="take-back")
        return button(aria_label="Take it back")[None]
    return h.span(id=f"{name}-hollow", cls="hollow")[None]


def _laid_out(state: Sr2State, is_over: bool) -> Iterator[h.Html]:
    """Yield the dice in the tray. Once the placing is over, they keep to one row."""
    attack, tns = state.view.active, in_play(state).stretch.tns
    dice, places = board.dice_by_id(state, attack), state.view.places
    loose = [die.value for name, die in dice.items() if name not in places]
    names = list(dice) if is_typing(state, attack) else sorted(dice, key=lambda it: -dice[it].value)
    crowded = len(dice) > _MOST_LAID_OUT
    keeping_places = not crowded and stage(state) == "place"
    is_full = len(loose) > _ONE_ROW if is_over else len(dice) > 2 * _ONE_ROW
    lowest = tns[0] if tns and is_full else 0
    stacks = Counter(value for value in loose if crowded or value < lowest)
    for order, name in enumerate(names):
        shown = dice[name]
        if name in places:
            if keeping_places:
                yield _hollow(name, waiting=name == state.view.held)
        elif copies := stacks.get(shown.value, 1):
            where = "in the tray" if copies == 1 else f"{copies} of them in the tray"
            yield die(state, shown, where, order if name in state.cue.fresh else 0, copies)
            if shown.value in stacks:
                stacks[shown.value] = 0
