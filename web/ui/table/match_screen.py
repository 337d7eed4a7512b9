"""What all screens of one game have in common, whether it is played, studied or asked about."""

from ui.shell.screen import Screen
from ui.storage.match import Match, animals_of
from ui.visit import Visit


class MatchScreen(Screen[Visit]):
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
