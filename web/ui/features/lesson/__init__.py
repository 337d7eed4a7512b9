"""A first game: one short round with set cards, and a coach who explains each rule as it comes up."""

from knocksnatch._page import message
from ui.features.lesson.screen import LessonScreen
from ui.features.play.standard import Standard
from ui.services.context import AppContext
from ui.services.match import HUMAN, LESSON, Match, Player
from ui.shell.route import Route
from ui.table.catalogue import GAMES
from ui.table.catalogue.script import LEARNER


class _Lesson(Standard):
    name = message("Lesson")
    again = message("Play a real game")
    counts_in_statistics = False

    def screen(self, app: AppContext, match: Match) -> LessonScreen:
        return LessonScreen(app, match, GAMES[match.game.name].presenter(), self)


MODE = _Lesson()


def _lesson_of(name: str) -> Match:
    game = GAMES[name].lesson().script.deal()
    players = tuple(Player(kind=HUMAN if seat == LEARNER else "easy") for seat in range(game.players))
    return Match(game, players, origin=f"{LESSON}:{name}")


def on_start(app: AppContext, arg: str) -> None:
    if arg in GAMES:
        app.router.open(_lesson_of(arg))


def arrive(app: AppContext, game: str, _address: Route) -> None:
    app.router.begin(_lesson_of(game))
