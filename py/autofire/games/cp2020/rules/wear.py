"""Wear belongs to the piece: what is left of it when somebody's armour or cover changes.

`Defence.wear` is what counts. Each layer at a location has lost that much, unless `layer_wear`
says otherwise. A piece that is put back finds its own again in `taken_off`.
"""

from operator import attrgetter

from autofire.core import limits
from autofire.core.attributes import replace
from autofire.core.terms import Term
from autofire.games.cp2020.rules.action import Defence, Wear
from autofire.games.cp2020.rules.body import ARMOUR, LOCATIONS, combine_layers

_pieces = attrgetter("sp", "inner", "middle", "outer", "cover")
_PLACES = (*LOCATIONS, "cover")


def _layers(defence: Defence, place: str) -> dict[str, int]:
    """Return each layer's whole SP by its name, from the inside out."""
    own = defence.cover if place == "cover" else getattr(defence.sp, place)
    layers = {f"SP {own} {place}": own} if own else {}
    keys = [defence.inner, defence.middle, defence.outer]
    for at, key in enumerate(keys):
        if key != "none" and place in ARMOUR[key].covers:
            layers[f"{'another ' * keys[:at].count(key)}{key} {place}"] = ARMOUR[key].sp
    return layers


def _together(layers: dict[str, int], lost: dict[str, int]) -> int:
    """Return the SP that some layers have lost as one."""
    each = [lost.get(name, 0) for name in layers]
    left = combine_layers(max(0, sp - it) for sp, it in zip(layers.values(), each, strict=True))
    return max(0, min(combine_layers(layers.values()) - left, max(each, default=0)))


def _lost_by_layer(defence: Defence) -> dict[str, int]:
    noted, lost = {name: it for it, name in defence.layer_wear}, {}
    for place, wear in vars(defence.wear).items():
        layers = _layers(defence, place)
        # Hits since the last change went through every layer. So does a repair.
        since = wear - _together(layers, noted)
        for name in layers:
            lost[name] = max(0, noted.get(name, 0) + since) if wear or not since else 0
    return lost


def _as_terms(lost: dict[str, int]) -> tuple[Term, ...]:
    terms = [Term(min(limits.NUMBER, it), name) for name, it in lost.items() if it]
    return tuple(terms[-limits.ATTACKS :])


def with_wear_of(old: Defence, new: Defence) -> Defence:
    """Return a defence whose new pieces are whole, and whose others are as worn as in `old`."""
    if _pieces(old) == _pieces(new):
        return replace(new, wear=old.wear, layer_wear=old.layer_wear, taken_off=old.taken_off)
    lost = {name: it for it, name in old.taken_off} | _lost_by_layer(old)
    wear, uneven = {**vars(old.wear)}, dict[str, int]()
    for place in _PLACES:
        if (layers := _layers(new, place)) != _layers(old, place):
            wear[place] = _together(layers, lost)
        own = {name: lost.pop(name, 0) for name in layers}
        uneven |= own if {*own.values()} != {wear[place]} else {}
    return replace(new, wear=Wear(**wear), layer_wear=_as_terms(uneven), taken_off=_as_terms(lost))


def in_words(defence: Defence) -> str:
    """Say what is left of each SP that is worn, as in "torso 7/10, cover 9/10"."""
    whole = {**defence.armour.sp, "cover": defence.cover}
    return ", ".join(
        f"{LOCATIONS.get(place, place)} {max(0, whole[place] - lost)}/{whole[place]}"
        for place, lost in vars(defence.wear).items()
        if lost and whole[place]
    )
