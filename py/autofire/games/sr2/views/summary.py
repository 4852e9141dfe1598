"""One attack in words: its outcome, then its details."""

from collections.abc import Iterator

from autofire.core.terms import total, working
from autofire.exchange.wiki import TextTable
from autofire.fight.events import Fact
from autofire.games.sr2.play.board import Sr2State, verdict
from autofire.games.sr2.rules.dice import faces_in_words
from autofire.games.sr2.rules.karma import karma_for
from autofire.games.sr2.rules.modifiers import compensation
from autofire.games.sr2.rules.options import MODES
from autofire.games.sr2.rules.resistance import TRACK
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.rules.rolls import dice_of
from autofire.games.sr2.views.ladder import bullets_of
from autofire.games.sr2.views.odds import span_of
from autofire.games.sr2.views.resistance import KNOCKDOWN, challenge, wound_of
from autofire.views.contract import Layout
from autofire.views.controls import within

LAYOUT = Layout(
    now=("defence.physical", "defence.stun", "weapon.loaded", "defence.pool_spent"),
    shooter=(
        "shooter.skill",
        "shooter.combat_pool",
        "shooter.reaction",
        "shooter.initiative_dice",
        "mode",
        "attack.pool",
        "shooter.karma",
        "shooter.threat",
    ),
    weapon=within("weapon", "damage recoil_compensation magazine sight"),
    defence=within("defence", "body ballistic impact") + within("attack", "cover"),
    scene=("visibility", "scene_modifier"),
    refills=(("Refresh pool", "defence.pool_spent"),),
)


def describe(state: Sr2State, at: int) -> tuple[Iterator[Fact], Iterator[Fact]]:
    return _outcome(state.result.volleys[at]), _details(state, at)


def _outcome(volley: Volley) -> Iterator[Fact]:
    fired, (threat, resisted, _, after) = volley.stretch.fired, volley.aftermath
    if not (fired and volley.outcome and volley.best):
        yield Fact("not rolled" if fired else "nothing fired", "anyone")
        return
    if volley.could_be_better and not volley.outcome.hits:
        yield Fact(f"not placed, at best {', '.join(verdict(volley.best, fired))}", "anyone")
        return
    yield Fact(", ".join(verdict(volley.outcome, fired)), "anyone")
    if not threat or not resisted:
        # A TN to resist would give armour away.
        yield Fact(challenge(threat) if threat else "", "target")
        return
    yield Fact(wound_of(threat, resisted), "anyone")
    if max(after) >= TRACK:
        yield Fact(
            "Dead" if after.is_dead(volley.attack.defence.body) else "Out of action", "anyone"
        )
    elif resisted.knockdown:
        yield Fact(KNOCKDOWN.get(resisted.knockdown.effect or "", ""), "anyone")


def _details(state: Sr2State, at: int) -> Iterator[Fact]:
    attack, stretch = state.result.volleys[at].attack, state.result.volleys[at].stretch
    seen = (
        "in the same cone" if stretch.is_shared else "",
        span_of(stretch.tns) if stretch.tns else "",
        f"{stretch.wasted} wasted" if stretch.wasted else "",
    )
    yield from (Fact(it, "anyone") for it in seen)
    if attack.dice is not None:
        how, rolls = (
            "typed" if attack.typed else "rolled",
            map(faces_in_words, (*attack.before_karma, attack.dice)),
        )
        yield Fact(
            f"{how} {', then with Karma '.join(rolls)}",
            "shooter",
            f"{how} {faces_in_words(attack.dice)}",
        )
    yield Fact("disaster averted" if attack.averted else "", "anyone")
    for name, dice, typed in dice_of(attack.defence):
        yield Fact(f"{name} {'typed' if typed else 'rolled'} {faces_in_words(dice)}", "target")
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
        for at, rung in enumerate(volley.stretch.rungs):
            die = outcome and outcome.allocation[at]
            result = f"hit with {die}" if die else "miss" if outcome else ""
            rows.append([name, bullets_of(rung), working(rung.terms), result])
        if outcome:
            words = filter(None, verdict(outcome, volley.stretch.fired))
            rows.append([name, "Outcome", "", ", ".join(words)])
        threat, resisted, *_ = volley.aftermath
        if threat and resisted:
            rows.append([name, "Resisted", str(threat.tn), wound_of(threat, resisted)])
    gun = f"{phase.weapon.name} {phase.weapon.damage} {MODES[phase.mode].label.lower()}".strip()
    caption = f"{gun}, compensation {total(compensation(phase.weapon))}"
    caption += "" if phase.shooter.is_withheld else f", skill {phase.shooter.skill}"
    return TextTable(caption + (", by the book" if phase.by_the_book else ""), rows)
