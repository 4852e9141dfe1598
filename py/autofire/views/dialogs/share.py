"""The Share dialog: a link, a message, or for a wiki a card, a frame, a table or a picture."""

from collections.abc import Collection

from autofire.core import limits, parsing
from autofire.core.document import Document, Key
from autofire.core.rolls import is_rolled
from autofire.exchange import wiki
from autofire.exchange.links import fragment_for
from autofire.games import GAMES
from autofire.play.history import next_step
from autofire.play.log import last_standing, pending_entry
from autofire.play.start import KINDS, open_document
from autofire.play.state import State
from autofire.store.records import LogEntry
from autofire.views import html as h
from autofire.views.card.contents import card_of
from autofire.views.card.frame import as_options
from autofire.views.card.picture import alt_text, draw_picture
from autofire.views.contract import dialogs_of
from autofire.views.controls import choice_field, choice_menu, choice_of, radio_row, switch
from autofire.views.dialogs import messages
from autofire.views.parts import dialog_frame, icon

_HINTS = {
    "Card": "One gun, small enough to roll on a wiki page. DokuWiki needs its iframe plugin.",
    "Frame": "This page and its attack, inside a wiki page. DokuWiki needs its iframe plugin.",
    "Table": "For wikis and forums that allow no frames.",
    "Picture": "The picture in words, for its alt text.",
}
_THEMES = ("system", "dark", "light")
_FORMS = {it: it for it in ("Link", "Result", *_HINTS)} | {
    "Card": "Gun card",
    "Frame": "Whole page",
}


def dialog(state: State) -> h.Node:
    form = choice_of(state, "share.form", _FORMS)
    # A card stays on its wiki page long after tonight's wounds and cover are gone.
    kind = choice_of(state, "share.kind", ["gun"] if form == "Card" else KINDS)
    forms = radio_row("view.share.form", "As", _FORMS, form)
    body = _result(state) if form == "Result" else _attack(state, kind, form)
    return dialog_frame("Share", forms, body, messages.if_local(state))


def _is_between_attacks(state: State) -> bool:
    return state.shooter.is_listed and not is_rolled(state.record)


def _result(state: State) -> h.Node:
    """Draw the result. In a fight, once Finish has put the next attack up, that is the last one."""
    entry = (_is_between_attacks(state) and last_standing(state)) or pending_entry(state.fight)
    return messages.entry_message(state, entry)


def _just_made(state: State) -> LogEntry | None:
    """Return the attack that the last move took off the board, if it did."""
    step = _is_between_attacks(state) and next_step(state, "undo")
    keys = step["entry"].split() if step else []
    entry = state.records.get(Key[LogEntry](keys[0])) if keys else None
    return entry if entry and not entry["note"] else None


def _attack(state: State, kind: str, form: str) -> h.Node:
    entry = _just_made(state) if kind == "rolled" else None
    made = messages.replay(state, entry) if entry else None
    entry = entry if entry and made else pending_entry(state.fight)
    what = "What: the attack just finished" if made else "What"
    document, _, figures = messages.view_of(state, made or state, entry, kind)
    labels = {name: it.label for name, it in KINDS.items()}
    if not state.record.weapon.is_gun:
        labels["gun"] = "Just the weapon"
    kinds = radio_row("view.share.kind", what, labels, kind)
    if form in ("Card", "Picture") and not (made or state).record.weapon.is_gun:
        return kinds, h.p[
            f"A {form.lower()} is for guns. Share this as a link, a result or a table."
        ]
    return kinds, figures and h.div(cls="switches")[figures], _form(state, document, form)


def _form(state: State, document: Document | str, form: str) -> h.Node:
    """Draw one form of a document that holds only what may be shown, or say why there is none."""
    if isinstance(document, str):
        return h.p[f"No {_FORMS[form].lower()} for the players. {document}"]
    fragment = fragment_for(document)
    if form == "Link":
        link = state.host.address + fragment
        return messages.copyable(state, link, form, rows=2), messages.qr_code(link, "attack")
    shown = open_document(state, document)
    if form == "Picture":
        return _picture(state, shown)
    write = {"Card": _card, "Frame": _framed, "Table": _table}[form]
    text, controls = write(state, shown, fragment)
    return h.fields[controls], messages.copyable(state, text, _FORMS[form], _HINTS[form], 5)


def _owner(state: State, shown: State) -> tuple[str, h.Node]:
    """Return whose gun it is, and a field for that unless a fight says."""
    if not state.shooter.name:
        typed = parsing.tidy(str(state.view.choices.get("share.who", "")))
        return typed[: limits.NAME], choice_field(state, "share.who", "Whose gun")
    # Once an attack is finished, the board may be somebody else's.
    entry = is_rolled(shown.record) and not is_rolled(state.record) and last_standing(state)
    return entry["shooter"] if entry else state.shooter.name, None


def _picture(state: State, shown: State) -> h.Node:
    owner, field = _owner(state, shown)
    card = card_of(shown, owner)
    save = h.button(id="download-picture", cls="action primary", data_download="picture")
    return (
        h.div(cls="row with-button")[field, save[icon("download"), "Save PNG"]],
        state.host.embedded and h.small["If this frame blocks the file, open the full page."],
        draw_picture(card, GAMES[shown.game.name].label),
        messages.copyable(state, alt_text(card), "Alt text", _HINTS["Picture"]),
    )


def _card(state: State, shown: State, fragment: str) -> tuple[str, h.Node]:
    owner, field = _owner(state, shown)
    markup, markups = _choice(state, "wiki", "Written in", wiki.CARDS)
    theme, themes = _choice(state, "theme", "Theme", _THEMES)
    address = wiki.card_address(state.host.address, fragment, theme, as_options(shown, owner))
    controls = field and h.div(cls="wide")[field], markups, themes
    return wiki.CARDS[markup](address, card_of(shown, owner).title), controls


def _framed(state: State, shown: State, fragment: str) -> tuple[str, h.Node]:
    caption = dialogs_of(state).tabulate(shown).caption
    markup, markups = _choice(state, "wiki", "Written in", wiki.FRAMES)
    theme, themes = _choice(state, "theme", "Theme", _THEMES)
    on_tap = bool(state.view.choices.get("share.tap"))
    address = wiki.frame_address(state.host.address, fragment, theme, caption if on_tap else "")
    tap = h.div(cls="wide")[switch("view.share.tap", "Start only when tapped", on_tap)]
    return wiki.FRAMES[markup](address, caption), (markups, themes, tap)


def _table(state: State, shown: State, fragment: str) -> tuple[str, h.Node]:
    table = dialogs_of(state).tabulate(shown)
    markup, markups = _choice(state, "table", "Written in", wiki.TABLES)
    return wiki.TABLES[markup](table, state.host.address + fragment), markups


def _choice(state: State, name: str, label: str, values: Collection[str]) -> tuple[str, h.Html]:
    chosen, menu = choice_menu(state, f"share.{name}", label, values)
    return chosen, h.div(id=f"view.share.{name}.field", cls="field")[menu]
