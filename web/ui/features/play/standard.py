"""A game from the menu or an address. The other modes build on it."""

from ui.services.context import AppContext
from ui.services.match import Match
from ui.shell.screen import Screen
from ui.table.catalogue import GAMES
from ui.table.mode import Mode


class Standard(Mode):
    def screen(self, app: AppContext, match: Match) -> Screen[AppContext]:
        from ui.table.screen import PlayScreen  # The menu starts sooner without it.

        return PlayScreen(app, match, GAMES[match.game.name].presenter(), self)
