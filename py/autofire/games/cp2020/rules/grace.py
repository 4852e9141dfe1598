"""Grace under fire: the four COOL checks."""

from fractions import Fraction
from typing import NamedTuple

from autofire.core.terms import Term
from autofire.games.cp2020.rules.action import Action, Check
from autofire.games.cp2020.rules.dice import Throw, throw


class Kind(NamedTuple):
    when: str
    difficulty: int
    success: str
    failure: str
    fields: tuple[str, ...] = ()  # the fields of a check that only this kind reads


KINDS = {
    "complex-action": Kind(
        "To do something that takes thought in a fight",
        15,
        "carries out the action",
        "does something simple instead",
    ),
    "morale": Kind(
        "When wounded, trapped, outnumbered or outgunned, or the vehicle is damaged",
        15,
        "fights on",
        "seeks cover",
        ("led",),
    ),
    "seek-cover": Kind(
        "As a firefight starts, for the untrained",
        13,
        "takes cover, or goes prone",
        "looks around, or shoots back",
        ("trained",),
    ),
    "enter-fire": Kind(
        "To step into suppressive fire",
        15,
        "steps into the fire",
        "stays put",
        ("combat_sense", "immune"),
    ),
}


class Nerve(NamedTuple):
    """One check, resolved."""

    check: Check
    throw: Throw
    exempt: bool

    @property
    def kind(self) -> Kind:
        return KINDS[self.check.kind]

    @property
    def chance(self) -> Fraction:
        return Fraction(1) if self.exempt else self.throw.chance

    @property
    def passed(self) -> bool | None:
        return self.exempt or self.throw.passed

    @property
    def reason(self) -> str:
        """Why it failed, where the total does not say."""
        return "A natural 1 fails whatever the total." if self.throw.fumbled else ""

    @property
    def consequence(self) -> str | None:
        if self.passed is None:
            return None
        if self.check.kind == "morale" and self.throw.fumbled:
            return f"{self.kind.failure}, and may flee"
        return self.kind.success if self.passed else self.kind.failure


def nerve_of(action: Action, check: Check) -> Nerve:
    kind = check.kind
    terms = (
        Term(check.cool, "COOL"),
        Term(action.leadership if kind == "morale" and action.leads(check) else 0, "Leadership"),
        Term(check.combat_sense if kind == "enter-fire" else 0, "Combat Sense"),
    )
    exempt = (kind == "seek-cover" and check.trained) or (kind == "enter-fire" and check.immune)
    difficulty = KINDS[kind].difficulty if check.difficulty is None else check.difficulty
    dice = () if exempt else check.dice
    return Nerve(check, throw(terms, difficulty, dice, action.rules.most_faces), exempt)
