"""What all screens of one game have in common, whether it is played, studied or asked about."""

from knocksnatch._page import View
from ui.services.context import AppContext
from ui.services.match import Match, animals_of
from ui.shell.screen import Screen


class MatchScreen(Screen[AppContext]):
    match: Match

    @property
    def theme(self) -> str:
        return self.match.game.name

    @property
    def moves(self) -> int:
        return len(self.match.game.moves)

    @property
    def animals(self) -> tuple[int, ...]:
        return animals_of(self.match.players)

    def position_for_editor(self) -> View | None:
        """As the player to move sees it, if that may be shown."""
        return None

    def on_back(self) -> None:
        self.app.router.back()
