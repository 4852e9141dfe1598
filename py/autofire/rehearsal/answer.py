"""The work of `autofire.rehearse`. There is nobody to ask for a figure, so it says what it took."""

from collections.abc import Iterator

from autofire.core.dice import fair_roll
from autofire.core.document import Document
from autofire.core.fields import Whole
from autofire.core.problems import Report
from autofire.core.reading import Entry, read_entry
from autofire.core.words import listed
from autofire.fight import commands as do
from autofire.fight import lacking
from autofire.fight.engine import apply
from autofire.fight.events import value_in_words
from autofire.fight.figures import entry_of
from autofire.fight.model import Fight
from autofire.fight.order import can_ambush
from autofire.rehearsal.contract import rehearsal_rules
from autofire.rehearsal.encounter import read_encounter
from autofire.rehearsal.playing import Setup
from autofire.rehearsal.tactics import Lacking
from autofire.rehearsal.tally import Tally, with_one_more

_FIGHTS = Entry(1, Whole("Fights", least=1, most=100_000), "Give a number of fights.")


def rehearse(encounter: Document, fights: int, seed: int) -> Document:
    report = Report()
    fights = read_entry(_FIGHTS, fights, report, "fights")
    if type(seed) is not int:
        report.error("seed", "The seed is a whole number.")
    fight, ambush = read_encounter(encounter, report)
    warnings = [f"{it.path}: {it.message}" for it in report.warnings]
    armour = rehearsal_rules(fight.game.name).armour
    for who in [it.id for it in fight.listed]:
        if all(lacking.first(fight, fight.fighters[who], [it]) for it in armour):
            warnings.append(
                f"{_names(fight, who, armour[0])}: no armour is given, so none is worn."
            )
            for path in armour:
                fight = apply(fight, do.Give(who, path, ""), fair_roll).fight
    while True:
        try:
            return _as_json(_tally(fight, ambush, fights, seed), warnings)
        except Lacking as lack:
            # From the start again, so that all the fights have the same figures.
            usual = lack.usual
            given = do.Give(usual.who, usual.path, "") if usual.path in armour else usual
            warnings.append(_taken(fight, given))
            fight = apply(fight, given, fair_roll).fight


def _names(fight: Fight, who: str, path: str) -> str:
    return listed([it.name for it in lacking.alike(fight, lacking.Lack(who, path))])


def _taken(fight: Fight, given: do.Give) -> str:
    described = entry_of(fight.game.record, given.path)
    ours = f"our ordinary {value_in_words(described, described.ordinary)} is taken"
    lack = f"no {described.as_field.label} is given, so {ours if given.text else 'none is worn'}"
    return f"{_names(fight, given.who, given.path)}: {lack}."


def _tally(fight: Fight, ambush: str, fights: int, seed: int) -> Tally:
    tally = Tally(Setup(fight, do.Ambush(ambush) if ambush and can_ambush(fight) else None, seed))

    def every_fight() -> Iterator[None]:
        nonlocal tally
        for _ in range(fights):
            tally = yield from with_one_more(tally)

    for _ in every_fight():
        pass
    return tally


def _as_json(tally: Tally, warnings: list[str]) -> Document:
    fighters = [
        {
            "name": it.name,
            "player": it.is_player,
            "down": tally.share(it.id, "down", "dead"),
            "dead": tally.share(it.id, "dead"),
        }
        for it in tally.setup.fight.listed
    ]
    return {
        "fights": tally.fights,
        "attacks": tally.attacks,
        "players_win": tally.wins("players"),
        "foes_win": tally.wins("foes"),
        "undecided": tally.wins(""),
        "error": tally.error,
        "turns": tally.turns,
        "fighters": fighters,
        "warnings": [*warnings, *tally.warnings],
    }
