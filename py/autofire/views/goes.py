"""The console in a fight: initiative, questions that are due, and what a go can be spent on."""

from autofire.core.document import value_at
from autofire.core.rolls import is_rolled
from autofire.play.fight.characters import name_of_gun
from autofire.play.fight.conditions import in_words, stoppage, zones_in
from autofire.play.fight.contract import Question, has_condition
from autofire.play.fight.initiative import typed_figures
from autofire.play.fight.order import (
    actions_left,
    can_wait,
    has_goes,
    is_decided,
    is_under_way,
    next_question,
    turn_of,
)
from autofire.play.fight.roster import targets_of
from autofire.play.fight.turns import standing_foes, turn_word
from autofire.play.keypad import rolls_due
from autofire.play.state import State
from autofire.store.fight import pair_key
from autofire.views import html as h
from autofire.views.contract import Console, Drawer
from autofire.views.controls import choice_field, field_at
from autofire.views.html import Html, Node
from autofire.views.icons import icon
from autofire.views.parts import action, quiet
from autofire.views.targets import body

_ANYWAY = "attacks.anyway"
_END = "End the fight…", "show ending"


def prompt(state: State) -> Console | None:
    """Return what must be settled before the attack on the board, if anything."""
    fight = state.fight
    if _is_busy(state):
        return None
    if asked := next_question(state):
        return _question(state, *asked)
    if not fight.has_order:
        return None
    if not fight.acting and not is_under_way(fight):
        if (lacking := _why_not_begin(state)) or is_decided(state):
            why, way_on = lacking or ("One side is down.", _END)
            ways = action("Roll initiative", "go start"), _primary(*way_on)
            return Console(why, ways, quiet("Type theirs", "drawer initiative"), asks=True)
        hint = h.b[f"Turn {fight.turn}"], h.small["Players may type their own totals first."]
        actions = (
            action((icon("keys"), "Type theirs"), "drawer initiative", keypad=True),
            _primary("Roll initiative", "go start", "die"),
        )
        return Console(hint, actions, asks=True)
    if state.view.shooter != fight.acting or not fight.acting:
        return Console("The turn is under way.", _primary("Back to the fight", "go on"))
    return None


def _why_not_begin(state: State) -> tuple[str, tuple[str, str]] | None:
    """Return what the players lack before a fight can begin, and the button that mends it."""
    fight, health = state.fight, state.game.fight.health
    players = [*filter(fight.is_player, fight.fighters)]
    if not (players and fight.has_order) or fight.acting or is_under_way(fight):
        return None
    if fight.turn == 1 and all(health(fight.fighters[it]).is_out for it in players):
        return "No player is standing.", _heal(players[0])
    if len(players) == len(fight.fighters):
        return "There are no foes yet.", ("Add foes", "editor new foe")
    return None


def _heal(who: str) -> tuple[str, str]:
    return "Heal…", f"editor open {who}"


def _primary(words: str, move: str, sign: str = "") -> Html:
    return action((bool(sign) and icon(sign), h.span[words]), move, primary=True)


def _question(state: State, who: list[str], question: Question) -> Console:
    names = [state.fight.fighters[it]["name"] for it in who]
    name = names[0] if len(names) == 1 else f"Each of {len(names)} foes"
    moves = [(label, f"go answer {at}") for at, (label, _) in enumerate(question.answers)]
    if question.roll:
        is_theirs = state.fight.is_player(who[0])
        primary = _primary(f"Roll for {name}" if is_theirs else "Roll", "go answer roll", "die")
    else:
        primary = _primary(*moves.pop())
    answers = len(names) == 1 and [
        h.button(data_do=it, data_once=True)[label] for label, it in moves
    ]
    return Console(
        h.span[h.b[name], f" {question.text}."],
        (
            question.is_offer and action("Skip", "go answer skip"),
            question.other_roll and action(question.other_roll[0], "go answer other"),
            primary,
        ),
        answers=answers
        and h.div(cls="answers", role="group", aria_label="Their own roll")[answers],
        asks=True,
    )


def in_a_go(state: State, console: Console) -> Console:
    """Before the roll, add the way to end the go, or say why the gun cannot fire."""
    if (
        not state.shooter
        or is_rolled(state.record)
        or state.view.keypad
        or state.view.drawer == "checks"
    ):
        return console
    words, move = (
        ("End go", "go end")
        if state.fight.has_order
        else (f"Next {turn_word(state)}", "next-phase")
    )
    why, way_out = _why_not(state)
    if not why or _ANYWAY in state.view.opened:
        return console._replace(
            aside=console.aside or quiet(words, move), names_go=state.fight.has_order
        )
    anyway = action("Fire anyway", f"toggle {_ANYWAY}")
    actions = action("Other…", "drawer go"), anyway, _primary(*(way_out or (words, move)))
    aside = quiet(words, move) if way_out else is_decided(state) and quiet(*_END)
    return Console(why, actions, aside, asks=True)


def _why_not(state: State) -> tuple[str, tuple[str, str] | None]:
    """Return why the shooter should not fire, and any button that mends it."""
    character, spec, name = state.shooter, state.game.fight, state.shooter["name"]
    left, has_others = actions_left(state, character), len(state.fight.fighters) > 1
    if (health := spec.health(character)).is_out:
        heal = None if has_others else _heal(state.view.shooter)
        return f"{name} is out of the fight: {health.words}.", heal
    if _has_won(state):
        return f"Nobody is left standing against {name}.", _END
    if stopped := stoppage(character):
        pick_up = ("Pick it up", "go pick-up") if stopped["kind"] == "dropped" else None
        return f"{name}: {in_words(stopped)}.", pick_up
    if state.record.weapon.rounds == 0 and (left is None or left > 0 or not has_others):
        return f"{name}’s gun is empty.", ("Reload", "reload")
    used = value_at(character, spec.turns().used_field)
    cost = spec.turns().attack_cost(state)
    if has_others and used and left is not None and cost > max(0, left):
        short = f" This takes {cost}." if left > 0 else ""
        return f"{name} has {spec.turns().left(character)}.{short}", None
    return "", None


def _has_won(state: State) -> bool:
    """Somebody on the board who is not on the roster is still there to be shot at."""
    fight, health = state.fight, state.game.fight.health
    foes = fight.foes_of(state.view.shooter) if state.shooter else []
    if not foes or not all(health(fight.fighters[it]).is_out for it in foes):
        return False
    names = (volley.attack.target for volley in state.result.volleys)
    return not any(name and not fight.find(name) for name in names)


def go_hint(state: State) -> str:
    character, spec = state.shooter, state.game.fight
    if is_rolled(state.record):
        return "Finish records it." if spec.is_over(state) else ""
    turns, left = spec.turns(), actions_left(state, character)
    pairs = (pair_key(state.view.shooter, target) for target in targets_of(state) if target)
    is_new = any(it not in state.fight.ranges for it in pairs)
    warning = turns.warning(character) or ("Check the range." if is_new else "")
    if len(state.fight.fighters) == 1:
        return warning
    if left is not None and turns.attack_cost(state) > max(0, left):
        warning = f"This takes {turns.attack_cost(state)}."
    go = ": ".join(filter(None, (f"{character['name']}’s go", turns.left(character))))
    return f"{go}. {warning}".strip()


def finish_buttons(state: State, *, again: bool) -> Node:
    """Firing again is the bright one while the go has room for it."""
    if not state.fight.has_order:
        return action("Finish", "finish", primary=True)
    cost, left = state.game.fight.turns().attack_cost(state), actions_left(state, state.shooter)
    has_room = left is not None and left - cost >= max(1, cost) and again
    if has_room:
        return action("End go", "go finish"), action("Fire again", "finish", primary=True)
    return again and action("Fire again", "finish"), action("Finish", "go finish", primary=True)


def drawers(state: State) -> dict[str, Drawer]:
    title = f"{state.shooter.get('name', 'Their')}’s go"
    return {
        "go": Drawer(title, (), lambda: _deeds(state)),
        "initiative": Drawer("Initiative totals", (), lambda: _scores(state)),
    }


def _deeds(state: State) -> Node:
    character, who = state.shooter, state.view.shooter
    if not character:
        return None
    guns = enumerate(character.get("guns", ()))
    has_another = not state.fight.foes_of(who) or {*standing_foes(state, who)} - {
        *targets_of(state)
    }
    waiting = [it for it in state.fight.fighters.items() if "waiting" in turn_of(it[1])]
    ways = [
        *([("Add a target", "drawer go then add-target")] if has_another else []),
        *([("Wait", "go wait")] if can_wait(state) else []),
        *([("Reload", "reload")] if "loaded" in character["weapon"] or state.view.log_id else []),
        *((f"Take up {name_of_gun(gun)}", f"go take {at}") for at, gun in guns),
        *([("Stand up", "go stand")] if has_condition(character, "prone") else []),
        *([("Pick up the gun", "go pick-up")] if has_condition(character, "dropped") else []),
        *zone_moves(state, who),
        *((f"{it['name']} acts now", f"go act {other}") for other, it in waiting),
        ("Other damage", "show damage"),
        ("Somebody else acts", "show fight"),
    ]
    return h.div(cls="deeds")[[action(*way) for way in ways]]


def zone_moves(state: State, who: str) -> list[tuple[str, str]]:
    firers = [it for it in zones_in(state) if it != who]
    ways = [
        (f"Enter {state.fight.fighters[it]['name']}’s zone", f"go enter {who} {it}")
        for it in firers
    ]
    overlap = ("Enter where they overlap", f"go enter {who} {' '.join(firers)}")
    return [*ways, overlap] if len(firers) > 1 else ways


def _scores(state: State) -> Node:
    """Players come first. A score that is left blank is rolled."""
    fight, mistakes = state.fight, typed_figures(state)[1]
    turns = state.game.fight.turns()
    label = turns.allowance_field and field_at(state, turns.allowance_field).label
    able = [who for who, it in fight.fighters.items() if has_goes(state, it)]
    return h.div(cls="fields")[
        [
            (
                choice_field(
                    state, f"score.{who}", fight.fighters[who]["name"], "rolled", mistakes
                ),
                turns.allowance_field
                and choice_field(
                    state,
                    f"allowance.{who}",
                    f"{fight.fighters[who]['name']}: {label}",
                    str(turns.allowance(fight.fighters[who])),
                    mistakes,
                ),
            )
            for who in sorted(able, key=lambda who: not fight.is_player(who))
        ]
    ]


def _is_busy(state: State) -> bool:
    view = state.view
    is_checking = view.drawer == "checks" and rolls_due(state, "check")
    return bool(is_rolled(state.record) or view.keypad or view.example or is_checking)


def line_up(state: State) -> Node:
    """In place of the next attack: who must answer, who cannot begin, or who has lost."""
    if state.errors or _is_busy(state):
        return None
    if asked := next_question(state):
        shown = asked[0]
    elif _why_not_begin(state):
        shown = [*filter(state.fight.is_player, state.fight.fighters)]
    elif _has_won(state) and _ANYWAY not in state.view.opened:
        shown = state.fight.foes_of(state.view.shooter)
    else:
        return None
    characters = [state.fight.fighters[who] for who in shown]
    return h.div(id="line-up")[
        [
            h.div[body({}, health.is_out), h.strong[it["name"]], h.small[health.words]]
            for it in characters
            for health in [state.game.fight.health(it)]
        ]
    ]
