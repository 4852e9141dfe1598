"""A link that holds a player's result, met during a fight: the offer, and taking it."""

from itertools import islice
from typing import Any, NamedTuple

from autofire.core.document import Document
from autofire.core.problems import Report
from autofire.core.reading import read
from autofire.fight import results
from autofire.fight.fighter import Fighter
from autofire.fight.model import LATE, Fight, Refused
from autofire.play.board import with_fight
from autofire.play.contract import Move
from autofire.play.desk import leave_example, to_the_table
from autofire.play.log import latest_fight, log_events
from autofire.play.state import Keypad, State

_LOOKED_BACK = 60  # entries of the log, for the same dice


class Offer(NamedTuple):
    fight: Fight
    link: Any  # the attacker's part of its record
    attacker: Fighter
    targets: list[Fighter]

    def taken(self, state: State) -> results.Taken:
        targets = [it.id for it in self.targets]
        return results.take(self.fight, self.link, self.attacker.id, targets, state.roller)


def offer(state: State, document: Document, record: Any) -> State | None:
    """Ask what to do with a link's attack, if the table's fight could take it."""
    link = results.attackers_part(state.rules, record)
    if not (state.table and results.can_take(state.table, link)):
        return None
    entries = (it for _, it in islice(latest_fight(state.records, state.game.name), _LOOKED_BACK))
    theirs = (it for it in entries if not it["note"] and 0 in it.get("players", ()))
    twins = (
        it
        for it in theirs
        if results.has_rolls_of(read(state.game.record, it["document"], Report()), link)
    )
    twin = next((it["shooter"] for it in twins), "")
    asking = leave_example(state).without_cue().with_view(panel="taking", held="", keypad=Keypad())
    return asking.with_choices({"document": document, "link": link, "twin": twin})


def on_offer(state: State) -> Offer | None:
    """Return the offer as the dialog's controls have it. Another tab may have changed the fight."""
    fight, choices = state.table, state.view.choices
    link = state.view.panel == "taking" and choices.get("link")
    if not (fight and link and results.can_take(fight, link)):
        return None
    players = {it.id: it for it in fight.listed if it.is_player}
    attacker = players.get(choices.get("who", "")) or results.likely_attacker(fight, link)
    others = {it.id: it for it in fight.listed if it.id != attacker.id}
    likely = enumerate(results.likely_targets(fight, link, attacker))
    targets = [others.get(choices.get(f"at.{at}", ""), it) for at, it in likely]
    return Offer(fight, link, attacker, targets)


def take(state: State) -> State:
    """Make the link's dice a player's attack. Raises Refused or InputError."""
    if not (offered := on_offer(state)):
        raise Refused(LATE)
    fight, events, _ = offered.taken(state)
    state = to_the_table(state.with_choices({}).with_view(panel="", drawer=""))
    state = with_fight(log_events(state, events, fight), fight)
    step = f"taking {offered.attacker.name}’s result"
    return state.offer_undo(step).with_cue(say="", reveal="top", focus="primary")


MOVES: dict[str, Move] = {"result take": take}
