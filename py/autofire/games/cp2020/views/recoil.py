"""BOD Minimum against the shooter's BOD, and what falling short costs."""

from collections.abc import Iterator

from autofire.core.rolls import is_rolled
from autofire.core.terms import signed, working
from autofire.core.words import counted, sentence
from autofire.games.cp2020.play.board import CpState, is_gauge_open
from autofire.games.cp2020.rules.options import GRIPS
from autofire.games.cp2020.rules.recoil import ANYONE_CAN_FIRE, Minimum, Recoil
from autofire.views import html as h
from autofire.views.parts import disclosure_button, icon


def _bar(recoil: Recoil, minimum: Minimum) -> h.Html:
    """Draw a minimum: solid up to a line at the shooter's BOD, and hatched for D-fac."""
    bod = recoil.bod.value
    scale = max(bod, recoil.grips["one-hand"].value, 1)
    held, short = min(bod, minimum.value) / scale, max(0, minimum.value - bod) / scale
    return h.span(cls="gauge-bar", style=f"--mark:{bod / scale:.3f}", aria_hidden="true")[
        h.span(cls="part base", style=f"width:{held:.1%}"),
        h.span(cls="part recoil" if minimum.d_fac else "part further", style=f"width:{short:.1%}"),
    ]


def gauge(state: CpState) -> h.Html:
    """Draw a bar for each grip, which a tap takes."""
    recoil = state.result.recoil
    bars = [
        h.button(data_do=f"grip {it.grip}", aria_pressed=h.aria(it is recoil.minimum))[
            h.span[GRIPS[it.grip].label],
            _bar(recoil, it),
            h.b[it.value],
            h.small(cls=h.classes(wrong=it.d_fac))[f"D-fac {it.d_fac}" if it.d_fac else "fine"],
        ]
        for it in recoil.grips.values()
    ]
    opened = is_gauge_open(state)
    need = f"needs BOD {recoil.minimum.value}" if recoil.d_fac else "no penalty"
    summary = f"{GRIPS[recoil.minimum.grip].label}: {need}"
    said = "" if recoil.d_fac else " ".join(remarks(recoil))  # a penalty is on the board
    note = h.small[f"{sentence(recoil.bod.name)} is {recoil.bod.value}. {said}"]
    group = h.div(cls="gauge", role="group", aria_label="The BOD that each grip needs")
    button = disclosure_button("grip", "Grip", summary, opened, move="gauge")
    return h.section(id="gauge", cls="disclosure")[button, opened and group[bars, note]]


def remarks(recoil: Recoil) -> Iterator[str]:
    if recoil.d_fac:
        rate = f"fires at most {counted(recoil.rate, 'round')}"
        slow = "fires every other round" if recoil.every_other_round else rate
        cause = f"Too much recoil (D-fac {recoil.d_fac})"
        yield f"{cause}: WA {signed(recoil.wa_penalty)}, and the gun {slow}."
    elif recoil.rof_bonus:
        yield "With 2 BOD to spare, it fires at ROF 2."
    elif recoil.minimum.value > recoil.bod.value:
        yield f"A minimum of {ANYONE_CAN_FIRE} or less penalises nobody."


def feat(recoil: Recoil) -> str:
    roll = recoil.feat
    if not roll:
        return ""
    if roll.passed is None:
        return f"Strength Feat against {roll.difficulty}: {float(roll.chance):.0%} to hold it."
    hurt = f"{counted(recoil.arm_damage or 0, 'point')} to the firing arm"
    dropped = ", and the gun is dropped" if recoil.dropped else ""
    result = "held" if roll.passed else hurt + dropped
    return f"Strength Feat {working(roll.terms)}, against {roll.difficulty}: {result}."


def penalty(state: CpState) -> h.Node:
    """Draw what recoil costs, if anything, with a way to the grip that would spare it."""
    recoil = state.result.recoil
    if not recoil.d_fac:
        return None
    better = not is_rolled(state.record) and recoil.better_grip  # it would rewrite the roll
    use = h.button(cls="action", data_do=f"grip {better}")
    return h.div(id="penalty", cls="row penalty")[
        h.p(cls="note")[icon("warning"), h.span[" ".join((*remarks(recoil), feat(recoil)))]],
        better and use[f"Use {GRIPS[better].label.lower()}"],
    ]
