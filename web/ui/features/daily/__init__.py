"""The daily deals, and what came of them."""

from knocksnatch._page import message, quoted
from ui.features.daily.attempts import begin, with_attempts
from ui.features.daily.dialog import DailyDialog, WhoDialog, copy_result
from ui.features.daily.par import experts_game
from ui.services import clock
from ui.services.context import AppContext
from ui.services.match import DAILY, Match, day_of
from ui.services.storage.summaries import summarize
from ui.shell.route import MENU, BadRoute, Route
from ui.table.opening import cannot_be_read, game_in
from ui.table.screen import PlayScreen


def on_open(app: AppContext) -> None:
    app.library.refresh()
    with_attempts(app, lambda attempts, was_read: app.open(DailyDialog(app, attempts, was_read)))


def open_daily(app: AppContext, route: Route) -> None:
    game = game_in(app, route)
    day = day_of(f"{DAILY}:{route.value('date') or clock.today()}")
    if day is None:
        raise BadRoute(
            message(
                "{value} isn’t a date. Write it like 2027-01-31.",
                value=quoted(route.value("date")),
            )
        )
    if not app.library.storage.is_known:
        cannot_be_read(app)
        return
    if len(app.library.candidates()) < 2:
        begin(app, app.library.first_person(), game, day, route)
    else:
        app.router.redirect(MENU, keep_url=True)
        app.open(WhoDialog(app, route, game, day if route.value("date") else None))


def _finished(app: AppContext) -> Match | None:
    return app.screen.match if isinstance(app.screen, PlayScreen) and app.screen.state == "over" else None


def on_copy(app: AppContext) -> None:
    """From the final score sheet."""
    if match := _finished(app):
        copy_result(app, summarize(match))


def on_compare(app: AppContext) -> None:
    from ui.features.daily.compare import CompareDialog  # The calendar opens sooner without it.

    match = _finished(app)
    if match and (day := day_of(match.origin)) and (experts := experts_game(app, match.game.name, day)):
        app.open(CompareDialog(app, match, experts))
