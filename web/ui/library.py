"""The games and settings that this device keeps."""

from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlsplit

from knocksnatch import new_game
from ui.match import Match, Player

if TYPE_CHECKING:
    from ui.app import App


class Library:
    def __init__(self, app: "App") -> None:
        self._app = app

    def start(self, address: str) -> None:
        """Show what the page's address asks for."""
        from ui.play.screen import PlayScreen

        query = dict(parse_qsl(urlsplit(address).query))
        players = tuple(Player(kind=kind) for kind in query.get("seats", "human,normal,normal").split(","))
        options = {"rounds": int(query.get("rounds", 1))}
        game = new_game(query.get("game", "allegra"), len(players), int(query.get("seed", 0)), options)
        self.change_settings(speed=query.get("speed", "normal"))
        self._app.show(PlayScreen(self._app, Match(game, players)))

    def save(self, match: Match) -> None:
        """Called when a match is shown, and after each change to it."""

    def change_settings(self, **changes: object) -> None:
        self._app.use_settings(self._app.settings._replace(**changes))  # type: ignore[arg-type]
