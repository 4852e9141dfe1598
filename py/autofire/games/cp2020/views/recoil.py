"""BOD Minimum against the shooter's BOD, and what falling short costs."""

from collections.abc import Iterator

from autofire.core.rolls import is_rolled
from autofire.core.terms import signed, working
from autofire.core.words import counted, sentence
from autofire.games.cp2020.play.board import CpState
from autofire.games.cp2020.rules.options import GRIPS
from autofire.games.cp2020.rules.recoil import ANYONE_CAN_FIRE, Minimum, Recoil
from autofire.views import html as h
from autofire.views.html import Html, Node, aria, classes
from autofire.views.icons import icon
from autofire.views.parts import disclosure_button


def _bar(recoil: Recoil, minimum: Minimum) -> Html:
    """What the shooter's BOD covers is solid, and D-fac is hatched. A line marks the BOD."""
    bod = recoil.bod.value
    scale = max(bod, recoil.grips[0].value, 1)
    return h.span(cls="gauge-bar", style=f"--mark:{bod / scale:.3f}", aria_hidden="true")[
        h.span(cls="part base", style=f"width:{min(bod, minimum.value) / scale:.1%}"),
        h.span(
            cls=f"part {'recoil' if minimum.d_fac else 'further'}",
            style=f"width:{max(0, minimum.value - bod) / scale:.1%}",
        ),
    ]


def gauge(state: CpState) -> Html:
    """One bar for each grip. Tapping a bar takes that grip."""
    recoil = state.result.recoil
    bars = [
        h.button(data_do=f"grip {it.grip}", aria_pressed=aria(it is recoil.minimum))[
            h.span[GRIPS[it.grip].label],
            _bar(recoil, it),
            h.b[it.value],
            h.small(cls=classes(wrong=it.d_fac))[f"D-fac {it.d_fac}" if it.d_fac else "fine"],
        ]
        for it in recoil.grips
    ]
    # A penalty opens it, and the button then closes it.
    opened = ("grip" in state.view.opened) != (recoil.d_fac > 0)
    need = f"needs BOD {recoil.minimum.value}" if recoil.d_fac else "no penalty"
    summary = f"{GRIPS[recoil.minimum.grip].label}: {need}"
    return h.section(id="gauge", cls="disclosure")[
        disclosure_button("grip", "Grip", summary, opened),
        opened
        and h.div(cls="gauge", role="group", aria_label="The BOD that each grip needs")[
            bars,
            h.small[
                f"{sentence(recoil.bod.name)} is {recoil.bod.value}. ",
                not recoil.d_fac and " ".join(remarks(recoil)),  # a penalty is on the board
            ],
        ],
    ]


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
    result = (
        "held" if roll.passed else hurt + (", and the gun is dropped" if recoil.dropped else "")
    )
    return f"Strength Feat {working(roll.terms)}, against {roll.difficulty}: {result}."


def penalty(state: CpState) -> Node:
    """On the board, recoil shows only when it costs something."""
    recoil = state.result.recoil
    better = not is_rolled(state.record) and recoil.better_grip  # it would rewrite the roll
    return (
        recoil.d_fac > 0
        and h.div(id="penalty", cls="row penalty")[
            h.p(cls="note")[icon("warning"), h.span[" ".join((*remarks(recoil), feat(recoil)))]],
            better
            and h.button(cls="action", data_do=f"grip {better}")[
                f"Use {GRIPS[better].label.lower()}"
            ],
        ]
    )
