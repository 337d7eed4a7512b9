"""What the routes to a game have in common."""

from collections.abc import Callable

from knocksnatch import RecordError
from knocksnatch._page import OpenGame, cause_of, load_link, message
from ui.services.context import AppContext
from ui.services.match import Match
from ui.services.storage.requests import UNREADABLE
from ui.shell.route import MENU, Route, not_one_of
from ui.table.catalogue import GAMES


def game_in(app: AppContext, route: Route) -> str:
    """Or else the one that is chosen in the menu. Raises `BadRoute`."""
    chosen = app.library.menu.fields.get("game", "")
    game = route.value("game") or (chosen if chosen in GAMES else next(iter(GAMES)))
    if game not in GAMES:
        raise not_one_of("game", GAMES, game)
    return game


def linked_game(app: AppContext, route: Route) -> OpenGame | None:
    """If there is none, the menu says why."""
    try:
        return load_link(route.fragment)
    except RecordError as error:
        app.router.fail(message("This link can’t be opened. {reason}", reason=cause_of(error)))
        return None


def cannot_be_read(app: AppContext) -> None:
    """The screen that was asked for needs storage."""
    if app.router.is_arriving:
        app.router.redirect(MENU, keep_url=True)  # A reload still leads there.
        app.notices.offer(UNREADABLE, message("Try again"), app.router.reload)
    else:
        app.notices.show(UNREADABLE)


def with_saved_game(app: AppContext, match_id: str, then: Callable[[Match], None]) -> None:
    """A game that this tab holds opens at once. Its screen hears of it if storage has a later one."""
    router, games = app.router, app.library.games

    def loaded(was_read: bool) -> None:
        is_there = match_id in games
        if match := games.open(match_id):
            then(match)
        elif was_read:
            games.drop_from_index(match_id)
            router.fail("" if is_there else message("That game isn’t saved on this device."))
        else:
            cannot_be_read(app)

    if match_id in games:
        games.load([match_id], lambda _was_read: None)
        loaded(True)
    elif app.library.storage.is_known and match_id:
        games.load([match_id], router.if_still_wanted(loaded))
    else:
        loaded(app.library.storage.is_known)
