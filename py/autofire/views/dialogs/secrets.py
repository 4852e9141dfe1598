"""The players' view of an attack, and the switch by which the game master shows them all."""

from autofire.core.document import Document
from autofire.core.problems import InputError
from autofire.fight.contract import Secrets
from autofire.fight.secrets import withhold
from autofire.play.log import secrets_in
from autofire.play.start import document_for_link
from autofire.play.state import State
from autofire.store.records import LogEntry
from autofire.views.controls import switch
from autofire.views.html import Html, Node


def shows_foes(state: State) -> bool:
    return bool(state.view.choices.get("share.foes"))


def foes_switch(state: State) -> Html:
    return switch("view.share.foes", "With the foes’ figures", shows_foes(state))


def view_of(
    state: State, attack: State, entry: LogEntry, kind: str = "rolled"
) -> tuple[Document | str, Secrets, Node]:
    """Return what may be shared of an attack, what is kept back, and the switch if it matters."""
    secrets, whole = secrets_in(entry, attack), document_for_link(attack, kind)
    if (filtered := players_view(attack, secrets, kind)) == whole:
        return whole, secrets, None
    if shows_foes(state):
        return whole, Secrets(), foes_switch(state)
    return filtered, secrets, foes_switch(state)


def players_view(attack: State, secrets: Secrets, kind: str = "rolled") -> Document | str:
    """Return a copy of an attack for a link, less its secrets, or else why there can be none."""
    try:
        record = attack.rules.read(document := document_for_link(attack, kind))
        kept_back = secrets if "attacks" in document else Secrets(secrets.shooter)
        if isinstance(seen := withhold(attack.rules, record, kept_back), str):
            return seen
        attack.rules.read(filtered := document_for_link(attack, kind, seen))
    except InputError:  # modifiers, once added up, can pass a limit
        return "Its sums cannot be told without the foes’ figures."
    return document if seen == record else filtered
