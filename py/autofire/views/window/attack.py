"""An attack on the players' window: who, the ladder or what is thrown, and the harm."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from autofire.core.words import sentence
from autofire.fight.seen import SeenAttack, SeenTarget, Standing
from autofire.fight.sights import Die, Rung, Sight
from autofire.views import html as h
from autofire.views import ladder
from autofire.views.parts import dotted, face, numbered
from autofire.views.picture import BURST, bullets, emblem_of
from autofire.views.targets import body

# How many rungs fit on each ladder, by the number of ladders.
_MOST_RUNGS = {1: 15, 2: 7, 3: 5}
_MOST_DICE = 14


def draw_attack(attack: SeenAttack, *, is_past: bool) -> h.Html:
    targets = attack["targets"]
    if len(targets) in _MOST_RUNGS and any(it["sight"]["rungs"] for it in targets):
        runs = [_runs(it["sight"]["rungs"], _MOST_RUNGS[len(targets)]) for it in targets]
        pairs = [*zip(targets, runs, strict=True)]
        longest = max(it["sight"]["rungs"][run[0]]["tn"] for it, own in pairs for run in own)
        # The longest bar leaves its bullet some way to fly.
        scale = ladder.scale_for(int(longest * 1.3))
        lanes = (_lane(at, *it, scale) for at, it in enumerate(pairs))
        drawn = h.div(cls="lanes")[lanes]
    else:
        drawn = _picture(attack)
    return h.div(cls=f"watched {attack['family']}")[_title(attack, is_past), drawn]


def _title(attack: SeenAttack, is_past: bool) -> h.Html:
    shooter, names = (
        attack["shooter"],
        [*dict.fromkeys(it["who"]["name"] for it in attack["targets"])],
    )
    whom = numbered(names[0]) if len(names) == 1 else names and h.strong[f"{len(names)} targets"]
    weapon = attack["weapon"] or ("" if attack["mode"] else sentence(attack["family"]))
    is_ours = bool(shooter and shooter["is_player"])
    who = shooter["name"] if shooter else weapon
    letters = len(who) + (len(names[0]) if len(names) == 1 else 10) + 4
    return h.header(cls=h.classes(player=is_ours), style=f"--letters:{letters}")[
        h.h2[numbered(who), whom and (ARROW, whom)],
        h.p[dotted("The last attack" * is_past, *((weapon, attack["mode"]) if shooter else ()))],
    ]


ARROW = h.i(cls="arrow")[h.unseen[" at "]]


def doll(who: Standing, struck: dict[str, str] | None = None, *, is_hit: bool = False) -> h.Html:
    parts = {part: ("struck hurt", number) for part, number in (struck or {}).items()}
    figure = body(parts, 0 if parts else who["share"])
    kind = h.classes("doll", fallen=who["fate"] not in ("", "gave up"))
    return h.span(cls=kind, aria_hidden="true")[figure, is_hit and not parts and BURST]


def _lane(at: int, target: SeenTarget, runs: list[range], scale: int) -> h.Html:
    sight = target["sight"]
    figures, base, rest = sight["legend"] or ("", "", "")
    legend = {kind: it for kind, it in (("base", base), ("recoil", rest)) if it}
    kind = h.classes("flight", sockets=sight["has_sockets"], over=sight["headline"])
    return h.div(cls="lane")[
        h.div(cls=kind, style=f"--count:{max(1, len(runs))}")[
            ladder.heading("", figures, legend),
            h.ol(cls="ladder")[_rungs(at, sight, runs, scale)],
            _tray(sight["dice"]),
        ],
        _victim(target),
    ]


def _runs(rungs: Sequence[Rung], most: int) -> list[range]:
    """Part a long ladder into single rungs around its last hit, and a run on each side of those."""
    count, singles = len(rungs), most - 2
    if count <= most:
        return [range(at, at + 1) for at in range(count)]
    hits = max((at + 1 for at, it in enumerate(rungs) if it["is_hit"]), default=0)
    first = max(0, min(hits - singles // 2, count - singles))
    return [range(*it) for it in pairwise(sorted({0, *range(first, first + singles + 1), count}))]


def _rungs(lane: int, sight: Sight, runs: list[range], scale: int) -> Iterator[h.Node]:
    rungs = sight["rungs"]
    for order, run in enumerate(runs):
        rung, others = rungs[run[0]], [rungs[at] for at in run[1:]]
        count, more = sum(rungs[at]["bullets"] for at in run), rung["tn"] - rung["base"]
        if run is runs[-1] and not sight["has_sockets"]:
            count = ladder.bullets_on_last(run[0], sight["fired"], sight["hits"])
        die = rung["die"] and _die(Die(sides=6, face=rung["die"], counts=True), order)
        yield ladder.rung(
            f"rung-{lane}-{run[0]}",
            f"{rung['tn']:g}",
            (
                ladder.Part("base", rung["base"] / scale),
                ladder.Part("recoil", more / scale, f"+{more:g}" * (not others)),
            ),
            count,
            die or h.span(cls="place")[rung["is_hit"] and h.unseen["Hit: "]],
            hit=rung["is_hit"],
            order=order,
            up_to=f"{others[-1]['tn']:g}" if others and others[-1]["tn"] > rung["tn"] else "",
        )
        yield ladder.folded((it["tn"], it["is_hit"]) for it in others)


def _die(die: Die, order: int) -> h.Html:
    value, sides = die["face"], die["sides"]
    # The morph matches by the first class, so a new face is a new element, which tumbles in.
    kind = h.classes(f"shows-{value} die fresh d{sides}", exploded=sides == 6 < value)
    kind += " useless" * (not die["counts"])
    return h.span(cls=kind, style=f"--order:{order}")[face(value, pips=sides == 6)]


def _tray(dice: Sequence[str | Die]) -> h.Html:
    shown = enumerate(dice[:_MOST_DICE])
    drawn = (h.span[it] if isinstance(it, str) else _die(it, at) for at, it in shown)
    more = len(dice) - _MOST_DICE
    return h.div(cls="thrown", style=f"--things:{min(len(dice), _MOST_DICE + 1)}")[
        drawn, more > 0 and h.small[f"+{more}"]
    ]


def _victim(target: SeenTarget, *more: h.Node) -> h.Html:
    who, sight = target["who"], target["sight"]
    kind = h.classes("victim-of", hit=sight["is_hit"], wounded=target["is_wounded"])
    headline, harm = sight["headline"], sight["harm"]
    stands = "…" if sight["is_hit"] else sentence(who["wound"])
    drawn = h.div[
        doll(who, sight["struck"], is_hit=sight["is_hit"]),
        h.div(cls="outcome-of")[
            numbered(who["name"]),
            h.p(data_outcome=True)[
                headline and (h.b(cls="headline")[headline], sight["rest"] and h.unseen[", "]),
                sight["rest"] and h.span[sight["rest"]],
            ],
            sight["detail"] and h.small[sight["detail"]],
            h.p(cls="harm")[harm] if harm else h.p(cls="stands")[stands],
        ],
    ]
    return h.div(cls=kind)[drawn, more]


def _picture(attack: SeenAttack) -> h.Html:
    shooter, targets = attack["shooter"], attack["targets"]
    sights = [it["sight"] for it in targets]
    hits, fired = sum(it["hits"] or 0 for it in sights), sum(it["fired"] for it in sights)
    is_hit, is_over = any(it["is_hit"] for it in sights), any(it["headline"] for it in sights)
    means = emblem_of(attack["family"], at_hand=attack["is_at_hand"])
    if attack["family"] == "gun":
        means = bullets(hits, fired) if fired else h.i(cls="sighting")[None]
    hooks = ([(it["tn"], it["is_hit"]) for it in one["rungs"]] for one in sights)
    victims = (
        _victim(it, bool(rungs) and h.ol(hidden=True)[ladder.folded(rungs)])
        for it, rungs in zip(targets, hooks, strict=True)
    )
    # Where each has a roll of their own, it would not be clear whose the dice are.
    rolls = [it["dice"] for it in sights if it["dice"]]
    across = 1 + (len(targets) > 3) + (len(targets) > 10)
    size = f"--across:{across};--down:{max(1, -(-len(targets) // across))}"
    kind = h.classes("tableau", hit=is_hit, missed=is_over and not is_hit, many=across > 1)
    return h.div(cls=kind, style=size)[
        shooter and h.div(cls=h.classes("wielder", player=shooter["is_player"]))[doll(shooter)],
        h.div(cls="means")[means],
        h.div(cls="victims-of")[victims],
        _tray(rolls[0] if rolls and all(it == rolls[0] for it in rolls) else []),
    ]
