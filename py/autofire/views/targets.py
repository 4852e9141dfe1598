"""The parts of a target's stretch that every game has."""

from autofire.play.state import State
from autofire.views import html as h
from autofire.views.controls import Groups, active_in, fields, is_open, notes_on, paths_in
from autofire.views.html import Html, Node, aria, classes
from autofire.views.icons import icon
from autofire.views.parts import icon_button, working_button

ADD_TARGET = h.button(id="add-target", cls="quiet", data_do="add-target")[
    icon("plus"), "Add a target"
]


def has_error_at(state: State, attack: int) -> bool:
    return any(error.path.startswith(f"attacks.{attack}.") for error in state.errors)


def target(
    state: State, attack: int, brief: str, *, long: bool, body: Node, always: bool = False
) -> Html:
    """On a `long` board a phone, or `always` any screen, folds the targets that are not in play."""
    name, active = state.target_name(attack), attack == state.view.active
    return h.section(
        id=f"target-{attack}",
        cls=classes(
            "target",
            active=active,
            several=len(state.result.volleys) > 1,
            folded=long and not active and not has_error_at(state, attack),
            in_brief=always,
            ripple=state.cue.ripple == attack,
        ),
        aria_label=f"Attack {attack + 1}: {name}",
        data_do=None if active else f"activate {attack}",
    )[
        long
        and h.button(cls="unfold", data_do=f"activate {attack}")[
            h.strong[name], h.small[brief], icon("down")
        ],
        body,
    ]


def controls(
    state: State, path: str, name: str, row: Node, in_row: str, more: Groups, *buttons: Node
) -> Html:
    """A row of controls for the fields named `in_row`, and a drawer for the rest."""
    opened = is_open(state, path, paths_in(more))
    first = next(iter(more.values()))
    return h.div(id=f"controls.{path}", cls="controls")[
        h.div(cls="row")[
            row,
            icon_button(
                "more",
                f"More about {name}",
                f"toggle {path}",
                aria_expanded=aria(opened),
                data_in_use="" if active_in(state, first) else None,
            ),
        ],
        notes_on(state, [f"{path}.{field}" for field in in_row.split()]),
        h.div(cls="drawer")[fields(state, more, buttons)] if opened else notes_on(state, first),
    ]


def remove_button(move: str, text: str = "Remove target") -> Html:
    return h.button(cls="quiet", data_do=move)[icon("close"), text]


def outcome_band(
    state: State, attack: int, words: tuple[str, str], *, hit: bool, aside: Node, ticks: Node = None
) -> Html:
    """The headline, large, and the rest beside it. Tapping it fills the screen with it."""
    headline, rest = words
    return h.div(cls=classes("row outcome", hit=hit, with_aside=aside))[
        h.button(cls="verdict", data_do=f"show outcome {attack}", title="Show it large")[
            h.span(data_outcome=True)[
                # A new id for a new headline makes a new element, which pops in.
                h.b(id=f"code-{attack}-{headline.replace(' ', '')}", cls="code")[headline, ticks],
                headline and h.span(cls="unseen")[", "],
                h.span(cls="rest")[rest],
            ],
            aside and h.small[aside],
        ],
        working_button(state.target_name(attack), attack),
    ]


def held_up(state: State, words: tuple[str, str], *, hit: bool, after: Node) -> Html:
    """The outcome alone, to be read across the table."""
    attack, (headline, rest) = state.view.active, words
    return h.button(cls=classes("held-up", miss=not hit), data_do="close")[
        h.span(id="dialog-title", cls="name")[state.target_name(attack)],
        h.b(cls="code", style=f"--letters:{max(3, len(headline))}")[headline],
        [h.span[line] for line in rest.split(", ")],
        after and h.span(cls="name")[after],
        h.small[
            ("Typed dice · " if state.result.volleys[attack].attack.typed else ""), "Tap to close"
        ],
    ]


def track(name: str, marks: list[str], before: int, after: int, spoken: str) -> Html:
    """A row of boxes, with those filled earlier and those filled by this attack."""
    boxes = [
        h.i(
            cls=classes(old=box <= before, new=before < box <= after),
            style=f"--order:{box - before}",
        )[mark]
        for box, mark in enumerate(marks, 1)
    ]
    return h.div(cls="monitor", role="img", aria_label=spoken)[h.small[name], boxes]
