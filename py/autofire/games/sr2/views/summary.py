"""One attack in words: its outcome, then its details."""

from collections.abc import Iterator

from autofire.core.terms import total, working
from autofire.exchange.wiki import TextTable
from autofire.fight.events import Fact
from autofire.games.sr2.play.board import Sr2State
from autofire.games.sr2.rules.damage import TRACK
from autofire.games.sr2.rules.dice import faces_in_words
from autofire.games.sr2.rules.karma import karma_for
from autofire.games.sr2.rules.modifiers import compensation
from autofire.games.sr2.rules.options import MODES
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.rules.rolls import dice_in_words
from autofire.games.sr2.views.words import KNOCKDOWN, bullets_of, harm, span_of, verdict_line
from autofire.views.contract import Layout
from autofire.views.controls import within

LAYOUT = Layout(
    now=("defence.physical", "defence.stun", "weapon.loaded", "defence.pool_spent"),
    shooter=(
        *within("shooter", "skill combat_pool reaction initiative_dice"),
        "mode",
        "attack.pool",
        *within("shooter", "karma threat"),
    ),
    weapon=within("weapon", "damage recoil_compensation magazine sight"),
    defence=within("defence", "body ballistic impact") + within("attack", "cover"),
    scene=("visibility", "scene_modifier"),
    refills=(("Refresh pool", "defence.pool_spent"),),
)


def describe(state: Sr2State, at: int) -> tuple[Iterator[Fact], Iterator[Fact]]:
    return _outcome(state.result.volleys[at]), _details(state, at)


def _outcome(volley: Volley) -> Iterator[Fact]:
    fired, (_, resisted, _, after) = volley.stretch.fired, volley.aftermath
    if not (fired and volley.outcome and volley.best):
        yield Fact("not rolled" if fired else "nothing fired", "anyone")
        return
    if volley.could_be_better and not volley.outcome.hits:
        yield Fact(f"not placed, at best {verdict_line(volley.best, fired)}", "anyone")
        return
    yield Fact(verdict_line(volley.outcome, fired), "anyone")
    # A TN to resist would give armour away.
    yield Fact(harm(volley), "anyone" if resisted else "target")
    if resisted and max(after) >= TRACK:
        is_dead = after.is_dead(volley.attack.defence.body)
        yield Fact("Dead" if is_dead else "Out of action", "anyone")
    elif resisted and resisted.knockdown:
        yield Fact(KNOCKDOWN.get(volley.aftermath.knocked, ""), "anyone")


def _details(state: Sr2State, at: int) -> Iterator[Fact]:
    attack, stretch = state.result.volleys[at].attack, state.result.volleys[at].stretch
    yield Fact("in the same cone" if stretch.is_shared else "", "anyone")
    yield Fact(span_of(stretch.tns) if stretch.tns else "", "anyone")
    yield Fact(f"{stretch.wasted} wasted" if stretch.wasted else "", "anyone")
    if attack.dice is not None:
        how = "typed" if attack.typed else "rolled"
        rolls = [faces_in_words(it) for it in (*attack.before_karma, attack.dice)]
        yield Fact(f"{how} {', then with Karma '.join(rolls)}", "shooter", f"{how} {rolls[-1]}")
    yield Fact("disaster averted" if attack.averted else "", "anyone")
    yield from (Fact(roll, "target") for roll in dice_in_words(attack.defence))
    own, theirs = karma_for(state.result.phase.attacks[at]), karma_for(attack.defence)
    yield Fact(f"the shooter spent {own} Karma" if own else "", "shooter")
    yield Fact(f"the target spent {theirs} Karma" if theirs else "", "target")
    is_reported = attack.defence.successes is not None or attack.defence.clean_miss
    yield Fact("resistance reported" if is_reported else "", "target")


def tabulate(state: Sr2State) -> TextTable:
    phase, volleys = state.result.phase, state.result.volleys
    rows = [["Target", "Shot", "TN", "Result"]]
    for attack, volley in enumerate(volleys):
        name, outcome = state.target_name(attack), volley.outcome
        if volley.could_be_better and outcome and not outcome.hits:
            outcome = None  # its dice are still in the tray
        if volley.stretch.wasted:
            rows.append([name, f"{volley.stretch.wasted} wasted", "", ""])
        for rung, die in zip(volley.stretch.rungs, volley.placed, strict=True):
            result = f"hit with {die}" if die else "miss" if outcome else ""
            rows.append([name, bullets_of(rung), working(rung.terms), result])
        if outcome:
            rows.append([name, "Outcome", "", verdict_line(outcome, volley.stretch.fired)])
        threat, resisted, *_ = volley.aftermath
        if threat and resisted:
            rows.append([name, "Resisted", str(threat.tn), harm(volley)])
    gun = f"{phase.weapon.name} {phase.weapon.damage} {MODES[phase.mode].label.lower()}".strip()
    caption = f"{gun}, compensation {total(compensation(phase.weapon))}"
    caption += "" if phase.shooter.is_withheld else f", skill {phase.shooter.skill}"
    return TextTable(caption + (", by the book" if phase.by_the_book else ""), rows)
