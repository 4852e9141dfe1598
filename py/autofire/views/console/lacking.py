"""The question for a figure that nobody gave."""

from collections.abc import Callable
from typing import NamedTuple

from autofire.core import parsing
from autofire.core.fields import Choice
from autofire.fight import commands as do
from autofire.fight import lacking
from autofire.fight.asks import owed_asks
from autofire.fight.fighter import name_of_gun
from autofire.fight.figures import entry_of, home_of
from autofire.fight.model import Fight
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.controls import choice_input, options
from autofire.views.parts import Press, action, answer_button

_NUMBERS_OFFERED = 7


class Question(NamedTuple):
    """The ways to give a figure."""

    hint: h.Node
    near: h.Node  # a row of likely numbers
    field: h.Node  # for any other
    none: tuple[str, Press]
    usual: tuple[str, Press]  # what is typed, or else our ordinary figure


def ask_for(
    state: State, fight: Fight, usual: do.Give, press: Callable[[do.Give], Press], purpose: str
) -> Question:
    lack = lacking.Lack(usual.who, usual.path)
    field = entry_of(state.game.record, lack.path).as_field
    name = f"figure.{lack.who}.{lack.path}{'' if press(usual) == usual else '.rehearsed'}"
    first, *others = lacking.alike(fight, lack)
    whose = first.name + (f" and {len(others)} more like them" if others else "")
    if home_of(state.game.record, lack.path) == "gun":
        whose += f", with {name_of_gun(first.gun.weapon)}"
    hint = h.b[f"{field.label}?"], h.small[f"Not yet given for {whose}.{purpose}"]

    def give(text: str) -> Press:
        # A move is words with spaces between them.
        return press(do.Give(lack.who, lack.path, text.replace(" ", "_")))

    typed, answers = parsing.plain(str(state.view.choices.get(name, ""))), None
    shown, other = typed or usual.text, list[h.Node]()
    if isinstance(field, Choice):
        labels = {it: option.label for it, option in field.options.items()}
        menu = h.select(id=f"view.{name}", name=f"view.{name}", aria_label=field.label)
        shown, other = labels[shown], [menu[options({"": "", **labels}, typed)]]
    else:
        other = [choice_input(state, name)(aria_label=field.label, maxlength=6, autocomplete="off")]
        least = max(1, int(usual.text) - _NUMBERS_OFFERED // 2)
        near = (answer_button(it, give(str(it))) for it in range(least, least + _NUMBERS_OFFERED))
        answers = h.div(cls="answers", role="group", aria_label=field.label)[near]
    own = h.label(cls="cell own-figure")[other, h.small(aria_hidden="true")["another"]]
    words = f"Use {shown}" if typed else f"Ordinary (ours): {shown}"
    return Question(hint, answers, own, ("None", give("")), (words, give(typed or usual.text)))


def question(state: State, usual: do.Give) -> tuple[h.Node, h.Node, h.Node, h.Node]:
    """Draw a console's hint, actions, aside and answers. The bright button has what is typed."""
    fight = state.fight
    offers = [it for it in owed_asks(fight)[:1] if it.skip]
    check = fight.owed[0].kind.key.replace("-", " ") if offers else ""
    purpose = check and f" It is for the {check} check."
    if not fight.owed and lacking.Lack(usual.who, usual.path) == lacking.for_order(fight):
        purpose = " Initiative depends on it."
    asked = ask_for(state, fight, usual, lambda it: it, purpose)
    skips = [action(it.skip, do.Skip(it.id)) for it in offers]
    actions = skips, action(*asked.none), action(*asked.usual, primary=True)
    return asked.hint, actions, asked.field, asked.near
