"""One attack's dice: those it will roll, and those it has."""

from collections import Counter
from collections.abc import Iterator

from autofire.core.words import counted
from autofire.games.sr2.play.board import Sr2State, die_id, stage
from autofire.games.sr2.play.rolls import dice_to_type, six_to_type
from autofire.games.sr2.rules.dice import Die, faces
from autofire.games.sr2.rules.outcome import die_to_roll_again
from autofire.views import dice as drawn
from autofire.views import html as h
from autofire.views.controls import notes, stepper
from autofire.views.html import Html, Node, classes
from autofire.views.icons import icon
from autofire.views.parts import working_button

# Two rows on a phone. Past that, dice that can hit nothing stack; far past it, all equal dice do.
_MOST_UNSTACKED = 14
_MOST_LAID_OUT = 28
_MOST_BLANKS = 24


def dice_by_id(state: Sr2State, attack: int) -> dict[str, Die]:
    return {die_id(attack, die): die for die in state.result.volleys[attack].dice}


def die(
    state: Sr2State, attack: int, shown: Die, where: str, order: int = 0, copies: int = 1
) -> Html:
    name, volley = die_id(attack, shown), state.result.volleys[attack]
    whole = shown.value + 6 * shown.part
    rolled = faces(whole)
    if shown.part:
        caption, origin = f"of {whole}", f", split from {whole}"
    elif len(rolled) > 1:
        caption = "+".join(map(str, rolled)) if len(rolled) < 4 else f"6×{whole // 6}+{whole % 6}"
        origin = ""
    else:
        caption = origin = ""
    typing = state.view.keypad == "dice" and attack == state.view.active
    return drawn.die(
        name,
        shown.value,
        spoken=f"Die {shown.value}{origin}, {where}",
        caption=caption,
        kind=classes(
            exploded=len(rolled) > 1 and not shown.part,
            split=shown.part,
            useless=not volley.stretch.tns or shown.value < volley.stretch.tns[0],
            fresh=name in state.cue.fresh,
            asked=typing
            and whole % 6 == 0
            and not shown.part
            and _die_to_reroll(state) == shown.rolled,
        ),
        held=name == state.view.held,
        parent=die_id(attack, shown._replace(part=0)) if shown.part else None,
        order=order,
        copies=copies,
    )


def _die_to_reroll(state: Sr2State) -> int | None:
    return None if dice_to_type(state) else six_to_type(state)


def tray(state: Sr2State, attack: int) -> Html:
    volley = state.result.volleys[attack]
    missed = volley.attack.missed
    unfinished = die_to_roll_again(state.result.phase, volley.stretch, volley.attack.dice or ())
    return drawn.tray(
        f"tray-{attack}",
        f"Dice for {state.target_name(attack)}",
        (
            _laid_out(state, attack),
            missed > 0 and h.span(cls="tag")[h.b[missed], "missed"],
            (volley.attack.typed or unfinished is not None)
            and h.button(cls="tag", data_do=f"type {attack}")[
                icon("keys"), "typed" if volley.attack.typed else "finish"
            ],
        ),
        crowded=len(volley.dice) > _MOST_LAID_OUT,
    )


def _laid_out(state: Sr2State, attack: int) -> Iterator[Html]:
    volley = state.result.volleys[attack]
    dice, places = dice_by_id(state, attack), state.view.places
    names = list(dice)
    if not (state.view.keypad == "dice" and attack == state.view.active):
        names.sort(key=lambda name: -dice[name].value)
    crowded = len(dice) > _MOST_LAID_OUT
    keeping_places = not crowded and stage(state, attack) == "place"
    lowest = volley.stretch.tns[0] if volley.stretch.tns and len(dice) > _MOST_UNSTACKED else 0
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


def dice_to_come(state: Sr2State, attack: int) -> Node:
    """Before the roll: how many dice it takes, and its share of the Combat Pool."""
    phase, path, name = state.result.phase, f"attacks.{attack}.pool", state.target_name(attack)
    skill, pool, left = phase.shooter.skill, phase.attacks[attack].pool, phase.pool_left
    blanks = [h.i(cls="blank")] * skill + [h.i(cls="blank pool")] * pool
    return (
        h.div(cls="row to-come")[
            h.div[
                h.p(data_outcome=True)[
                    h.b[counted(skill + pool, "die", "dice")], h.span(cls="unseen")[", not rolled"]
                ],
                h.small[
                    f"{skill} skill + {pool} pool", left is not None and f" · {max(0, left)} left"
                ],
            ],
            stepper(state, path, f"Pool dice at {name}", "pool"),
            working_button(name, attack),
        ],
        h.div(cls="row blanks")[
            h.span(aria_hidden="true")[blanks[:_MOST_BLANKS]],
            len(phase.attacks) > 1
            and h.button(
                cls="quiet", data_do=f"remove-target {attack}", aria_label=f"Remove {name}"
            )[icon("close"), "Remove"],
        ],
        notes(state, path),
    )
