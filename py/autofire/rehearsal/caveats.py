"""What a game master might not expect that a rehearsal takes for granted."""

from collections.abc import Iterator

from autofire.core.words import listed
from autofire.fight.figures import entry_of
from autofire.fight.guns import bare_hands
from autofire.fight.order import is_out
from autofire.rehearsal.findings import Findings


def caveats(found: Findings) -> Iterator[str]:
    game = found.fight.game
    if labels := [entry_of(game.record, it).as_field.label for it in found.assumed]:
        yield f"Where none is given, ours stands in: {listed(labels)}."
    held = {it.name: it.gun.weapon for it in found.fight.listed if not is_out(game, it)}
    fists = bare_hands(game).name
    kinds = {
        "Bare hands": [who for who, it in held.items() if it.name == fists],
        "Spells with no drain": [who for who, it in held.items() if it.family == "spell"],
        "Grenades that never run out": [
            who for who, it in held.items() if it.kind == "grenade" and it.rounds is None
        ],
    }
    yield from (f"{what}: {listed(names)}." for what, names in kinds.items() if names)
