"""What a Cyberpunk fighter is asked to roll outside an attack: saves, COOL, and other damage."""

from collections.abc import Sequence

from autofire.core import parsing
from autofire.core.dice import Roller
from autofire.core.document import Document, values_at
from autofire.core.fields import Field, Whole
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.core.rolls import with_rolls
from autofire.core.terms import Term, figure, working
from autofire.core.words import counted, sentence
from autofire.games.cp2020.rules.action import Action, Check, HouseRules
from autofire.games.cp2020.rules.attack import Defence
from autofire.games.cp2020.rules.body import LOCATIONS, TRACK_POINTS, wound_state
from autofire.games.cp2020.rules.damage import Damage
from autofire.games.cp2020.rules.dice import Throw, throw
from autofire.games.cp2020.rules.fire import NARROWEST_ZONE
from autofire.games.cp2020.rules.grace import KINDS, nerve_of
from autofire.games.cp2020.rules.harm import Harm
from autofire.games.cp2020.rules.modifiers import save_terms
from autofire.games.cp2020.rules.options import CHECKS, CheckKind
from autofire.games.cp2020.rules.resolution import resolve_action
from autofire.games.cp2020.rules.rolls import missing_rolls
from autofire.play.fight.characters import cap
from autofire.play.fight.contract import Question, Ruling, condition, has_condition

_CHECKS: dict[str, CheckKind] = {
    "morale": "morale",
    "seek-cover": "seek-cover",
    "zone": "enter-fire",
}


class DamageFigure(Field[str]):
    def parse(self, raw: object) -> str:
        is_total = parsing.plain(str(raw)).isdecimal()
        return str((Whole("") if is_total else Damage("")).read(raw))


def _defence(character: Document) -> Defence:
    return read(Defence, character.get("defence"), Report())


def lost_limbs(harm: Harm) -> list[Document]:
    limbs = (it for it in harm.destroyed if it != "head")
    return [condition("limb", f"{sentence(LOCATIONS[it])} lost", option=it) for it in limbs]


def saves_at_go(character: Document) -> Ruling:
    """A target with no BOD given makes no saves."""
    defence = character.get("defence", {})
    points, out = defence.get("damage_taken", 0), character.get("out")
    if not defence.get("bod") or out in ("dead", "quit") or points > TRACK_POINTS:
        return Ruling()
    is_dying = wound_state(points).mortal is not None and not has_condition(character, "stabilised")
    kinds = {"death": is_dying, "recover": out == "stunned"}
    return Ruling(due=[{"kind": kind} for kind, is_due in kinds.items() if is_due])


def ask(character: Document, note: Document, scene: Document) -> Question:
    kind, defence = note.get("kind", ""), _defence(character)
    wound = wound_state(defence.damage_taken)
    if kind in _CHECKS:
        return _check(character, note, scene)
    if kind == "dodge":
        return _dodge(defence, note, scene)
    if kind == "damage":
        return _damage(character, note, scene)
    if kind == "death":
        dies = Ruling("dies", {"out": "dead"})
        return _save("death", defence.bod - (wound.mortal or 0), Ruling("lives"), dies)
    if kind == "recover":
        wakes = Ruling("comes round, and acts from the next turn", {"out": None}, ends_go=True)
        return _save("stun", defence.bod + wound.stun, wakes, Ruling("stays stunned", ends_go=True))
    stunned = Ruling("is stunned", {"out": character.get("out", "stunned")})
    return _save("stun", defence.bod + wound.stun, Ruling("keeps going"), stunned)


def _after(how: str, ruling: Ruling) -> Ruling:
    return ruling._replace(said=f"{ruling.said} ({how})", seen=ruling.said)


def _save(name: str, needs: int, passed: Ruling, failed: Ruling) -> Question:
    def roll(roller: Roller) -> Ruling:
        face = roller(10)
        return _after(
            f"{name} save {face}, at {figure(needs)}", passed if face <= needs else failed
        )

    answers = [
        ("Passed", _after(f"{name} save", passed)),
        ("Failed", _after(f"{name} save", failed)),
    ]
    return Question(f"makes a {name} save: a d10 at {figure(needs)} or under", answers, roll)


def _thrown(terms: Sequence[Term], difficulty: int, scene: Document, roller: Roller) -> Throw:
    most = read(HouseRules, scene.get("rules"), Report()).most_faces
    rolled: tuple[int, ...] = (roller(10),)
    while (made := throw(terms, difficulty, rolled, most)).total is None:
        rolled = (*rolled, roller(10))
    return made


def _sum(made: Throw) -> str:
    return "a natural 1" if made.fumbled else f"{working(made.terms)}, against {made.difficulty}"


def _check(character: Document, note: Document, scene: Document) -> Question:
    kind, shooter = _CHECKS[note["kind"]], character.get("shooter", {})
    check = Check(
        kind=kind, cool=shooter.get("cool", 0), combat_sense=shooter.get("combat_sense", 0)
    )
    nerve = nerve_of(Action(), check)
    terms, about = nerve.throw.modifiers, KINDS[kind]
    hiding = [condition("tag", "Seeking cover", 1 if kind == "morale" else 0)]
    passed = Ruling(
        about.success,
        conditions=hiding if kind == "seek-cover" else (),
        due=[{**note, "kind": "dodge"}] if kind == "enter-fire" else (),
    )
    failed = Ruling(about.failure, conditions=hiding if kind == "morale" else ())

    def roll(roller: Roller) -> Ruling:
        made = _thrown(terms, about.difficulty, scene, roller)
        return _after(_sum(made), passed if made.passed else failed)

    text = f"may roll COOL for {CHECKS[kind].label.lower()}, against {about.difficulty}"
    if kind == "enter-fire":
        text = f"dares the zone: COOL + d10 against {about.difficulty}"
    return Question(text, [("Passed", passed), ("Failed", failed)], roll, kind != "enter-fire")


def _dodge(defence: Defence, note: Document, scene: Document) -> Question:
    rounds = int(note.get("amount", 0))
    save, terms = int(rounds // max(note.get("metres", 0), NARROWEST_ZONE)), save_terms(defence)

    def hit(count: int) -> Ruling:
        count = min(count, rounds)
        return Ruling(
            f"takes {counted(count, 'hit')}", due=[{**note, "kind": "damage", "amount": count}]
        )

    def roll(roller: Roller) -> Ruling:
        made = _thrown(terms, save, scene, roller)
        return _after(_sum(made), Ruling("crosses unhurt") if made.passed else hit(roller(6)))

    answers = [("Saved", Ruling("crosses unhurt")), *((f"{it} hit", hit(it)) for it in range(1, 7))]
    return Question(f"saves with REF + Athletics against {save}, or takes 1d6 hits", answers, roll)


def _damage(character: Document, note: Document, scene: Document) -> Question:
    """The hits are resolved as an attack's are. Their saves are then asked for."""
    given, options = note.get("figure", "1d6"), note.get("option", "").split()
    hits, is_total = int(note.get("amount", 1)), given.isdecimal()
    defence = character.get("defence", {})
    place = "torso" if "bare" in options else next((it for it in options if it in LOCATIONS), None)
    attack = {
        "hits": hits,
        "called": place,
        "defence": values_at(defence, ("bod", "damage_taken")) if "bare" in options else defence,
        "impacts": [{"damage": int(given)}] if is_total else [],
    }
    mode = "grazing" if "grazing" in options else "full-auto"
    weapon = {"damage": "1d6" if is_total else given, "armour_piercing": "ap" in options}
    start = {
        "mode": mode,
        "rounds": hits,
        "weapon": weapon,
        "attacks": [attack],
        "rules": scene.get("rules"),
    }
    times = f"{counted(hits, 'hit')} of " if hits > 1 else ""

    def roll(roller: Roller) -> Ruling:
        document = start
        while rolls := [
            it for it in missing_rolls(resolve_action(document)) if it.stage == "damage"
        ]:
            document = with_rolls(document, rolls, roller)
        harm = resolve_action(document).volleys[0].harm
        assert harm
        values: Document = {"defence.damage_taken": cap(harm.points) or None}
        values |= {} if "bare" in options else {"defence.wear": harm.wear or None}
        said = f"takes {counted(harm.points - harm.before, 'point')}"
        said += f" ({'. '.join(hit.working for hit in harm.hits)})"
        seen = f"takes {times}{given} damage: {harm.dealt}"
        if harm.dead:
            return Ruling(f"{said}, and is dead: {harm.dead}", {**values, "out": "dead"}, seen=seen)
        saves = {
            "death": bool(harm.death or harm.destroyed),
            "stun": any(it.stun for it in harm.hits),
        }
        due = [{"kind": kind} for kind, is_due in saves.items() if is_due]
        return Ruling(said, values, lost_limbs(harm), due, seen=seen)

    return Question(f"takes {times}{given} damage", (), roll)
