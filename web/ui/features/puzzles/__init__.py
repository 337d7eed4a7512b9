"""Getting better after the lesson: puzzles, and a page of strategy."""

from knocksnatch._page import coach_of
from ui.features.puzzles.course import Course
from ui.features.puzzles.packs import Packs
from ui.features.puzzles.screen import show_next
from ui.features.puzzles.strategy import StrategyDialog
from ui.services.context import Visit
from ui.shell.address import Address
from ui.table.catalogue import GAMES


def begin(app: Visit, game: str, theme: str = "", person: str | None = None, first: str = "") -> None:
    """For the first of those who play here, unless a person is named. `first` is a puzzle's id."""
    name = next(iter(app.router.people()), "") if person is None else person
    wanted = theme if theme in coach_of(game).themes else ""
    Course.load(app, game, name, wanted, lambda course: show_next(app, course, first))


def arrive(app: Visit, game: str, _address: Address) -> None:
    begin(app, game)


def on_open(app: Visit, arg: str) -> None:
    """A game, and perhaps a theme and a puzzle's id, with spaces between."""
    game, theme, first, *_rest = *arg.split(), "", ""
    if game in GAMES:
        begin(app, game, theme, first=first)


def on_strategy(app: Visit, arg: str) -> None:
    if arg in GAMES:
        app.one(Packs).load(arg, lambda pack: app.open(StrategyDialog(app, arg, pack)))


def on_fetched(app: Visit, game: str, text: str) -> None:
    app.one(Packs).arrived(game, text)
