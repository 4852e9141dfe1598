"""The fighters as cards, in their order. A tap on one aims at them."""

from collections.abc import Iterator

from autofire.fight import commands as do
from autofire.fight.asks import is_over
from autofire.fight.contract import AnyRuleset, Health
from autofire.fight.fighter import Fighter, name_of_gun
from autofire.fight.model import MOST_FIGHTERS, Fight
from autofire.fight.order import cover_of, has_goes, health_of, in_order, in_words, is_out, to_come
from autofire.play.presses import move_for
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.contract import AttackStep
from autofire.views.parts import dotted, icon, numbered, quiet
from autofire.views.window.controls import hide_button

_ACROSS = 4
_FATES = {"dead": "skull", "gave up": "flag"}
# Each fighter's last card, with what it was drawn from. Most moves change two at the most.
_drawn: dict[str, tuple[object, h.Html]] = {}


def roster(state: State, step: AttackStep) -> h.Node:
    fight = state.fight
    roles = {**{it.who: "target" for it in fight.attack.targets}, fight.attack.shooter: "shooter"}
    # On a phone it makes way for the dice, until a tap on it can mean something again.
    is_busy = state.view.keypad.batch or (step != "aim" and not is_over(fight))
    # Only the two cards in play have buttons. In an area, a second tap on a target lets them out.
    in_view = () if fight.weapon.has_area else fight.attack.targets[state.view.active :][:1]
    chosen, order = {fight.attack.shooter, *(it.who for it in in_view)}, in_order(fight)
    cards = [_card(state, it, roles.get(it.id, ""), it.id in chosen) for it in order]
    is_one_short = _ACROSS < len(cards) < 2 * _ACROSS and len(cards) % 2
    kind = h.classes("roster", busy=is_busy, one_short=is_one_short, ambush=fight.ambush)
    return h.div(cls=h.classes(kind, aiming=step == "aim"))[
        _whose_go(fight),
        h.button(id="turn", data_do="show fight", data_turn=fight.turn)[
            h.b[turn_of(fight)],
            h.span["Order" if fight.has_order else "Who acts"],
        ],
        h.div(
            id="fighters",
            # What fits in two rows reads across. More than that scrolls, with the next ones first.
            cls=h.classes(two_rows=len(cards) > 2 * _ACROSS),
            style=f"--across:{len(cards) if len(cards) <= _ACROSS else (len(cards) + 1) // 2}",
            role="group",
            aria_label="The fighters. Press one to aim at them",
            data_arrows=True,
        )[cards],
        fight.shooter.place == "unlisted"
        and not fight.attack.interrupted
        and h.p(cls="note")["The attack on the board is no part of the fight."],
    ]


def _whose_go(fight: Fight) -> h.Html:
    """Draw the line that stands in for the cards while a phone has no room for them."""
    coming = [it for it in to_come(fight) if it.id != fight.acting] if fight.has_order else []
    now = fight.fighters.get(fight.acting) or fight.shooter
    is_waiting = fight.has_order and not fight.acting
    then = ("next ", numbered(coming[0].name)) if coming else fight.now is not None and "last to go"
    names = "initiative to come" if is_waiting else (numbered(now.name), h.small[then])
    return h.p(id="whose-go")[h.span[turn_of(fight)], names]


def turn_of(fight: Fight) -> str:
    return "Ambush" if fight.ambush else f"{fight.turn_word.capitalize()} {fight.turn}"


def score_of(fight: Fight, fighter: Fighter) -> str:
    return "" if fighter.turn.score is None or fight.ambush else f"{fighter.turn.score:g}"


def conditions_of(fight: Fight, fighter: Fighter) -> Iterator[str]:
    """Yield a fighter's conditions in words, first those that change a roll."""
    game = fight.game
    yield cover_of(game, fighter)
    yield "Hidden" * fighter.is_hidden
    is_down = is_out(game, fighter)
    guns = {it.id: f" ({name_of_gun(it.weapon)})" for it in fighter.put_away}
    if fighter.turn.is_waiting and not is_down:
        yield "Waiting"
    elif fight.is_surprised(fighter) and not is_down:
        yield "Surprised"
    elif fighter.turn.initiative == 0 and not is_down and game.why_no_go(fighter):
        yield "No go this turn"
    for it in sorted(fighter.conditions, key=lambda it: not (it.kind.term or it.kind.stops)):
        if it.kind.stops != "fighter" and not (is_down and it.kind.entered):
            # Until an ambush is over, its conditions count it as a turn.
            shown = it._replace(until=max(0, it.until - 1)) if fight.ambush else it
            yield in_words(shown) + guns.get(it.gun, "")


def details_of(state: State, fighter: Fighter) -> str:
    """Return what a fighter has left to spend."""
    actions = state.rules.actions_in_words(fighter) if state.rules.allowance_field else ""
    return dotted(state.rules.health(fighter).left, actions)


def _card(state: State, fighter: Fighter, role: str, is_chosen: bool) -> h.Html:
    fight, who = state.fight, fighter.id
    inputs = (
        state.game.name,
        fighter,
        role,
        is_chosen,
        who == fight.acting,
        bool(fight.acting),
        fight.has_order,
        fight.ambush,
    )
    if _drawn.get(who, ((),))[0] != inputs:
        if len(_drawn) > 3 * MOST_FIGHTERS:
            _drawn.clear()
        _drawn[who] = inputs, _draw_card(state, fighter, role, is_chosen)
    return _drawn[who][1]


def _draw_card(state: State, fighter: Fighter, role: str, is_chosen: bool) -> h.Html:
    fight, who, name = state.fight, fighter.id, fighter.name
    health, turn = health_of(state.rules, fighter), fighter.turn
    # The fallen keep a score only while it brings them a save.
    score = score_of(fight, fighter) if has_goes(state.rules, fighter) else ""
    is_done = fight.has_order and turn.initiative is not None and turn.score is None
    kind = h.classes(
        f"fighter {role and f'is-{role}'}".strip(),
        out=health.fate,
        dead=health.fate == "dead",
        done=is_done and not turn.is_waiting,
        player=fighter.is_player,
        chosen=is_chosen,
    )
    card = h.div(id=f"fighter-{who}", cls=kind, data_fighter=name, data_initiative=score or None)
    aim = h.button(cls="aim", data_do=f"tap {who}", data_once=True)
    return card(data_acting=fight.has_order and who == fight.acting)[
        aim(aria_pressed=h.aria(role == "target"))[
            h.span(cls="title")[numbered(name), score and h.b(cls="score")[score]],
            h.unseen["a player" if fighter.is_player else "a foe"],
            _fallen(state, fighter, health) if health.fate else _standing(state, fighter, health),
            role == "shooter" and h.unseen["is attacking"],
        ],
        is_chosen
        and card_buttons(state.rules, fighter, can_act=role != "shooter" or not fight.acting),
    ]


def _standing(state: State, fighter: Fighter, health: Health) -> h.Node:
    weapon, cover = fighter.gun.weapon, cover_of(state.rules, fighter)
    rounds = weapon.rounds is not None and h.span(cls=h.classes("rounds", empty=not weapon.rounds))
    conditions = dotted(*conditions_of(state.fight, fighter))
    return (
        h.small(cls="health")[
            _tracks(health),
            h.span(cls="hurt")[health.words and numbered(health.words)],
            rounds and rounds[weapon.rounds, h.unseen[" loaded"]],
        ],
        h.small(cls="more")[
            h.span(cls="conditions", title=conditions or None)[cover and icon("shield"), conditions]
            if conditions
            else h.span(cls="gun")[name_of_gun(weapon)],
            h.span(cls="details", title=health.left or None)[details_of(state, fighter)],
        ],
    )


def _fallen(state: State, fighter: Fighter, health: Health) -> h.Node:
    """Draw what became of somebody. The dying keep their wound, since saves depend on it."""
    words = health.words if has_goes(state.rules, fighter) else health.fate
    sign = icon(_FATES.get(health.fate, "fallen"))
    return h.small(cls="health", title=health.words)[sign, h.span(cls="hurt")[words]]


def _tracks(health: Health) -> h.Html:
    tracks = (
        h.i(cls=it.name, style=f"--filled:{min(it.filled, it.boxes)};--boxes:{it.boxes}")
        for it in health.tracks
    )
    return h.span(cls="tracks", aria_hidden="true")[tracks]


def card_buttons(game: AnyRuleset, fighter: Fighter, *, can_act: bool = True) -> h.Html:
    who, name, is_in = fighter.id, fighter.name, bool(cover_of(game, fighter))
    cover = h.button(
        cls="icon-button cover",
        data_do=move_for(do.SetCover(who, not is_in)),
        data_once=True,
        aria_pressed=h.aria(is_in),
        aria_label=f"In cover: {name}",
        title="Leave cover" if is_in else "Take cover",
    )[icon("shield"), h.small["Cover"]]
    act = can_act and quiet(("Act", h.unseen[f" now: {name}"]), do.Act(who))
    pencil = h.button(cls="icon-button", data_do=f"editor open {who}", aria_label=f"Edit {name}")
    edit = pencil(title=f"Edit {name}")[icon("pencil"), h.small["Edit"]]
    return h.div(cls="card-buttons")[hide_button(fighter), cover, act, edit]
