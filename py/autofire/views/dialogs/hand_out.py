"""The dialog that hands a set of saved things to the players, as a link or a file."""

from autofire.exchange.links import set_fragment_for
from autofire.play.exports import set_text
from autofire.play.saved import keys_to_hand_out, list_saved
from autofire.play.state import State
from autofire.store.records import SHELVES
from autofire.views import html as h
from autofire.views.controls import switch
from autofire.views.dialogs.frame import TICKS, download, within_tab
from autofire.views.dialogs.messages import copyable, if_local, qr_code


def dialog(state: State) -> h.Node:
    shelves = {kind: things for kind in SHELVES if (things := list_saved(state, kind))}
    if not shelves:
        return within_tab(state, "Hand out", "saved", h.p["Save something first."])
    ticked = set(keys_to_hand_out(state))
    fragment = set_fragment_for(set_text(state)) if ticked else None
    link = state.host.address + (fragment or "")
    counts = {kind: sum(key in ticked for key, _ in things) for kind, things in shelves.items()}
    held = ", ".join(f"{count} of {len(shelves[kind])} {kind}" for kind, count in counts.items())
    hint = f"Ticked below: {held}. Whoever opens it is asked first."
    too_large = h.p["This set is too large for a link. Hand it out as a file."]
    offer = copyable(state, link, "Link", hint) if fragment else too_large
    offers = offer, download("Download as a file", "set")
    nothing = h.p["Tick what to hand out."]
    body = (
        h.div(cls=h.classes("hand-out", empty=not ticked))[offers if ticked else nothing],
        h.div(cls="row ticks")[h.h3["In the set"], TICKS],
        [
            h.div(id=f"ticks-{kind}")[
                h.small[kind.capitalize()],
                [switch(f"view.{key}", it["name"], key in ticked) for key, it in things],
            ]
            for kind, things in shelves.items()
        ],
        fragment and (qr_code(link, "set"), if_local(state)),
    )
    return within_tab(state, "Hand out", "saved", body)
