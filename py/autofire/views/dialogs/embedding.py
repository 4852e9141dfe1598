"""The Share dialog's forms for a wiki: a gun card, a frame's code, a table, or a picture."""

from collections.abc import Iterable

from autofire.core import limits, parsing
from autofire.core.document import Document
from autofire.core.rolls import is_rolled
from autofire.exchange import wiki
from autofire.exchange.links import fragment_for
from autofire.games import GAMES
from autofire.play.log import last_standing
from autofire.play.start import open_document
from autofire.play.state import State
from autofire.views import html as h
from autofire.views.card.contents import card_of
from autofire.views.card.frame import as_options
from autofire.views.card.picture import alt_text, draw_picture
from autofire.views.contract import views_of
from autofire.views.controls import choice_field, choice_of, switch
from autofire.views.dialogs.messages import copyable
from autofire.views.html import Html, Node
from autofire.views.icons import icon

FORMS = {
    "Card": "A gun card for a wiki page. DokuWiki needs its iframe plugin.",
    "Frame": "The whole attack, for a wiki page. DokuWiki needs its iframe plugin.",
    "Table": "For wikis and forums that allow no frames.",
    "Picture": "The picture in words, for its alt text.",
}
_THEMES = ("system", "dark", "light")


def draw_form(state: State, document: Document, form: str) -> Node:
    """`document` holds only what may be shown."""
    if form == "Picture":
        return _picture(state, document)
    text, options = _card(state, document) if form == "Card" else _text(state, document, form)
    return options, copyable(state, text, form, FORMS[form], 5)


def _owner(state: State, shown: State) -> tuple[str, Node]:
    """Return whose gun it is, and a field for that unless a fight says."""
    if not state.shooter.name:
        typed = parsing.tidy(str(state.view.choices.get("share.who", "")))
        return typed[: limits.NAME], choice_field(state, "share.who", "Whose gun")
    # Once an attack is finished, the board may be somebody else's.
    entry = (
        last_standing(state) if is_rolled(shown.record) and not is_rolled(state.record) else None
    )
    return entry["shooter"] if entry else state.shooter.name, None


def _card(state: State, document: Document) -> tuple[str, Node]:
    shown = open_document(state, document)
    owner, field = _owner(state, shown)
    markup = choice_of(state, "share.wiki", wiki.CARDS)
    theme = choice_of(state, "share.theme", _THEMES)
    options = as_options(shown, owner)
    address = wiki.card_address(state.host.address, fragment_for(document), theme, options)
    return wiki.CARDS[markup](address, card_of(shown, owner).title), h.div(cls="fields")[
        field and h.div(cls="wide")[field],
        _select("wiki", "Written in", wiki.CARDS, markup),
        _select("theme", "Theme", _THEMES, theme),
    ]


def _picture(state: State, document: Document) -> Node:
    shown = open_document(state, document)
    owner, field = _owner(state, shown)
    card = card_of(shown, owner)
    save = h.button(id="download-picture", cls="action primary", data_download="picture")
    return (
        h.div(cls="row with-button")[field, save[icon("download"), "Save PNG"]],
        state.host.embedded and h.small["If this frame blocks the file, open the full page."],
        draw_picture(card, GAMES[shown.game.name].label),
        copyable(state, alt_text(card), "Alt text", FORMS["Picture"]),
    )


def _text(state: State, document: Document, form: str) -> tuple[str, Node]:
    address, fragment = state.host.address, fragment_for(document)
    table = views_of(state).dialogs().tabulate(open_document(state, document))
    if form == "Table":
        markup = choice_of(state, "share.table", wiki.TABLES)
        options = h.div(cls="fields")[_select("table", "Written in", wiki.TABLES, markup)]
        return wiki.TABLES[markup](table, address + fragment), options
    markup = choice_of(state, "share.wiki", wiki.FRAMES)
    theme = choice_of(state, "share.theme", _THEMES)
    on_tap = bool(state.view.choices.get("share.tap"))
    framed = wiki.frame_address(address, fragment, theme, table.caption if on_tap else "")
    return wiki.FRAMES[markup](framed, table.caption), h.div(cls="fields")[
        _select("wiki", "Written in", wiki.FRAMES, markup),
        _select("theme", "Theme", _THEMES, theme),
        h.div(cls="wide")[switch("view.share.tap", "Start only when tapped", on_tap)],
    ]


def _select(name: str, label: str, options: Iterable[str], chosen: str) -> Html:
    name = f"view.share.{name}"
    return h.div(id=f"{name}.field", cls="field")[
        h.label(for_=name)[label],
        h.select(id=name, name=name)[
            [h.option(value=option, selected=option == chosen)[option] for option in options]
        ],
    ]
