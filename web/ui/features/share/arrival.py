"""Opening a shared game. A link is also the way back to the game that was begun from it."""

from collections.abc import Callable
from zlib import crc32

from knocksnatch._page import OpenGame, message
from ui.kit.i18n import _
from ui.services.context import AppContext
from ui.services.match import LINK, Match, taken_up
from ui.services.seating import at_this_device
from ui.services.sharing import extras
from ui.services.sharing.annotations import puzzle_in
from ui.services.sharing.challenge import challenge_in
from ui.services.sharing.offer import link_to
from ui.services.storage.requests import Copy
from ui.services.storage.summaries import Summary
from ui.services.storage.versions import leads_to, saved_matches
from ui.shell.route import Route, view_route
from ui.table.opening import linked_game

_BOT_SEED = 314_159
"""Everyone who opens a link meets the same bots. All links share it, so it tells nothing of a deal."""


def open_link(app: AppContext, route: Route) -> None:
    """A finished game opens as a replay, a puzzle as one, and any other to play on."""
    if (game := linked_game(app, route)) is None:
        return
    if puzzle_in(game) or game.is_over:
        viewpoint = extras.write_viewpoint(extras.read_viewpoint(route.fragment, game))
        app.router.redirect(view_route(link_to(game), "puzzle" if puzzle_in(game) else "replay", viewpoint))
        return
    origin = f"{LINK}:{crc32(game.record().encode()):08x}"

    library, wanted = app.library, app.router.if_still_wanted

    def choose(begun: list[Summary]) -> None:
        if begun:
            library.games.fetch(begun[0].id, wanted(offer), wanted(begin))
        elif any(summary.origin == LINK for summary in library.games.unfinished):
            library.storage.ask("relatives", wanted(choose_older), wanted(begin), family=origin, origin=LINK)
        else:
            begin()

    def choose_older(copies: dict[str, Copy]) -> None:
        """Older saves do not name their link, so they are known by their cards, seats and moves."""
        for match in saved_matches(copies):
            same_link = match.game.setup.extras == game.setup.extras and leads_to(game, match.game)
            if same_link and not match.game.is_over:
                return library.games.fetch(match.id, wanted(offer), wanted(begin))
        return begin()

    def begin(_unsaved: object = None) -> None:
        _begin(app, game, origin, assisted=bool(game.moves), via=route)

    def offer(match: Match) -> None:
        app.play(match, route)
        if match.game.record() != game.record():
            offer_fresh_start(app, lambda: _begin(app, game, origin, assisted=True))

    def choose_unseen(unsaved: list[Summary]) -> None:
        library.wait_for_storage()
        choose(unsaved)

    if library.games.is_known:
        library.games.summaries(wanted(choose), origin, wanted(choose_unseen))
    else:
        choose([summary for summary in library.games.unfinished if summary.origin == origin])


def offer_fresh_start(app: AppContext, start: Callable[[], None]) -> None:
    app.notices.offer(message("This is where you left this game."), message("Start afresh"), start)


def _begin(app: AppContext, game: OpenGame, origin: str, assisted: bool, via: Route | None = None) -> None:
    players = at_this_device(extras.read_players(game), app.people())
    match = taken_up(game, players, assisted=assisted, origin=origin)
    match.bot_seed = _BOT_SEED
    app.play(match, via)
    if game.moves:
        warning = _("A shared game reveals the deal to whoever has it, so this one counts as assisted.")
        app.notices.show(warning, brief=True)
    elif challenge := challenge_in(game):
        app.notices.show(challenge.told(), brief=True)
