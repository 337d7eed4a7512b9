"""A first game: one short round with set cards, and a coach who explains each rule as it comes up."""

from knocksnatch._page import message
from ui.features.lesson.screen import LessonScreen
from ui.services.context import AppContext
from ui.services.match import HUMAN, LESSON, Match, Player
from ui.shell.route import Route
from ui.table.catalogue import GAMES
from ui.table.catalogue.script import LEARNER
from ui.table.mode import Mode
from ui.table.opening import game_in


class _Lesson(Mode):
    again = message("Play a real game")
    screen = LessonScreen

    def rematch(self, app: AppContext, match: Match) -> Match:
        real, library = super().rematch(app, match), app.library
        if match.humans == [LEARNER] and not match.players[LEARNER].name:
            real.players = library.people.seated(
                real.players, LEARNER, library.first_person(), with_own_animal=True
            )
        return real


MODE = _Lesson()


def _lesson_of(name: str) -> Match:
    game = GAMES[name].lesson().script.deal()
    players = tuple(Player(kind=HUMAN if seat == LEARNER else "easy") for seat in range(game.players))
    return Match(game, players, origin=f"{LESSON}:{name}")


def on_start(app: AppContext, arg: str) -> None:
    if arg in GAMES:
        app.play(_lesson_of(arg))


def open_lesson(app: AppContext, route: Route) -> None:
    app.play_or_resume(_lesson_of(game_in(app, route)), route)
