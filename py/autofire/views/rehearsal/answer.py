"""What a rehearsal has found: a sentence, a bar for each fighter, and the variants."""

from collections.abc import Iterator, Mapping

from autofire.core.words import counted, sentence
from autofire.fight.fighter import Fighter
from autofire.fight.order import is_out
from autofire.play.rehearsing import can_apply, name_of
from autofire.play.state import State
from autofire.rehearsal.findings import AT_A_TIME, Findings
from autofire.rehearsal.tally import FATES, Tally
from autofire.rehearsal.variants import MOST_KINDS, Variant, kinds_of_foes
from autofire.views import html as h
from autofire.views.parts import numbered

_ENDS = {"clean": "Win", "costly": "Win, with some down", "undecided": "Undecided", "lost": "Lose"}


def _rounded(share: float, fights: int) -> tuple[int, int]:
    """Return a share in whole percent, and the step that its own error allows."""
    eased = (share * fights + 2) / (fights + 4)  # or none in 20 would seem to have no error
    error = 2 * (eased * (1 - eased) / (fights + 4)) ** 0.5
    step = 10 if error > 0.1 else 5 if error > 0.01 else 1
    return step * round(100 * share / step), step


def percent(share: float, fights: int) -> str:
    """Write a share as finely as its fights bear. No number of them makes it certain.

    >>> [percent(0.73, it) for it in (20, 1000)], [percent(0.012, it) for it in (20, 100, 1000)]
    (['70%', '75%'], ['<10%', '<5%', '1%'])
    """
    if fights < AT_A_TIME:
        return f"{round(share * fights)}/{fights}"
    whole, step = _rounded(share, fights)
    return f"<{step}%" if whole < step else f">{100 - step}%" if whole == 100 else f"{whole}%"


def verdict(tally: Tally) -> tuple[str, str]:
    """Return our word for a fight, and its tone. It goes by the shares as they are shown."""
    won, falls = (_rounded(it, tally.fights)[0] for it in (tally.wins("players"), tally.falls))
    if tally.wins("") > 1 / 3:
        return "Stalemate", "even"
    if won >= 35 and 2 * tally.deaths > tally.fights:
        return "Deadly", "bad"
    if won >= 90 and falls <= 25:
        return "Easy", "good"
    if won > 70:
        return ("Costly", "even") if falls > 70 else ("Good odds", "good")
    if won >= 35:
        return "Fair fight", "even"
    return "Long odds" if won >= 15 else "Massacre", "bad"


def headline(tally: Tally) -> h.Node:
    def share(part: float) -> h.Html:
        return h.b[percent(part, tally.fights)]

    fight = tally.setup.fight
    players = [it for it in fight.listed if it.is_player]
    one = "one more" if any(is_out(fight.game, it) for it in players) else "one"
    lead, who = (
        ("The players win", f"{one} of them") if players[1:] else (f"{players[0].name} wins", "")
    )
    falls = f" of fights; {who} goes down in " if who else " of fights, and goes down in "
    dies = f", and {one} dies in " if who else ", dying in "
    return (
        (f"{lead} ", share(tally.wins("players")), falls, share(tally.falls)),
        bool(tally.deaths) and (dies, share(tally.deaths / tally.fights)),
        ".",
    )


def _bar(shares: Mapping[str, float]) -> h.Html:
    parts = [h.i(cls=name, style=f"flex-grow:{it:.3f}") for name, it in shares.items()]
    return h.span(cls="shares", aria_hidden="true")[parts]


def _key(names: Mapping[str, str]) -> h.Html:
    return h.p(cls="swatches", aria_hidden="true")[
        [h.span[h.i(cls=at), it] for at, it in names.items()]
    ]


def _ends(tally: Tally) -> h.Html:
    won, clean = tally.wins("players"), tally.clean_wins
    return _bar(
        dict(zip(_ENDS, (clean, won - clean, tally.wins(""), tally.wins("foes")), strict=True))
    )


def answer(tally: Tally) -> h.Node:
    word, tone = verdict(tally) if tally.fights >= AT_A_TIME else ("Too soon to say", "")
    turns = round(tally.turns)
    ends = {at: it for at, it in _ENDS.items() if at != "undecided" or tally.wins("")}
    return (
        h.p(cls=f"verdict {tone}")[h.b[word], h.small[f"about {counted(turns, 'turn')}"]],
        h.p(cls="headline")[headline(tally)],
        _ends(tally),
        _key(ends),
    )


def fighters(tally: Tally) -> h.Node:
    everyone = sorted(tally.setup.fight.listed, key=lambda it: not it.is_player)
    head = h.div(cls="row")[h.h3["How each ends"], h.small["down or dead"]]
    rows = [_fighter(tally, it) for it in everyone]
    return head, h.ul(cls="fates")[rows], _key({it: sentence(it) for it in FATES})


def _fighter(tally: Tally, fighter: Fighter) -> h.Html:
    shares: dict[str, float] = {it: tally.share(fighter.id, it) for it in FATES}
    spoken = ", ".join(f"{at} {percent(it, tally.fights)}" for at, it in shares.items() if it)
    out = percent(shares["down"] + shares["dead"], tally.fights)
    return h.li(cls=h.classes(player=fighter.is_player), title=f"{fighter.name}: {spoken}")[
        numbered(fighter.name), _bar(shares), h.b(aria_hidden="true")[out], h.unseen[f": {spoken}"]
    ]


def variants(state: State, found: Findings) -> Iterator[h.Node]:
    """Draw each kind of foe as a row, of fewer, as now, and more; and then the other variants."""
    if not (found.variants and found.compared):
        return
    now, *others = found.compared
    tiles = [
        (it, _tile(state, found, it, tally))
        for it, tally in zip(found.variants, others, strict=True)
    ]
    kinds = kinds_of_foes(found.fight)
    yield h.div(cls="row")[h.h3["What if…"], h.small["how often the players win"]]
    for kind, foes in kinds.items():
        if row := {it.change: tile for it, tile in tiles if it.kind == kind}:
            present = h.div(cls="variant now")[_figures(f"{len(foes)} × {kind}", now, "as now")]
            yield h.div(cls="variants")[row.get(-1), present, row.get(1)]
    if rest := [tile for it, tile in tiles if not it.kind]:
        yield h.div(cls="variants others")[rest]
    yield len(kinds) > MOST_KINDS and h.fine[f"Only the {MOST_KINDS} commonest kinds are varied."]


def _tile(state: State, found: Findings, variant: Variant, tally: Tally) -> h.Html:
    if not can_apply(state, variant):
        return h.div(cls="variant")[_figures(variant.label, tally, "")]
    move = f"rehearsal apply {name_of(variant, found.fight)}"
    button = h.button(cls="variant", data_do=move, data_once=True)
    return button[_figures(variant.label, tally, "Apply")]


def _figures(label: str, tally: Tally, deed: str) -> h.Node:
    word, tone = verdict(tally)
    won = h.b[h.unseen[": players win "], percent(tally.wins("players"), tally.fights)]
    return (
        h.strong(title=label)[label],
        h.span(cls="won")[won, " ", h.small[deed]],
        _ends(tally),
        h.span(cls=f"word {tone}")[word],
    )
