"""One command under way: the fight so far, and its events."""

from collections.abc import Sequence

from autofire.core.dice import Roller
from autofire.fight.events import Event, change, note
from autofire.fight.fighter import Condition, Effect, Fighter, Owed
from autofire.fight.figures import after_moment
from autofire.fight.model import Fight, InPlay


class Run:
    def __init__(self, fight: Fight, roller: Roller, is_told: bool = True) -> None:
        self.fight, self.game, self.roller = fight, fight.game, roller
        self.is_told = is_told  # somebody will read the events' words
        self.events: list[Event] = []
        self._told = {**fight.fighters} if is_told else {}  # each as the events so far leave them

    def new_id(self) -> str:
        """Return an id. A fight counts them out, so the same commands give the same ids."""
        self.fight = self.fight._replace(serial=self.fight.serial + 1)
        return f"u{self.fight.serial:07x}"

    def set_attack(self, attack: InPlay) -> None:
        self.fight = self.fight._replace(attack=attack)

    def put(self, fighter: Fighter) -> None:
        """Store a fighter. What ends with a wound or breaks a wait does so here, by any path."""
        game, earlier = self.game, self.fight.fighters.get(fighter.id)
        if earlier is fighter:
            return
        for it in fighter.conditions if earlier else ():
            if "wound" in it.kind.ends and game.health(fighter).share > game.health(earlier).share:
                fighter = after_moment(game, fighter, "wound")
        if earlier and fighter.turn.is_waiting and game.breaks_wait(earlier, fighter):
            fighter = fighter.with_turn(fighter.turn.without_wait(game.countdown))
            self.say(f"{fighter.name} loses the go that they held.")
        self.fight = self.fight.with_fighter(fighter)

    def affect(self, effect: Effect) -> None:
        """Make all that an effect does. What it makes owed comes before anything older."""
        fighter = effect.fighter
        if effect.loses or effect.gains:
            new = [self._begun(it, fighter) for it in effect.gains]
            same = {(it.name, it.gun) for it in new}
            old = [it for it in fighter.conditions if (it.name, it.gun) not in same]
            kept = [it for it in old if it.kind not in effect.loses] if effect.loses else old
            fighter = fighter._replace(conditions=(*kept, *new))
        self.put(fighter)
        self.owe(fighter, effect.owes, first=True)

    def _begun(self, condition: Condition, bearer: Fighter) -> Condition:
        kind = condition.kind
        turns = kind.turns if condition.turns is None else condition.turns
        until = 0 if turns is None else self.fight.turn + turns
        gun = bearer.gun.id if kind.stops == "gun" else ""
        return Condition(kind, condition.text, None, until, gun, condition.record, self.new_id())

    def owe(self, fighter: Fighter, rolls: Sequence[Owed], *, first: bool = False) -> None:
        """Make a fighter owe some rolls. An offer is made once, and only to the listed."""
        if not rolls:
            return
        had = [it.kind for it in self.fight.owed if it.who == fighter.id]
        wanted = (
            it for it in rolls if not it.kind.is_offer or (fighter.is_listed and it.kind not in had)
        )
        new = tuple([it._replace(id=self.new_id(), who=fighter.id) for it in wanted])
        old = self.fight.owed
        self.fight = self.fight._replace(owed=new + old if first else old + new)

    def tell(self, event: Event) -> None:
        """Add an event, which accounts for all that has happened to its fighters."""
        self.events.append(event)
        for it in event.fighters if self.is_told else ():
            self._told[it.id] = self.fight.fighters.get(it.id, it)

    def say(self, text: str) -> None:
        """Tell the table something that is no part of the fight's story."""
        self.events.append(Event("aside", self.fight.turn, text))

    def tell_deed(self, fighter: Fighter, said: str, public: str) -> None:
        event = note("deed", self.fight.turn, fighter, said, public)
        is_story = self.fight.has_begun and fighter.place != "unlisted"
        self.tell(event if is_story else event._replace(kind="aside"))

    def tell_the_rest(self, *, by_hand: bool) -> None:
        """Add an event for each fighter who has changed in a way that none has told of."""
        if not self.fight.has_begun or self.fight.fighters == self._told:
            return
        for who, now in self.fight.fighters.items():
            if (was := self._told.get(who, now)) is not now and now.is_listed:
                event = change(self.game, self.fight.turn, was, now, by_hand=by_hand)
                self.events += [event] if event else []
