"""Opening the page, and opening links."""

from dataclasses import replace
from importlib import import_module
from typing import Any

from autofire.core.document import FORMAT, Document, with_value
from autofire.core.problems import InputError, Problem, Report
from autofire.core.reading import read, write
from autofire.games import GAMES, game_of
from autofire.play.state import Cue, Forecast, Game, Host, Notice, State, View
from autofire.table.links import document_in
from autofire.table.settings import Settings

_MOST_LINES = 6


def game_named(name: str) -> Game:
    game: Game = import_module(f"autofire.play.{name}").GAME
    return game


def start(settings: Settings, fragment: str = "", host: Host = Host()) -> State[Any]:
    game = game_named(next(iter(GAMES)))
    blank = State(game, {}, None, settings=settings, host=host)
    return open_link(_opening(blank), fragment)


def _opening(state: State[Any]) -> State[Any]:
    game, document = state.game, state.game.opening
    for path in game.remembered:
        document = with_value(document, path, state.settings.fields.get(f"{game.name}.{path}"))
    try:
        return game.begin(state, document)
    except InputError as error:
        # What was saved is shown in its field, with what is wrong with it.
        return game.begin(state, game.opening).refusing(document, error)


def open_link(state: State[Any], fragment: str) -> State[Any]:
    """Open the attack in a link. A broken link leaves the attack as it is, and says why."""
    try:
        document = document_in(fragment)
        return state if document is None else open_document(state, document)
    except InputError as error:
        lines = [": ".join(filter(None, problem.values())) for problem in error.problems]
        return state.viewing(notice=_notice("That link could not be opened.", lines))


def switch_game(state: State[Any], name: str) -> State[Any]:
    """Each game is found as it was left."""
    if name == state.game.name:
        return state
    game = game_named(name)
    blank = _turned_to(state, game)
    if not (left := state.parked.get(name)):
        return _opening(blank)
    return replace(left, settings=state.settings, host=state.host, parked=blank.parked)


def _turned_to(state: State[Any], game: Game) -> State[Any]:
    left = replace(state, parked={}).quiet().viewing(panel="", held="")
    parked = {**state.parked, state.game.name: left}
    return replace(
        state, game=game, result=None, view=View(), cue=Cue(), forecast=Forecast(), parked=parked
    )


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


def cleaned(game: Game, document: Document) -> tuple[Document, list[Problem]]:
    """Return a readable document in its shortest spelling, and the fields that were not known."""
    report = Report()
    written = write(read(game.record, document, report))
    return {"format": FORMAT, **written, "game": game.name}, report.warnings


def _notice(title: str, lines: list[str]) -> Notice:
    more = len(lines) - _MOST_LINES
    return Notice(title, (*lines[:_MOST_LINES], *([f"And {more} more."] if more > 0 else [])))
