"""One attack in words: its outcome, then its details."""

from collections.abc import Iterator

from autofire.core.terms import total, working
from autofire.exchange.wiki import TextTable
from autofire.games.sr2.play.board import Sr2State, verdict
from autofire.games.sr2.play.resistance import dice_of
from autofire.games.sr2.rules.karma import karma_for
from autofire.games.sr2.rules.modifiers import compensation
from autofire.games.sr2.rules.options import MODES
from autofire.games.sr2.rules.phase import Defence
from autofire.games.sr2.rules.resistance import TRACK
from autofire.games.sr2.rules.resolution import Volley
from autofire.games.sr2.views.ladder import bullets_of
from autofire.games.sr2.views.odds import span_of
from autofire.games.sr2.views.resistance import KNOCKDOWN, challenge, wound_of
from autofire.play.secrets import Secrets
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


def _faces(dice: tuple[int, ...]) -> str:
    return ", ".join(map(str, sorted(dice, reverse=True))) or "all missed"


def _effects(volley: Volley, is_secret: bool) -> Iterator[str]:
    """What the table sees of a hit in a fight. A TN to resist would give armour away."""
    threat, resisted, _, after = volley.aftermath
    if not threat or not resisted:
        yield challenge(threat) if threat and not is_secret else ""
        return
    yield wound_of(threat, resisted)
    if max(after) >= TRACK:
        yield "Dead" if after.is_dead(volley.attack.defence.body) else "Out of action"
    elif resisted.knockdown:
        yield KNOCKDOWN.get(resisted.knockdown.effect or "", "")


def describe(state: Sr2State, at: int, secrets: Secrets | None = None) -> Iterator[str]:
    volley = state.result.volleys[at]
    of_shooter, of_target = secrets.at(at) if secrets else (False, False)
    attack, stretch = volley.attack, volley.stretch
    threat, resisted, *_ = volley.aftermath
    if not stretch.fired:
        yield "nothing fired"
    elif not volley.outcome or not volley.best:
        yield "not rolled"
    elif volley.could_be_better and not volley.outcome.hits:
        yield f"not placed, at best {', '.join(verdict(volley.best, stretch.fired))}"
    else:
        after = threat and (wound_of(threat, resisted) if resisted else challenge(threat))
        effects = _effects(volley, of_target) if secrets else [after]
        yield ". ".join(filter(None, (", ".join(verdict(volley.outcome, stretch.fired)), *effects)))
    yield "in the same cone" if stretch.is_shared else ""
    yield span_of(stretch.tns) if stretch.tns else ""
    yield f"{stretch.wasted} wasted" if stretch.wasted else ""
    if attack.dice is not None:
        earlier = () if of_shooter else attack.before_karma
        rolls = ", then with Karma ".join(map(_faces, (*earlier, attack.dice)))
        yield f"{'typed' if attack.typed else 'rolled'} {rolls}"
    yield "disaster averted" if attack.averted else ""
    defence = Defence() if of_target else attack.defence
    for name, dice in dice_of(defence):
        yield f"{name} {'typed' if defence.typed else 'rolled'} {_faces(dice)}"
    own = 0 if of_shooter else karma_for(state.result.phase.attacks[at])
    for who, karma in (("shooter", own), ("target", karma_for(defence))):
        yield f"the {who} spent {karma} Karma" if karma else ""
    if defence.successes is not None or defence.clean_miss:
        yield "resistance reported"
    if resisted and resisted.knockdown and not secrets:
        yield KNOCKDOWN.get(resisted.knockdown.effect or "", "").lower()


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
