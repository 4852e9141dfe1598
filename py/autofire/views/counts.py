"""The console's row of numbers for "they rolled it": what the table calls out, in place of dice."""

from autofire.core.rolls import Ask, Count, is_rolled
from autofire.fight import commands as do
from autofire.fight.board import is_under_way
from autofire.fight.lacking import for_order
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.parts import answer_button

OPENED = "attacks.called-out"
_ACROSS = 7
_ONE = {"hits": "hit", "successes": "success", "metres": "metre"}
_QUESTIONS = {
    "aim": "How far is {target} from the blast?",
    "attack": "{shooter}: how many {what}?",
    "parry": "{target} defends. Their {what}?",
    "damage": "How much damage to {target}?",
}


def count_on_offer(state: State, ask: Ask | None) -> Count | None:
    """Return what can be called out now. A foe's gunfire has it only under Other…."""
    fight = state.fight
    if not (state.has_roster or not fight.weapon.is_gun or is_rolled(state.record)):
        return None
    if not is_under_way(fight) and (fight.owed or (fight.has_order and for_order(fight))):
        return None
    count = state.rules.next_count(state.result, state.view.active)
    if not count or is_only_way(state, count) or not fight.weapon.is_gun:
        return count
    is_at_table = fight.shooter.is_player and fight.foes_of(fight.shooter)
    return count if is_at_table or (state.has_roster and ask and ask.lacks) else None


def is_only_way(state: State, count: Count) -> bool:
    """Say whether the table is giving its word, and not choosing between that and a roll."""
    is_begun = state.result.volleys[count.attack].attack.reported.is_given
    return count.stage != "attack" or is_begun or OPENED in state.view.opened


def question_for(state: State, count: Count) -> h.Node:
    shooter, target = state.shooter.name or "The attacker", state.target_name(count.attack)
    asked = "{shooter}: did it land?" if count.names and count.stage == "attack" else ""
    return h.b[
        (asked or _QUESTIONS[count.stage]).format(shooter=shooter, target=target, what=count.what)
    ]


def count_row(state: State, count: Count, is_asked: bool = False) -> h.Html:
    """Draw a button for each likely number. Unless they are asked for, a lead names them."""
    is_asked = is_asked or is_only_way(state, count)
    values = range(count.least, count.most + 1)
    room = 2 * _ACROSS if is_asked else _ACROSS - 2
    shown = values if len(values) <= room else values[: room - is_asked]

    def button(at: int, value: int) -> h.Html:
        unit = _ONE.get(count.what, count.what) if value == 1 else count.what
        words = h.b[value], " ", h.small(cls="unseen" if len(unit) > 6 else None)[unit]
        press = do.Report(state.shown.attack, count.path, value)
        return answer_button(count.names[at] if at < len(count.names) else words, press)

    lead = not is_asked and answer_button(
        (h.span["They rolled it"], " ", h.small[f"{count.what}:" * (not count.names)]),
        f"toggle {OPENED}",
    )
    typing = f"go-to {count.path}"
    typing = typing if count.stage == "aim" else f"drawer target then {typing}"
    more = is_asked and shown != values and answer_button("More…", typing)
    row = h.div(cls=h.classes("answers counts", two_rows=len(shown) > _ACROSS), role="group")
    return row(aria_label="They rolled it")[lead, [button(*it) for it in enumerate(shown)], more]
