"""The daily deals, and what came of them."""

from collections.abc import Callable
from datetime import date

from knocksnatch._page import message, quoted
from ui.features.daily.days import Days
from ui.features.daily.dialog import DailyDialog, begin, copy_result
from ui.features.daily.par import Pars
from ui.services.context import AppContext
from ui.services.match import DAILY, Match, day_of
from ui.services.storage.results import attempts_in
from ui.services.storage.summaries import Summary, summarize
from ui.shell.route import BadRoute, Route
from ui.table.opening import game_in
from ui.table.screen import PlayScreen


def _with_days(app: AppContext, then: Callable[[Days], None]) -> None:
    wanted = app.router.if_still_wanted(then)

    def with_games(games: list[Summary], complete: bool = True) -> None:
        def with_notes(notes: dict[str, str]) -> None:
            wanted(Days([*games, *attempts_in(notes)], complete))

        app.library.notes(f"{DAILY}:", with_notes, with_notes)

    app.library.games.summaries(with_games, f"{DAILY}:*", lambda games: with_games(games, complete=False))


def on_open(app: AppContext) -> None:
    _with_days(app, lambda days: app.open(DailyDialog(app, days, date.today())))


def open_daily(app: AppContext, route: Route) -> None:
    game = game_in(app, route)
    day = day_of(f"{DAILY}:{route.value('date') or date.today()}")
    if day is None:
        raise BadRoute(
            message(
                "It asks for the day {value}, but a day is written like 2027-01-31.",
                value=quoted(route.value("date")),
            )
        )
    _with_days(app, lambda days: begin(app, days, game, day, route))


def _finished(app: AppContext) -> Match | None:
    return app.screen.match if isinstance(app.screen, PlayScreen) and app.screen.state == "over" else None


def on_copy(app: AppContext) -> None:
    """From the final score sheet."""
    if match := _finished(app):
        copy_result(app, summarize(match, 0))


def on_compare(app: AppContext) -> None:
    from ui.features.daily.compare import CompareDialog  # The calendar opens sooner without it.

    match = _finished(app)
    if match and (day := day_of(match.origin)) and (experts := app.one(Pars).game(match.game.name, day)):
        app.open(CompareDialog(app, match, experts))
