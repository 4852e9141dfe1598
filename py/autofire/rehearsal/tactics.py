"""How everybody fights in a rehearsal: the bright button, and the choices that it leaves open.

It is our ruling. It gives only commands that the table can give, and knows no game's rules.
"""

from collections.abc import Callable

from autofire.core.rolls import without_rolls
from autofire.fight import commands as do
from autofire.fight import lacking
from autofire.fight.asks import first_owed, owed_asks
from autofire.fight.board import board_of, is_rolled_yet, is_under_way
from autofire.fight.fighter import Fighter, name_of_gun
from autofire.fight.figures import figure_at, home_of, skill_field
from autofire.fight.model import Fight
from autofire.fight.order import actions_left, is_out, standing_foes
from autofire.fight.policy import Halt, what_next
from autofire.rehearsal.contract import rehearsal_rules


class Lacking(Exception):
    """A fight has come to a figure that nobody gave."""

    def __init__(self, usual: do.Give) -> None:
        self.usual = usual


class Tactics:
    """One fight's choices. It remembers whom each keeps to, and who has had to pass."""

    def __init__(self, fight: Fight, pick: Callable[[Fighter, int], int], *, asks: bool) -> None:
        self._rules, self._pick = rehearsal_rules(fight.game.name), pick
        self._aims = {it.id: it.aim for it in fight.listed}
        # The table can be asked for the skill or Force of a weapon that is in hand now.
        self._askable = {it.gun.id for it in fight.listed if asks}
        self._is_passing = False
        self.passed: dict[str, str] = {}  # why, by name

    def choose(self, fight: Fight) -> do.Command | Halt:
        """Return what is done next. Raises Lacking."""
        if self._is_passing:
            return self._pass(fight)
        if is_begun := is_under_way(fight):
            if choice := self._rules.defend(fight):
                return choice
        elif fight.owed:
            if first_owed(fight)[0].kind in self._rules.skipped:
                return do.Skip(owed_asks(fight)[0].id)
        elif fight.acting and (choice := self._begin(fight)):
            return choice
        command, cause, _, _ = what_next(fight)
        if isinstance(command, Halt):
            return self._pass(fight, "cannot be rolled") if cause == "ask" else command
        if isinstance(command, do.Give):
            is_a_weapons = home_of(fight.game.record, command.path) == "gun"
            if is_a_weapons and fight.shooter.gun.id not in self._askable:
                label = lacking.label_of(fight, lacking.Lack(command.who, command.path))
                return self._pass(fight, f"cannot be rolled with no {label} given")
            raise Lacking(command)
        if not is_begun and cause in ("ask", "over") and _is_too_slow(fight):
            return self._pass(fight, "takes longer than a whole go")
        if isinstance(command, do.Finish) and not (command.ends_go or _cost(fight)):
            # What costs nothing would never end the go.
            return do.Finish(command.attack, not fight.attack.interrupted)
        return command

    def _begin(self, fight: Fight) -> do.Command | None:
        """Return what must be done before an attack: to aim it, or to leave it."""
        shooter, attack = fight.shooter, fight.attack
        if is_out(fight.game, shooter):
            return None
        if shooter.turn.used and fight.game.allowance(shooter) is None:
            return do.EndGo(attack.id)  # a second action would have its penalty
        if not (fight.weapon.is_gun or fight.weapon.rounds == 0 or self._has_skill(fight)):
            return self._pass(fight, "cannot be rolled with no skill")
        aimed, wanted = [it.who for it in attack.targets], self._target(fight, shooter)
        if not wanted or aimed == [wanted]:
            return None
        if wanted in aimed:
            return do.KeepTargets(attack.id, (aimed.index(wanted),))
        return do.Aim(attack.id, wanted)

    def _has_skill(self, fight: Fight) -> bool:
        """Say whether a blow can be rolled. With no skill, the table's word would land it."""
        shooter, path = fight.shooter, skill_field(fight.game.record)
        if (lack := lacking.first(fight, shooter, [path])) and shooter.gun.id in self._askable:
            raise Lacking(do.Give(shooter.id, path, str(lacking.ordinary(fight, lack))))
        return bool(figure_at(fight.game, shooter, path))

    def _target(self, fight: Fight, shooter: Fighter) -> str:
        last = fight.fighters.get(self._aims.get(shooter.id, ""))
        is_foe = last and last.is_listed and last.is_player != shooter.is_player
        if not (last and is_foe) or is_out(fight.game, last):
            foes = standing_foes(fight, shooter)
            self._aims[shooter.id] = foes[self._pick(shooter, len(foes))].id if foes else ""
        return self._aims[shooter.id]

    def _pass(self, fight: Fight, why: str = "") -> do.Command:
        """End a go that cannot be played. Any dice that it has so far are discarded first."""
        attack = fight.attack
        if why and not attack.interrupted:
            self.passed[fight.shooter.name] = f"{name_of_gun(fight.weapon)} {why}"
        self._is_passing = is_rolled_yet(fight)
        if self._is_passing:
            return do.Edit(attack.id, without_rolls(board_of(fight).record))
        return do.Dismiss(attack.id) if attack.interrupted else do.EndGo(attack.id)


def _cost(fight: Fight) -> int:
    return fight.game.attack_cost(board_of(fight).result)


def _is_too_slow(fight: Fight) -> bool:
    """Say whether a whole go would not pay for the attack. The policy minds only what is spent."""
    left = None if fight.shooter.turn.used else actions_left(fight)
    return _cost(fight) > left if left else False
