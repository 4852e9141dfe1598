"""Opening the page, and opening links."""

from dataclasses import replace
from importlib import import_module
from typing import Any

from autofire.core.document import Document
from autofire.core.problems import InputError
from autofire.exchange.links import document_in, set_in
from autofire.games import game_of
from autofire.play.board import on_desk, with_desk_stored, with_remembered
from autofire.play.fight.sync import redressed
from autofire.play.fight.turns import taking_aim
from autofire.play.history import remembered
from autofire.play.links import cleaned
from autofire.play.log import is_logged, struck
from autofire.play.state import Cue, Forecast, Game, Host, Notice, State, View
from autofire.store.boards import desk_for, last_game
from autofire.store.storage import Records, in_memory, settings_in

_MOST_LINES = 6


def game_named(name: str) -> Game:
    game: Game = import_module(f"autofire.games.{name}.play").GAME
    return game


def start(records: Records | None = None, fragment: str = "", host: Host = Host()) -> State[Any]:
    """Carry on from the attack that was last on the board, unless a link asks for another."""
    records = records or in_memory()
    game = game_named(last_game(records, host.tab))
    blank = State(game, {}, None, settings=settings_in(records), host=host, records=records)
    return open_link(_as_left(blank), fragment)


def _as_left(state: State[Any]) -> State[Any]:
    desk = desk_for(state.records, state.game.name, state.host.tab)
    return with_remembered(_caught_up(on_desk(state, desk or {"document": state.game.opening})))


def _caught_up(state: State[Any]) -> State[Any]:
    """An attack that another tab has finished must not be finished again."""
    if state.shooter and is_logged(state):
        return taking_aim(state, state.view.shooter).viewing(choosing="shooter")
    return redressed(state)


def refreshed(state: State[Any]) -> State[Any]:
    """Take in what another tab has stored. Our own board, and anything unsaved, stay ours."""
    if not state.records.storage.is_stale():
        return state
    state = state.quiet().viewing(undo=False)
    records = state.records._replace(storage=state.records.storage.reopened())
    return _caught_up(replace(state, records=records, settings=settings_in(records)))


def open_link(state: State[Any], fragment: str) -> State[Any]:
    """Open the attack in a link. A broken link leaves the attack as it is, and says why."""
    try:
        if (text := set_in(fragment)) is not None:
            from autofire.play.imports import set_arrived  # few links carry one

            return set_arrived(state, text)
        document = document_in(fragment)
        return state if document is None else _replacing(state, open_document(state, document))
    except InputError as error:
        lines = [": ".join(filter(None, problem.values())) for problem in error.problems]
        return state.viewing(notice=_notice("That link could not be opened.", lines))


def _replacing(state: State[Any], opened: State[Any]) -> State[Any]:
    """The stored attack stays until the link's is changed, and after that is one Undo away."""
    if not desk_for(state.records, opened.game.name, state.host.tab):
        return opened
    own = state if state.game is opened.game else _as_left(_turned_to(state, opened.game))
    if own.readable == opened.readable:
        return opened
    if own.view.rolled:
        opened = struck(opened, own, "left unfinished")
    return remembered(own, opened.cued(step="opening the link"))


def switch_game(state: State[Any], name: str) -> State[Any]:
    """Each game is found as it was left."""
    if name == state.game.name:
        return state
    return _as_left(_turned_to(with_desk_stored(state), game_named(name)))


def _turned_to(state: State[Any], game: Game) -> State[Any]:
    return replace(state, game=game, result=None, view=View(), cue=Cue(), forecast=Forecast())


def open_document(state: State[Any], document: Document) -> State[Any]:
    """Raises InputError."""
    game = game_named(game_of(document))
    blank = _turned_to(state, game)
    game.begin(blank, document)
    # The form edits fields by their exact names, so it is given the clean spelling.
    clean, unknown = cleaned(game, document)
    opened = game.begin(blank, clean)
    if not unknown:
        return opened
    lines = [warning.message for warning in unknown]
    return opened.viewing(notice=_notice("Part of that link was left out.", lines))


def _notice(title: str, lines: list[str]) -> Notice:
    more = len(lines) - _MOST_LINES
    return Notice(title, (*lines[:_MOST_LINES], *([f"And {more} more."] if more > 0 else [])))
