"""Making a result from a player's phone their attack in the fight.

Their dice and their choices come from the link. Every other figure is the fight's own.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from autofire.core import parsing
from autofire.core.attributes import attribute_at, with_attributes
from autofire.core.dice import Roller
from autofire.core.reading import entries
from autofire.core.rolls import is_rolled, lost_rolls, rolls_by_path, without_rolls
from autofire.fight import commands as do
from autofire.fight import lacking
from autofire.fight.asks import is_over
from autofire.fight.board import board_of, is_rolled_yet, is_under_way
from autofire.fight.contract import AnyRuleset
from autofire.fight.engine import apply
from autofire.fight.events import Event
from autofire.fight.fighter import Fighter, Gun, name_of_gun
from autofire.fight.figures import entry_of, home_of, paths_at, paths_in
from autofire.fight.finishing import UNFINISHED
from autofire.fight.firing import has_room_for_more, why_not_fire
from autofire.fight.interrupting import can_strike_back
from autofire.fight.model import Fight, Refused, pair_key
from autofire.fight.order import is_out
from autofire.fight.secrets import owner_of

# Figures of a shooter that are chosen for one attack, and those of an attack that are not theirs.
_CHOSEN = ("shooter.force", "shooter.aim")
_THE_TABLES = ("attack.modifier", "attack.difficulty")

_BY_NAME = 3  # the best match between two weapons


class Taken(NamedTuple):
    fight: Fight
    events: Sequence[Event]
    remarks: Sequence[str]  # on all that it does besides putting dice on the board


def attackers_part(game: AnyRuleset, record: Any) -> Any:
    """Return a record less every roll that its targets made."""

    def less_theirs(part: Any, group: str) -> Any:
        values = {}
        for name, described in entries(part.__class__).items():
            path, value = f"{group}.{name}", getattr(part, name)
            if name == "defence":
                values[name] = without_rolls(value)
            elif described.most:
                values[name] = tuple(less_theirs(it, path) for it in value)
            elif owner_of(game, path) == "target" and (described.lasts or group != "attack"):
                values[name] = described.default
        return replace(part, **values)

    return replace(record, attacks=tuple(less_theirs(it, "attack") for it in record.attacks))


def can_take(fight: Fight, link: Any) -> bool:
    """Say whether a record has an attacker's own rolls, and a fight a player to have made them."""
    is_a_foes = getattr(link.shooter, "withheld", False)
    # All that is rolled in a zone is rolled by, or for, those who enter it.
    if is_a_foes or link.weapon.kind == "hazard" or getattr(link, "fires_at_zone", False):
        return False
    has_sides = len(fight.listed) > 1 and any(it.is_player for it in fight.listed)
    return has_sides and any(map(is_rolled, link.attacks))


def has_rolls_of(record: Any, link: Any) -> bool:
    """Say whether a record holds all that a link's attacker rolled."""
    is_alike = record.weapon.family == link.weapon.family
    pairs = zip(link.attacks, record.attacks, strict=False)
    lost = (lost_rolls(rolls_by_path(old), rolls_by_path(new)) for old, new in pairs)
    return is_alike and len(record.attacks) >= len(link.attacks) and not any(lost)


def _own_weapon(fighter: Fighter, weapon: Any) -> tuple[int, Gun | None]:
    """Return the fighter's weapon that a link's stands for, after how good a match it is."""

    def likeness(gun: Gun) -> int:
        names = parsing.plain(gun.weapon.name), parsing.plain(weapon.name)
        if not gun.id or gun.weapon.family != weapon.family:
            return 0
        if all(names) and names[0] == names[1]:
            return _BY_NAME
        # Blades and spells of one code differ in more than their names.
        is_open = not all(names)
        return 2 if gun.weapon.damage == weapon.damage and (is_open or weapon.is_gun) else is_open

    best = max((fighter.gun, *fighter.put_away), key=likeness)
    return likeness(best), best if likeness(best) else None


def likely_attacker(fight: Fight, link: Any) -> Fighter:
    """Return the player who has a link's weapon by name, or else the one whose go it is."""
    is_ending = is_rolled_yet(fight) and is_over(fight) and not has_room_for_more(fight)
    acting = ("" if is_ending else fight.acting) if fight.has_order else fight.shooter.id
    return max(
        (it for it in fight.listed if it.is_player),
        key=lambda it: (
            _own_weapon(it, link.weapon)[0] == _BY_NAME,
            it.id == acting,
            _own_weapon(it, link.weapon)[0],
            not is_out(fight.game, it),
            it.id != fight.acting,
            it.turn.score or 0,
        ),
    )


def likely_targets(fight: Fight, link: Any, attacker: Fighter) -> list[Fighter]:
    """Return for each attack the listed fighter of its name, or else one who is aimed at."""
    others = {parsing.plain(it.name): it for it in fight.listed if it.id != attacker.id}
    names = [parsing.plain(it.target) or at for at, it in enumerate(link.attacks)]
    found: dict[object, Fighter] = {it: others[it] for it in names if it in others}
    aimed = [it.id for it in fight.targets] if fight.shooter.id == attacker.id else []
    aimed.append(attacker.aim)

    def unlikeliness(it: Fighter) -> tuple[object, ...]:
        place = aimed.index(it.id) if it.id in aimed else len(aimed)
        is_friend = it.is_player and it.id not in aimed
        return is_friend, it in found.values(), is_out(fight.game, it), place

    for name in names:
        found.setdefault(name, min(others.values(), key=unlikeliness))
    return [found[it] for it in names]


class _Taking:
    """The commands so far, and what there is to say of them."""

    def __init__(self, fight: Fight, roller: Roller) -> None:
        self.fight, self._roller = fight, roller
        self.events: list[Event] = []
        self.remarks: list[str] = []

    @property
    def attack(self) -> str:
        return self.fight.attack.id

    @property
    def record(self) -> Any:
        return board_of(self.fight).record

    def give(self, command: do.Command) -> None:
        self.fight, events = apply(self.fight, command, self._roller)
        self.events += events

    def edit(self, values: Mapping[str, object]) -> None:
        if (record := with_attributes(self.record, values)) != self.record:
            self.give(do.Edit(self.attack, record))


def take(fight: Fight, link: Any, who: str, targets: Sequence[str], roller: Roller) -> Taken:
    """Put the attacker's part of a link on the board. Raises Refused or InputError."""
    run = _Taking(fight, roller)
    _clear_board(run, link, who)
    _give_go(run, who)
    _arm(run, link.weapon)
    run.edit(_own_choices(fight.game, link))
    _aim(run, targets)
    # The choices come first, since a change of mode is charged only before the roll.
    run.edit(dict(_choices_at_targets(run, link)))
    while (bar := why_not_fire(run.fight)) and bar.can_be_overruled:
        run.remarks.append(bar.why)
        run.give(do.FireAnyway(run.attack))
    run.edit(_rolls(fight.game, link))
    _fill_in(run, link)
    _place_again(run, link)
    return Taken(run.fight, run.events, run.remarks)


def _clear_board(run: _Taking, link: Any, who: str) -> None:
    fight = run.fight
    if is_under_way(fight):
        if has_rolls_of(run.record, link):
            raise Refused("This roll is on the board already.")
        has_answer = any(can_strike_back(fight, at) for at in range(len(fight.targets)))
        if has_answer or not (is_rolled_yet(fight) and is_over(fight)):
            raise Refused(UNFINISHED)
        run.remarks.append("The attack on the board is finished first.")
        is_last = fight.has_order and fight.acting != who and not has_room_for_more(fight)
        run.give(do.Finish(run.attack, is_last))
    if (bar := why_not_fire(run.fight)) and bar.cause == "owed":
        raise Refused(bar.why)


def _give_go(run: _Taking, who: str) -> None:
    fight, name = run.fight, run.fight.fighters[who].name
    if fight.shooter.id == who and (fight.acting == who or not fight.has_order):
        return
    if fight.has_order:
        whose = fight.acting and f"out of turn, in {fight.fighters[fight.acting].name}’s go"
        run.remarks.append(f"{name} acts {whose or 'before initiative is rolled'}.")
    run.give(do.Act(who))
    if (bar := why_not_fire(run.fight)) and bar.cause == "owed":
        raise Refused(f"{name} has a roll to make as their go starts. Have them act first.")


def _arm(run: _Taking, weapon: Any) -> None:
    fight, fighter = run.fight, run.fight.shooter
    _, own = _own_weapon(fighter, weapon)
    name = name_of_gun(own.weapon if own else weapon)
    if own and weapon.name and parsing.plain(name) != parsing.plain(weapon.name):
        run.remarks.append(f"Their {weapon.name} is taken for the {name} on the sheet.")
    if own is fighter.gun:
        return
    run.give(do.TakeUp(fighter.id, own.id) if own else do.Draw(fighter.id, weapon))
    if (run.fight.acting, run.fight.now, run.fight.turn) != (fight.acting, fight.now, fight.turn):
        raise Refused(f"Taking up the {name} would use the rest of {fighter.name}’s go.")
    taken = f"takes up the {name} first" if own else f"has no {name}: it is added from the link"
    run.remarks.append(f"{fighter.name} {taken}.")


def _own_choices(game: AnyRuleset, link: Any) -> dict[str, object]:
    """Return how the attacker fires. What the fight counts for itself, such as recoil, is not."""
    held = paths_at(game.record, "shooter", "gun")
    own = (
        it for it in held if "." not in it and entry_of(game.record, it).until in (None, "fight")
    )
    values = {path: attribute_at(link, path) for path in own}
    chosen = ((path, attribute_at(link, path)) for path in _CHOSEN if path in held)
    values |= {path: it for path, it in chosen if it}
    if values.get("arc"):  # their map is not ours
        values |= {"arc": (), "hexes": len(link.arc)}
    return values


def _aim(run: _Taking, targets: Sequence[str]) -> None:
    def aimed_at() -> list[str]:
        return [it.id for it in run.fight.targets]

    # Whoever is aimed at already stays, with all that the table has set for them.
    together = targets if run.fight.weapon.has_area else targets[:1]
    if len({*together}) < len(together):
        raise Refused("Nobody is caught in it twice. Choose another target.")
    for who in together:
        if who not in aimed_at():
            run.give(do.Aim(run.attack, who))
    run.give(do.KeepTargets(run.attack, tuple(map(aimed_at().index, together))))
    for who in targets[len(together) :]:
        run.give(do.AddTarget(run.attack, who))
    fallen = dict.fromkeys(it.name for it in run.fight.targets if is_out(run.fight.game, it))
    run.remarks += (f"{name} is out of the fight already." for name in fallen)


def _choices_at_targets(run: _Taking, link: Any) -> Iterator[tuple[str, object]]:
    """Yield the attacker's choices for each target, and a distance that the fight does not know."""
    fight, record = run.fight, run.fight.game.record
    for at, (target, theirs) in enumerate(zip(fight.attack.targets, link.attacks, strict=True)):
        is_placed = "attack.metres" in target.own
        if fight.weapon.is_ranged:
            is_placed = pair_key(fight.attack.shooter, target.who) in fight.ranges
        for path in paths_in(record, "attack"):
            home, name = home_of(record, path), path.removeprefix("attack.")
            is_ours = home == "target" or (home == "pair" and is_placed) or path in _THE_TABLES
            # Only the fight knows whom the gun was last pointing at.
            is_ours |= name == "gap" and not (at or theirs.gap)
            if not is_ours and entry_of(record, path).lasts != "roll":
                yield f"attacks.{at}.{name}", getattr(theirs, name)


def _rolls(game: AnyRuleset, link: Any) -> dict[str, object]:
    rolls = [it for it in paths_in(game.record) if entry_of(game.record, it).lasts == "roll"]
    paths = [it for it in rolls if it.startswith("shooter.")]
    names = [it.removeprefix("attack.") for it in rolls if it.startswith("attack.")]
    paths += (f"attacks.{at}.{name}" for at in range(len(link.attacks)) for name in names)
    return {path: attribute_at(link, path) for path in paths}


def _fill_in(run: _Taking, link: Any) -> None:
    """Take from the link the attacker's figures that the attack needs, and nobody has given."""
    for lack in [it for it in lacking.for_attack(run.fight) if it.who == run.fight.shooter.id][:1]:
        if value := getattr(link.shooter, lack.path.partition(".")[2], None):
            label = lacking.label_of(run.fight, lack)
            run.remarks.append(f"{run.fight.shooter.name}’s {label} is the link’s: {value:g}.")
            run.give(do.Give(lack.who, lack.path, str(value)))
            _fill_in(run, link)


def _place_again(run: _Taking, link: Any) -> None:
    """Place the dice for the best wherever the fight's figures have sent one back to the tray."""
    paths = (
        f"attacks.{at}.allocation" for at, it in enumerate(link.attacks) if "allocation" in vars(it)
    )
    if moved := [it for it in paths if attribute_at(run.record, it) != attribute_at(link, it)]:
        run.remarks.append("Their placing does not fit here, so the dice are placed for the best.")
        run.edit(dict.fromkeys(moved))
