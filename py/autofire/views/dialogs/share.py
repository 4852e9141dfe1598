"""The Share dialog: a link and its QR code, a message, frame code, or a table."""

from autofire.core.document import Document, Key
from autofire.core.rolls import is_rolled
from autofire.exchange.links import fragment_for
from autofire.play.history import next_step
from autofire.play.links import KINDS
from autofire.play.log import last_standing, pending_entry
from autofire.play.state import State
from autofire.store.records import LogEntry
from autofire.views import html as h
from autofire.views.controls import choice_of, radio_row
from autofire.views.dialogs import embedding
from autofire.views.dialogs.messages import copyable, entry_message, if_local, qr_code, replay
from autofire.views.dialogs.secrets import view_of
from autofire.views.html import Node
from autofire.views.parts import dialog

_FORMS = ("Link", "Result", *embedding.FORMS)


def share_dialog(state: State) -> Node:
    kind, form = choice_of(state, "share.kind", KINDS), choice_of(state, "share.form", _FORMS)
    return dialog(
        "Share",
        radio_row("view.share.form", "As", {name: name for name in _FORMS}, form),
        _result(state) if form == "Result" else _attack(state, kind, form),
        if_local(state),
    )


def _result(state: State) -> Node:
    """Draw the result. In a fight, once Finish has put the next attack up, that is the last one."""
    is_finished = state.shooter.is_listed and not is_rolled(state.record)
    return entry_message(
        state, (is_finished and last_standing(state)) or pending_entry(state.fight)
    )


def _just_made(state: State) -> LogEntry | None:
    """Return the attack that the last move took off the board, if it did."""
    step = (
        next_step(state, "undo")
        if state.shooter.is_listed and not is_rolled(state.record)
        else None
    )
    keys = step["entry"].split() if step else []
    entry = state.records.get(Key[LogEntry](keys[0])) if keys else None
    return entry if entry and not entry["note"] else None


def _attack(state: State, kind: str, form: str) -> Node:
    entry = _just_made(state) if kind == "rolled" else None
    made = replay(state, entry) if entry else None
    entry = entry if entry and made else pending_entry(state.fight)
    what = "What: the attack just finished" if made else "What"
    document, _, figures = view_of(state, made or state, entry, kind)
    return (
        radio_row("view.share.kind", what, {name: it.label for name, it in KINDS.items()}, kind),
        figures and h.div(cls="switches")[figures],
        _form(state, document, form),
    )


def _form(state: State, document: Document | str, form: str) -> Node:
    if isinstance(document, str):
        return h.p[f"No {form.lower()} for the players. {document}"]
    if form != "Link":
        return embedding.draw_form(state, document, form)
    link = state.host.address + fragment_for(document)
    return copyable(state, link, form, rows=2), qr_code(link, "attack")
