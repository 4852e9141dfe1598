"""The console's question for a figure that nobody gave."""

from functools import partial

from autofire.core import parsing
from autofire.core.fields import Choice
from autofire.fight import commands as do
from autofire.fight import lacking
from autofire.fight.asks import owed_asks
from autofire.fight.figures import entry_of
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.controls import choice_input, options
from autofire.views.parts import action, answer_button

_NUMBERS_OFFERED = 7


def question(state: State, usual: do.Give) -> tuple[h.Node, h.Node, h.Node, h.Node]:
    """Draw a console's hint, actions, aside and answers. The bright button has what is typed."""
    lack, give = lacking.Lack(usual.who, usual.path), partial(do.Give, usual.who, usual.path)
    field, name = entry_of(state.game.record, lack.path).as_field, f"figure.{lack.who}.{lack.path}"
    first, *others = lacking.alike(state.fight, lack)
    whose = first.name + (f" and {len(others)} alike" if others else "")
    offers = [it for it in owed_asks(state.fight)[:1] if it.skip]
    check = state.fight.owed[0].kind.key.replace("-", " ") if offers else ""
    purpose = check and f" It is for the {check} check."
    if not state.fight.owed and lack == lacking.for_order(state.fight):
        purpose = " Initiative depends on it."
    hint = h.b[f"{field.label}?"], h.small[f"Not yet given for {whose}.{purpose}"]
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
    # A move is words with spaces between them.
    command = give(typed.replace(" ", "_")) if typed else usual
    bright = action(f"Use {shown}" if typed else f"Ordinary (ours): {shown}", command, primary=True)
    skips = [action(it.skip, do.Skip(it.id)) for it in offers]
    aside = h.label(cls="cell own-figure")[other, h.small(aria_hidden="true")["another"]]
    return hint, (skips, action("None", give("")), bright), aside, answers
