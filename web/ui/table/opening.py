"""What the routes to a game have in common."""

from collections.abc import Callable

from knocksnatch import RecordError
from knocksnatch._page import OpenGame, cause_of, load_link, message
from ui.services.context import AppContext
from ui.services.match import Match
from ui.services.storage.requests import UNREADABLE
from ui.services.storage.saved_games import Absence
from ui.shell.route import MENU, Route, not_one_of
from ui.table.catalogue import GAMES


def game_in(app: AppContext, route: Route) -> str:
    """Or else the one that is chosen in the menu. Raises `BadRoute`."""
    chosen = app.library.menu_fields.get("game", "")
    game = route.value("game") or (chosen if chosen in GAMES else next(iter(GAMES)))
    if game not in GAMES:
        raise not_one_of("game", GAMES, game)
    return game


def linked_game(app: AppContext, route: Route) -> OpenGame | None:
    """If there is none, the menu says why."""
    try:
        return load_link(route.fragment)
    except RecordError as error:
        app.router.fail(message("This link cannot be opened. {reason}", reason=cause_of(error)))
        return None


def with_saved_game(app: AppContext, match_id: str, then: Callable[[Match], None]) -> None:
    router, games = app.router, app.library.games

    def fail(absence: Absence) -> None:
        if absence != "out of reach":
            router.fail(message("That game is not saved on this device.") if absence == "missing" else "")
        elif router.is_arriving:
            router.redirect(MENU, keep_url=True)  # A reload still leads to the game.
            app.notices.offer(UNREADABLE, message("Try again"), router.reload)
        else:
            app.notices.show(UNREADABLE)

    if (shown := getattr(app.screen, "match", None)) and shown.id == match_id and shown.game.is_over:
        games.handed_over = shown
    if games.is_known or games.is_held(match_id):
        games.fetch(match_id, router.if_still_wanted(then), router.if_still_wanted(fail))
    else:
        fail("out of reach")
