"""The fighters as cards, in their order. A tap on one aims at them."""

from autofire.core.document import Document, value_at
from autofire.play.fight.characters import name_of_gun, rounds_in
from autofire.play.fight.conditions import in_words
from autofire.play.fight.order import in_order, turn_of
from autofire.play.fight.roster import targets_of, unlisted_target
from autofire.play.fight.turns import turn_word
from autofire.play.state import State
from autofire.store.records import MOST_FIGHTERS
from autofire.views import html as h
from autofire.views.contract import AttackStep
from autofire.views.controls import field_at
from autofire.views.html import Html, Node, aria, classes
from autofire.views.parts import icon_button

_ACROSS = 4
# Each fighter's last card, with what it was drawn from. Most moves change two at the most.
_drawn: dict[str, tuple[object, Html]] = {}


def roster(state: State, step: AttackStep) -> Node:
    fight, targets, word = state.fight, targets_of(state), turn_word(state)
    # On a phone it makes way for the dice, until a tap on it can mean something again.
    has_keypad = state.view.keypad or state.view.finished_keypad
    is_busy = has_keypad or (step != "aim" and not state.game.fight.is_over(state))
    cards = [
        _card(
            state,
            who,
            "shooter"
            if who == state.view.shooter
            else "target"
            if who in targets and state.shooter
            else "",
        )
        for who in in_order(state)
    ]
    is_one_short = _ACROSS < len(cards) < 2 * _ACROSS and len(cards) % 2
    return h.div(cls=classes("roster", busy=is_busy and state.shooter, one_short=is_one_short))[
        h.button(id="turn", data_do="show fight", data_turn=fight.turn)[
            h.b[f"{word.capitalize()} {fight.turn}"],
            h.span["Order" if fight.has_order else "Who acts"],
        ],
        h.div(
            id="fighters",
            # What fits in two rows reads across. More than that scrolls, with the next ones first.
            cls=classes(two_rows=len(cards) > 2 * _ACROSS),
            style=f"--across:{len(cards) if len(cards) <= _ACROSS else (len(cards) + 1) // 2}",
            role="group",
            aria_label="The fighters. Press one to aim at them",
            data_arrows=True,
        )[cards],
        not state.shooter and h.p(cls="note")["The attack on the board is no part of the fight."],
        _unlisted_target(state),
    ]


def _unlisted_target(state: State) -> Node:
    """Their wounds are kept on the board, and would pass to whoever is typed over them."""
    character = unlisted_target(state)
    hurt = character and state.game.fight.health(character).words
    return (
        bool(hurt)
        and h.div(id="unlisted", cls="row")[
            h.small[f"{character['name']}: {hurt}"],
            h.button(cls="quiet", data_do="new-unlisted alike", data_once=True)[
                "Another like them"
            ],
        ]
    )


def score_of(character: Document) -> str:
    score = turn_of(character).get("score")
    return "" if score is None else f"{score:g}"


def conditions_of(state: State, character: Document) -> list[str]:
    """One that is of a gun which has been put away names it."""
    is_out, held = state.game.fight.health(character).is_out, name_of_gun(character["weapon"])
    waiting = ["Waiting"] if "waiting" in turn_of(character) and not is_out else []
    return waiting + [
        in_words(it) + ("" if it.get("gun", held) == held else f" ({it['gun']})")
        for it in character.get("conditions", ())
        if not (is_out and it.get("kind") == "zone")
    ]


def details_of(state: State, character: Document) -> str:
    """What they have left, and any figure that the order lacks."""
    turns, path = state.game.fight.turns(), state.game.fight.turns().initiative_field
    is_missing = state.fight.has_order and value_at(character, path) is None
    said = (
        state.game.fight.health(character).more,
        turns.left(character) if turns.allowance_field else "",
        f"no {field_at(state, path).label} given" if is_missing else "",
    )
    return " · ".join(filter(None, said))


def _card(state: State, who: str, role: str) -> Html:
    fight = state.fight
    inputs = (state.game.name, fight.fighters[who], role, who == fight.acting, fight.has_order)
    if _drawn.get(who, ((),))[0] != inputs:
        if len(_drawn) > 3 * MOST_FIGHTERS:
            _drawn.clear()
        _drawn[who] = inputs, _draw_card(state, who, role)
    return _drawn[who][1]


def _draw_card(state: State, who: str, role: str) -> Html:
    fight, character = state.fight, state.fight.fighters[who]
    health, rounds, name = (
        state.game.fight.health(character),
        rounds_in(character),
        character["name"],
    )
    score, conditions = score_of(character), conditions_of(state, character)
    is_acting = fight.has_order and who == fight.acting
    is_done = fight.has_order and "initiative" in turn_of(character) and not score
    return h.div(
        id=f"fighter-{who}",
        cls=classes(
            "fighter",
            role and f"is-{role}",
            out=health.is_out,
            done=is_done,
            player=fight.is_player(who),
        ),
        style=f"--hurt:{min(1, health.share):.2f}",
        data_fighter=name,
        data_initiative=score or None,
        data_acting=is_acting,
    )[
        h.button(
            cls="aim", data_do=f"tap {who}", data_once=True, aria_pressed=aria(role == "target")
        )[
            h.span(cls="title")[h.strong[name], score and h.b(cls="score")[score]],
            h.small[
                h.span(cls="hurt")[health.words],
                h.span(cls="gun")[character["weapon"].get("name")],
                rounds is not None
                and h.span(cls=classes("rounds", empty=not rounds))[
                    rounds, h.span(cls="unseen")[" loaded"]
                ],
            ],
            conditions and h.small(cls="conditions")[" · ".join(conditions)],
            h.small(cls="details")[details_of(state, character)],
            role == "shooter" and h.span(cls="unseen")["is shooting"],
        ],
        card_buttons(who, name),
    ]


def card_buttons(who: str, name: str) -> Html:
    return h.div(cls="card-buttons")[
        h.button(cls="quiet", data_do=f"go act {who}", data_once=True)[
            "Act", h.span(cls="unseen")[f" now: {name}"]
        ],
        icon_button("pencil", f"Edit {name}", f"editor open {who}"),
    ]
