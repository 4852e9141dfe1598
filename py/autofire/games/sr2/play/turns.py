"""Shadowrun's turns: a countdown by tens, two Simple Actions a go, and resisting other damage."""

from functools import partial

from autofire.core import parsing
from autofire.core.dice import Roller
from autofire.core.document import Document, value_at
from autofire.core.fields import Field
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.core.terms import Part, Term
from autofire.core.words import band, counted
from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.rules.damage import LEVEL_NAMES, Damage
from autofire.games.sr2.rules.dice import LOWEST_TN, roll_die, successes
from autofire.games.sr2.rules.phase import Defence, Weapon
from autofire.games.sr2.rules.resistance import (
    BOXES,
    KNOCKDOWN_THRESHOLDS,
    TRACK,
    Knockdown,
    Monitor,
    Threat,
)
from autofire.play.fight.characters import cap
from autofire.play.fight.contract import Deed, Question, Ruling, Turns, condition

_SIMPLE_ACTIONS = 2
_ARMOURS = {"impact": "Impact armour", "ballistic": "Ballistic armour", "none": "No armour"}
_KNOCKED = {
    "prone": condition("prone", "Prone"),
    "pushed-back": condition("tag", "Pushed back", 0),
}


class _Code(Field[str]):
    """A damage code, which may be Stun."""

    def parse(self, raw: object) -> str:
        text = parsing.plain(str(raw))
        code = Damage("").read(text.removesuffix("stun"))
        return f"{code} Stun" if text.endswith("stun") else str(code)


def _defence(character: Document) -> Defence:
    return read(Defence, character.get("defence"), Report())


def _monitor(character: Document) -> Monitor:
    defence = character.get("defence", {})
    return Monitor(defence.get("physical", 0), defence.get("stun", 0))


def _reaction(character: Document) -> int:
    return int(value_at(character, "shooter.reaction") or 0)


def _initiative(character: Document, roller: Roller) -> list[Part]:
    dice = [(roller(6), "d6") for _ in range(value_at(character, "shooter.initiative_dice") or 1)]
    return [(_reaction(character), "Reaction"), (-_monitor(character).penalty, "wounds"), *dice]


def _left(character: Document) -> str:
    left = _SIMPLE_ACTIONS - (value_at(character, "turn.used") or 0)
    return f"{counted(max(0, left), 'action')} left"


def _cost(character: Document, _scene: Document, deed: Deed) -> int:
    is_smart = read(Weapon, character["weapon"], Report()).smart
    return 2 if deed == "reload" and not is_smart else 1


def _attack_cost(state: Sr2State) -> int:
    """Full auto is one Complex Action, however many targets it walks to."""
    phase = state.result.phase
    if phase.mode == "full-auto":
        return 0 if phase.fired_before else _SIMPLE_ACTIONS
    return max(1, sum(bool(volley.stretch.spent) for volley in state.result.volleys))


def _on_go(character: Document) -> Ruling:
    """Each go is a new phase: recoil starts over, and the Combat Pool is whole again."""
    fresh = ("fired_before", "earlier_targets", "acted", "turn.used", "shooter.pool_spent")
    return Ruling(values=dict.fromkeys(fresh))


def _may_quit(character: Document, after: Monitor) -> list[Document]:
    rating = value_at(character, "shooter.professional") or 0
    if character.get("player") or not 0 < rating < 4 or max(after) >= TRACK:
        return []
    enough = BOXES["LMS"[rating - 1]]
    return [{"kind": "quit"}] if max(_monitor(character)) < enough <= max(after) else []


def _on_target(state: Sr2State, attack: int, character: Document) -> Ruling:
    _, resisted, _, after = state.result.volleys[attack].aftermath
    effect = resisted and resisted.knockdown and resisted.knockdown.effect
    knocked = [_KNOCKED[effect]] if effect in _KNOCKED else []
    return Ruling(conditions=knocked, due=_may_quit(character, after))


def _ask(character: Document, note: Document, _scene: Document) -> Question:
    if note.get("kind") == "damage":
        return _resistance(character, note)
    if note.get("kind") == "knockdown":
        return _knockdown(character, note)
    quits = Ruling("gives up the fight", {"out": "quit"})
    text = "is hurt enough to quit, by their Professional Rating"
    return Question(text, [("Fights on", Ruling("fights on")), ("Quits", quits)])


def _resistance(character: Document, note: Document) -> Question:
    """Nobody's successes stand against theirs, so each two take off a Level."""
    defence, figure = _defence(character), note.get("figure", "1L")
    worn = {"impact": defence.impact, "ballistic": defence.ballistic}.get(note.get("option", ""), 0)
    code, is_stun = Damage("").read(figure.removesuffix(" Stun")), figure.endswith("Stun")
    threat = Threat(code, is_stun, Term(worn, "armour"), 0)

    def after(count: int, dice: str = "") -> Ruling:
        wound = threat.wound_after(count)
        monitor = _monitor(character).after(BOXES[wound], stun=is_stun)
        took = f"a {LEVEL_NAMES[wound]} wound" if wound else "no wound"
        said = f"resists {figure}{dice}, and takes {took}"
        seen = f"resists {figure}, and takes {took}"
        values = {"defence.physical": cap(monitor.physical), "defence.stun": monitor.stun}
        if not wound or wound == "D" or max(monitor) >= TRACK:
            return Ruling(said, values, [_KNOCKED["prone"]] if wound else [], seen=seen)
        falls = {"kind": "knockdown", "amount": max(LOWEST_TN, code.power // 2), "option": wound}
        return Ruling(said, values, due=[falls, *_may_quit(character, monitor)], seen=seen)

    rating = value_at(character, "shooter.threat") or 0

    def roll(roller: Roller, pool: int = 0) -> Ruling:
        dice = sorted((roll_die(roller) for _ in range(defence.body + rating + pool)), reverse=True)
        ruling = after(successes(dice, threat.tn), f" with {' '.join(map(str, dice))}")
        spent: Document = {"defence.pool_spent": cap(defence.pool_spent + pool)} if pool else {}
        # In their own go the pool has refreshed already, and must not again for their attack.
        if pool and value_at(character, "turn.begun"):
            spent["acted"] = True
        return ruling._replace(values={**ruling.values, **spent})

    answers = [
        (f"{band(least, most)} {LEVEL_NAMES[wound] if wound else 'none'}", after(least))
        for least, most, wound in threat.wounds()
    ]
    question = Question(
        f"resists {figure} at TN {threat.tn}", answers, roll if defence.body else None
    )
    pool = defence.pool_left if defence.body and not rating else 0
    other = (f"With {pool} pool", partial(roll, pool=pool)) if pool else None
    return question._replace(other_roll=other)


def _knockdown(character: Document, note: Document) -> Question:
    tn, most = (
        int(note.get("amount", LOWEST_TN)),
        KNOCKDOWN_THRESHOLDS.get(note.get("option", ""), 1),
    )
    body = _defence(character).body

    def after(count: int, dice: str = "") -> Ruling:
        effect = Knockdown(tn, most, count).effect or ""
        said = {"prone": "is knocked prone", "pushed-back": "is pushed back"}.get(effect, "stands")
        knocked = [_KNOCKED[effect]] if effect in _KNOCKED else []
        return Ruling(said + dice, conditions=knocked, seen=said)

    def roll(roller: Roller) -> Ruling:
        dice = sorted((roll_die(roller) for _ in range(body)), reverse=True)
        return after(successes(dice, tn), f", with {' '.join(map(str, dice))}")

    answers = [
        ("0 prone", after(0)),
        (f"{band(1, most)} back", after(1)),
        (f"{most + 1}+ stands", after(most + 1)),
    ]
    return Question(f"rolls Body against knockdown, at TN {tn}", answers, roll if body else None)


TURNS: Turns[Sr2State] = Turns(
    initiative=_initiative,
    initiative_field="shooter.reaction",
    tie=lambda it: 100 * (_reaction(it) - _monitor(it).penalty) + _reaction(it),
    used_field="turn.used",
    allowance=lambda _: _SIMPLE_ACTIONS,
    left=_left,
    cost=_cost,
    attack_cost=_attack_cost,
    on_target=_on_target,
    ask=_ask,
    damage=_Code("Damage code", hint="Such as 10S, or 12M Stun."),
    damage_options=_ARMOURS,
    on_go=_on_go,
    countdown=10,
)
