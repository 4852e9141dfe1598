"""An attack as the players may see it, and text to be copied or sent by the share sheet."""

from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import urlsplit

from autofire.core.document import Document
from autofire.core.problems import InputError
from autofire.exchange.chat import MESSAGES, Account, Line
from autofire.exchange.links import fragment_for
from autofire.fight.contract import Secrets
from autofire.fight.events import told
from autofire.fight.fighter import VERBS, name_of_gun
from autofire.fight.lacking import is_sample
from autofire.fight.secrets import withhold
from autofire.play.log import secrets_in
from autofire.play.start import document_for_link, open_document
from autofire.play.state import State
from autofire.store.records import LogEntry
from autofire.views import html as h
from autofire.views.calls import call_of
from autofire.views.contract import dialogs_of
from autofire.views.controls import choice_of, labels_at, radio_row, switch
from autofire.views.parts import icon

# Past this many bytes a QR code is too fine for one phone to read from another.
_MOST_IN_QR = 900
_QUIET_ZONE = 4


def shows_foes(state: State) -> bool:
    return bool(state.view.choices.get("share.foes"))


def foes_switch(state: State) -> h.Html:
    return switch("view.share.foes", "With the foes’ figures", shows_foes(state))


def _samples(attack: State, entry: LogEntry) -> Secrets:
    """Return a one-off attack's targets whose figures are ours. No switch shares those."""
    targets = () if entry["turn"] else enumerate(attack.shown.board.record.attacks)
    ours = (at for at, it in targets if is_sample(attack.rules, it.defence))
    return Secrets(targets=frozenset(ours))


def view_of(
    state: State, attack: State, entry: LogEntry, kind: str = "rolled"
) -> tuple[Document | str, Secrets, h.Node]:
    """Return what may be shared of an attack, what is kept back, and the switch if it matters."""
    secrets, whole = secrets_in(entry, attack), players_view(attack, _samples(attack, entry), kind)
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


def copyable(state: State, text: str, label: str, hint: str = "", rows: int = 3) -> h.Node:
    box = h.tag("textarea")(id="shared", readonly=True, rows=rows, aria_label=label)
    copy = h.button(cls="action primary", data_copy="shared")["Copy"]
    send = state.host.shares and h.button(cls="action", data_share="shared")[icon("share"), "Send"]
    status = h.p(id="copied", role="status", cls=h.classes("copied", wrong=state.cue.refused))
    return h.div(cls="copyable")[box[h.verbatim(text)], h.div[copy, send]], status[
        state.cue.say or hint
    ]


def if_local(state: State) -> h.Node:
    local = urlsplit(state.host.address).hostname in (None, "localhost", "127.0.0.1", "::1")
    return local and h.small["This address works on this device only. Host the page to share it."]


@lru_cache(maxsize=4)
def qr_code(link: str, what: str) -> h.Html:
    if len(link) > _MOST_IN_QR:
        return h.small[f"This {what} is too large for a QR code."]
    # The page ships segno's encoder alone: its writers need half of Python's library.
    from segno.encoder import encode

    matrix = encode(link, error="L", micro=False).matrix  # type: ignore[no-untyped-call]
    dark = (f"M{x} {y}h1v1h-1" for y, row in enumerate(matrix) for x, on in enumerate(row) if on)
    side = len(matrix) + 2 * _QUIET_ZONE
    box = f"-{_QUIET_ZONE} -{_QUIET_ZONE} {side} {side}"
    return h.tag("svg")(cls="qr", viewBox=box, role="img", aria_label="QR code of the link")[
        h.tag("path")(d="".join(dark))
    ]


def deed_of(state: State, shooter: str, means: str = "") -> str:
    """Say who does what. Unless they are given, the `means` are what anyone can see of them."""
    weapon = state.record.weapon
    if weapon.kind == "hazard":
        return weapon.name or "A hazard"
    mode = f", {labels_at(state, 'mode')[state.record.mode].lower()}" * weapon.is_gun
    means = means or name_of_gun(weapon) + mode
    return f"{shooter} {VERBS[weapon.family]} {means}" if shooter else means


def target_lines(state: State, secrets: Secrets) -> Iterator[Line]:
    """Yield what came of an attack for each of its targets, less the secrets."""
    describe = dialogs_of(state).describe
    for at in range(len(state.result.volleys)):
        outcome, details = (told(it, secrets, at) for it in describe(state, at))
        yield Line(state.target_name(at), ". ".join(outcome), tuple(details))


def replay(state: State, entry: LogEntry) -> State | None:
    try:
        return open_document(state, entry["document"])
    except InputError:
        return None


def entry_message(state: State, entry: LogEntry | None) -> h.Node:
    if not entry or not (attack := replay(state, entry)):
        return h.p["This attack is no longer in the log, or is damaged."]
    markup, is_linked = choice_of(state, "markup", MESSAGES), state.view.choices.get("link", True)
    document, secrets, figures = view_of(state, attack, entry)
    ours = _samples(attack, entry)
    if ours.targets and isinstance(bare := players_view(attack, ours), dict):
        attack = open_document(state, bare)
    means = "" if secrets.shooter else dialogs_of(attack).tabulate(attack).caption
    title, lines = deed_of(attack, entry["shooter"], means), tuple(target_lines(attack, secrets))
    call = "" if entry["struck"] or secrets_in(entry, attack).shooter else call_of(attack)
    account = Account(title, lines, entry["struck"], call)
    if isinstance(document, str):
        link, hint = "", f"No link. {document}"
    elif is_linked:
        link, hint = state.host.address + fragment_for(document), "Its link replays it."
    else:
        link = hint = ""
    with_link = isinstance(document, dict) and switch("view.link", "With its link", is_linked)
    return (
        radio_row("view.markup", "Written in", {name: name for name in MESSAGES}, markup),
        h.div(cls="switches")[figures, with_link],
        copyable(state, MESSAGES[markup](account, link), "Result", hint, 7),
    )
