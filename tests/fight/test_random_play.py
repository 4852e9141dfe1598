"""What holds in any fight, with anything done between any two steps."""

import json
import random
import re
from contextlib import suppress
from functools import partial

import pytest

from autofire.core.attributes import replace
from autofire.core.problems import InputError
from autofire.core.rolls import Ask, rolls_by_path
from autofire.fight import commands as do
from autofire.fight.asks import open_asks
from autofire.fight.board import as_document, assemble, board_of, is_rolled_yet
from autofire.fight.engine import apply
from autofire.fight.fighter import TAG, Condition
from autofire.fight.figures import nobody, unhurt
from autofire.fight.model import SIDES, Refused
from autofire.fight.order import covered_ground, is_decided
from autofire.fight.policy import Halt, next_command
from autofire.fight.seen import seen_by_players
from autofire.games import GAMES
from autofire.store.fight import read_fight, write_fight
from tests.support.table import OTHER_WEAPONS, Table, skirmish

STEPS = 150
MODES = {
    "sr2": ["burst", "full-auto", "semi-auto"],
    "cp2020": ["burst", "full-auto", "suppressive", "single"],
    "aom": ["burst", "spray", "semi-auto"],
}
# A figure that no player may learn of a foe, and that nothing else in a fight is equal to.
SECRET = 97


def meddling(table, chance):
    """Return any command at all, be it in order or not."""
    fight, game, attack = table.fight, table.game, table.attack
    fighter = chance.choice([*fight.fighters.values()])
    who, name = fighter.id, chance.choice(["Foe 1", "Foe 2", "Hero", "Bob", "bob", "Pistol"])
    ask = chance.choice([*open_asks(fight), Ask(None, "aim", "", id="none")])
    held = chance.choice([*fighter.conditions, Condition(TAG)]).id
    other = table.weapon(chance.choice(OTHER_WEAPONS[game.name]))
    count = game.next_count(table.result, 0)
    newcomer = chance.choice(fight.listed or [None])
    return chance.choice(
        [
            do.Change(who, {"name": name}),
            do.Change(who, {"weapon.name": name}) if fighter.is_listed else do.Heal(who),
            do.Leave(who) if fighter.is_listed else do.FreshTarget(attack),
            do.Join(unhurt(game, newcomer)) if newcomer else do.NameTarget(attack, 0, name),
            do.Draw(who if fighter.gun.id else fight.attack.shooter, table.pistol),
            do.TakeUp(who, chance.choice([fighter.gun, *fighter.put_away]).id),
            do.Reload(attack),
            do.Edit(
                attack, game.fit_rounds(replace(table.record, mode=chance.choice(MODES[game.name])))
            ),
            do.Aim(attack, who),
            do.AddTarget(attack),
            do.KeepTargets(attack, (0,)),
            do.Act(who) if fighter.is_listed else do.NextTurn(fight.turn),
            do.Wait(attack),
            do.EndGo(attack),
            do.NextTurn(fight.turn),
            do.FireAnyway(attack),
            do.Heal(who),
            do.GiveCondition(who, chance.choice(game.conditions[:3]).key),
            do.EndCondition(who, held),
            do.Enter(who, tuple(it.id for _, it in covered_ground(fight))),
            do.Hazard(attack, who if fighter.is_listed else ""),
            do.Dismiss(attack),
            do.SetCover(who, chance.random() < 0.6),
            do.Ambush(chance.choice(SIDES)),
            do.EndAmbush(),
            do.Discard(who, fighter.gun.id or "none"),
            do.Draw(who if fighter.gun.id else fight.attack.shooter, other),
            do.Report(attack, count.path if count else "", chance.randrange(4)),
            do.Report(attack, count.path if count else "", chance.randrange(9)),
            do.Answer(ask.id, chance.randint(1, 6)),
            do.Choose(ask.id, chance.randrange(3)),
            do.Skip(ask.id),
            do.KeepOrder(chance.random() < 0.7),
        ]
    )


def steps(game, seed, hiding=0):
    """Yield the fight before each command that was carried out, the command, and its outcome."""
    chance = random.Random(seed)
    table = skirmish(game, seed, 3, {"weapon__magazine": SECRET}) if seed % 3 else Table(game, seed)
    for name in ("Foe 1", "Foe 2", "Hero") if seed % 3 == 2 else ():
        table.draw(name, chance.choice(OTHER_WEAPONS[game]))
    if seed % 3 == 2:
        table.do(do.Join(nobody(table.game)._replace(name="Bare", is_player=True)))
    if seed % 3 and seed % 2:
        table.do(do.Ambush(chance.choice(SIDES)))
    for _ in range(STEPS):
        before, command = table.fight, next_command(table.fight)
        if isinstance(command, Halt) or chance.random() < 0.35:
            command = meddling(table, chance)
        if hiding and chance.random() < hiding:
            command = do.SetHidden(chance.choice([*before.fighters]), chance.random() < 0.8)
        try:
            outcome = apply(before, command, table.roller)
        except (Refused, InputError):
            assert command != next_command(before), "The policy's own command was refused."
            continue
        table.fight = outcome.fight
        yield before, command, outcome


def played(test):
    return pytest.mark.parametrize("game", GAMES)(pytest.mark.parametrize("seed", range(9))(test))


def dice_of(record):
    return [{path: it.value for path, it in rolls_by_path(one).items()} for one in record.attacks]


@played
def test_a_rolled_attack_changes_only_by_its_own_dice_and_corrections_and_counts_once(game, seed):
    its_own = do.Roll | do.Answer | do.Choose | do.Report | do.Edit | do.AddTarget
    its_own |= do.KeepTargets | do.Aim | do.NameTarget
    counted = 0
    for before, command, (after, events) in steps(game, seed):
        was, fired = board_of(before).record, [it for it in events if it.kind == "attack"]
        assert len(fired) <= 1
        if not is_rolled_yet(before):
            continue
        if fired:
            assert (fired[0].record, is_rolled_yet(after)) == (was, type(command) is do.StrikeBack)
            assert fired[0].fighters == (before.shooter, *before.targets)
            counted += 1
        elif not isinstance(command, its_own) and before.game.rounds_spent(board_of(before).result):
            assert after.attack.id == before.attack.id
            assert (after.shooter.gun.id, after.attack.shooter) == (
                before.shooter.gun.id,
                before.attack.shooter,
            )
            assert [it.id for it in after.targets] == [it.id for it in before.targets]
            assert [it.dice for it in board_of(after).record.attacks] == [
                it.dice for it in was.attacks
            ]
    assert counted


@played
def test_the_log_tells_the_fight_as_it_is(game, seed):
    """Nobody's name, wounds, rounds or conditions change without an event that names them."""
    for before, _, (after, events) in steps(game, seed):
        named = {it.id for event in events if event.kind != "aside" for it in event.fighters}
        for now in after.listed if before.has_begun else ():
            was = before.fighters.get(now.id, now)
            facts = [
                (
                    it.name,
                    before.game.health(it).share,
                    it.gun.id,
                    it.gun.weapon.rounds,
                    it.conditions,
                )
                for it in (was, now)
            ]
            assert facts[0] == facts[1] or now.id in named
        for event in events:
            # An attack's record is whole: by itself it gives what the fight was charged.
            if event.kind == "attack" and (shooter := after.fighters.get(event.fighters[0].id)):
                gun = event.fighters[0].gun
                result = before.game.resolve(before.game.read(as_document(event.record)))
                left = {it.id: it.weapon for it in (shooter.gun, *shooter.put_away)}.get(gun.id)
                if gun.weapon.rounds is not None and left and left.loaded is not None:
                    assert left.rounds == gun.weapon.rounds - before.game.rounds_spent(result)


@played
def test_a_command_that_is_not_told_makes_the_same_fight_with_the_same_dice(game, seed):
    def outcome(before, command, is_told):
        chance = random.Random(seed)
        roller = partial(chance.randint, 1)
        fight, events = apply(before, command, roller, is_told=is_told)
        return fight, [it for it in events if it.kind in ("attack", "ending")], chance.random()

    for before, command, _ in steps(game, seed):
        assert outcome(before, command, False) == outcome(before, command, True), command


@played
def test_the_board_is_what_its_record_gives_afresh_also_after_an_undo(game, seed):
    def afresh(fight):
        record = assemble(fight)
        return record, fight.game.resolve(record)

    for before, command, (after, _) in steps(game, seed):
        board = board_of(after)
        assert board[:2] == afresh(after), command
        asks = after.game.asks(board.result, [it.is_listed for it in after.targets])
        assert sorted(map(repr, board.asks)) == sorted(map(repr, asks))
        assert board_of(before)[:2] == afresh(before)


@played
def test_a_doubled_press_does_nothing(game, seed):
    # To give these twice is to ask for two.
    additions = do.Join | do.Enter | do.AddTarget | do.GiveCondition | do.Act
    for _, command, (after, _) in steps(game, seed):
        if not isinstance(command, additions):
            with suppress(Refused, InputError):
                again, events = apply(after, command, lambda _: 1)
                assert (again.fighters, again.owed, again.turn) == (
                    after.fighters,
                    after.owed,
                    after.turn,
                ), command
                assert [it for it in events if it.kind != "aside"] == []


@played
def test_every_fight_is_stored_whole_and_keeps_its_secrets(game, seed):
    for at, (_, _, (after, events)) in enumerate(steps(game, seed)):
        assert not re.search(rf"\b{SECRET}\b", str([it.public for it in events]))
        if at % 4 == 0:
            assert read_fight(after.game, json.loads(json.dumps(write_fight(after)))).fight == after
            assert not re.search(rf"\b{SECRET}\b", json.dumps(seen_by_players(after)))


@pytest.mark.parametrize("game", GAMES)
def test_the_policy_plays_a_fight_to_its_end_and_the_same_dice_give_the_same_fight(game):
    def fought(seed):
        table = skirmish(game, seed, foe=DEADLY.get(game, ()), hero=DEADLY.get(game, ()))
        for _ in range(600):
            if isinstance(halt := next_command(table.fight), Halt):
                assert (halt.cause in ("decided", "all down"), is_decided(table.fight)) == (
                    True,
                    True,
                )
                return table.fight, table.events
            table.press()
        pytest.fail("The fight never ended.")

    assert all(fought(seed) == fought(seed) for seed in range(5))


# With the opening gun, nobody in Age of Magic ever takes a Fatal wound.
DEADLY = {"aom": {"weapon__damage": 20}}
