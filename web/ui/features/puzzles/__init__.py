"""Getting better after the lesson: puzzles, and a page of strategy."""

from knocksnatch._page import coach_of
from ui.features.puzzles.packs import Packs
from ui.features.puzzles.screen import show_next
from ui.features.puzzles.session import PuzzleSession
from ui.features.puzzles.strategy import StrategyDialog
from ui.services.context import AppContext
from ui.shell.route import Route
from ui.table.catalogue import GAMES


def begin(app: AppContext, game: str, theme: str = "", person: str | None = None, first: str = "") -> None:
    """For the first of those who play here, unless a person is named. `first` is a puzzle's id."""
    name = next(iter(app.router.people()), "") if person is None else person
    wanted = theme if theme in coach_of(game).themes else ""
    PuzzleSession.load(app, game, name, wanted, lambda session: show_next(app, session, first))


def arrive(app: AppContext, game: str, _address: Route) -> None:
    begin(app, game)


def on_open(app: AppContext, arg: str) -> None:
    """A game, and perhaps a theme and a puzzle's id, with spaces between."""
    game, theme, first, *_rest = *arg.split(), "", ""
    if game in GAMES:
        begin(app, game, theme, first=first)


def on_strategy(app: AppContext, arg: str) -> None:
    if arg in GAMES:
        app.one(Packs).load(arg, lambda pack: app.open(StrategyDialog(app, arg, pack)))


def on_fetched(app: AppContext, game: str, text: str) -> None:
    app.one(Packs).arrived(game, text)
