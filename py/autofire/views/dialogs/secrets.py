"""The players' view of an attack, and the switch by which the game master shows them all."""

from autofire.core.document import Document
from autofire.core.problems import InputError
from autofire.play.links import clean_document, document_for_link
from autofire.play.secrets import Secrets, secrets_in
from autofire.play.start import open_document
from autofire.play.state import State
from autofire.store.records import LogEntry
from autofire.views.contract import views_of
from autofire.views.controls import switch
from autofire.views.html import Html, Node


def shows_foes(state: State) -> bool:
    return bool(state.view.choices.get("share.foes"))


def foes_switch(state: State) -> Html:
    return switch("view.share.foes", "With the foes’ figures", shows_foes(state))


def view_of(
    state: State, attack: State, entry: LogEntry, kind: str = "rolled"
) -> tuple[Document | str, Secrets | None, Node]:
    """Return what may be shared of an attack, what is kept back, and the switch if it matters."""
    secrets, whole = secrets_in(attack, entry, state.fight), document_for_link(attack, kind)
    if (filtered := players_view(attack, secrets, kind)) == whole:
        return whole, secrets, None
    if shows_foes(state):
        return whole, Secrets(), foes_switch(state)
    return filtered, secrets, foes_switch(state)


def players_view(attack: State, secrets: Secrets | None, kind: str = "rolled") -> Document | str:
    """Return a copy of an attack for a link, less its secrets, or else why there can be none."""
    document = document_for_link(attack, kind)
    if not secrets:
        return document
    if "attacks" not in document:
        secrets = secrets._replace(targets=frozenset())
    try:
        shown = attack if kind == "rolled" else open_document(attack, document)
        filtered = views_of(attack).dialogs().withhold(shown, document, secrets)
        if isinstance(filtered, str):
            return filtered
        open_document(attack, filtered)
    except InputError:  # modifiers, once added up, can pass a limit
        return "Its sums cannot be told without the foes’ figures."
    return clean_document(attack.game, filtered)[0]
