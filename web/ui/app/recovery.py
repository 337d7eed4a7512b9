"""What js/storage.js reports: answers, trouble, and games that another tab has changed."""

from knocksnatch._page import message
from ui.services.context import AppContext
from ui.services.match import Match
from ui.services.storage.requests import Trouble
from ui.services.storage.versions import leads_to, twin_id
from ui.table.match_screen import MatchScreen


def on_answer(app: AppContext, ticket: int, result: object = None, failure: Trouble | None = None) -> None:
    app.library.storage.answer(ticket, result, failure)


def on_trouble(app: AppContext, cause: Trouble | None) -> None:
    app.library.storage.report(cause)


def on_emptied(app: AppContext) -> None:
    app.library.games.keep_all_again()
    app.notices.show(
        message("The browser has cleared this site’s storage. This tab’s games are saved again.")
    )


def on_refused(app: AppContext, match_id: str, writer: str, late: bool) -> None:
    """Another tab had changed the game. A `late` save holds all that was played while storage failed."""
    if not app.library.games.give_up(match_id, writer):
        return
    if not late:
        _catch_up(app, match_id)
        return
    ours = app.library.games.last_seen(match_id)

    def keep_both(_absence: object = None) -> None:
        shown, ours.id = _is_showing(app, match_id), twin_id(ours)
        app.library.games.keep(ours)
        app.notices.show(message("This game also went on in another tab. Both are kept."))
        if shown:
            app.play(ours)

    def compare(theirs: Match) -> None:
        if leads_to(theirs.game, ours.game):
            app.library.games.keep(ours)
        elif leads_to(ours.game, theirs.game):
            _catch_up(app, match_id)
        else:
            keep_both()

    app.library.games.fetch(match_id, compare, keep_both)


def _catch_up(app: AppContext, match_id: str) -> None:
    if _is_showing(app, match_id):
        app.tasks.stop_all()
        app.notices.show(message("This game went on in another tab. This tab has caught up."))
        app.router.reload()


def _is_showing(app: AppContext, match_id: str) -> bool:
    screen = app.screen
    return (
        isinstance(screen, MatchScreen)
        and screen.state in ("playing", "over")
        and screen.match.id == match_id
    )
