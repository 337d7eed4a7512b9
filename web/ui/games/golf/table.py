"""Golf in play."""

from collections.abc import Sequence

from knocksnatch import Event
from knocksnatch.golf import GolfView
from knocksnatch.golf._page import CELL_NAMES, what_is_due
from ui.games.golf import asking, words
from ui.games.golf.motion import motion
from ui.kit.geometry import is_tablet
from ui.kit.motion import Timeline
from ui.kit.scene import Size
from ui.table.grid.table import GridTable
from ui.table.grid.words import last_turn
from ui.table.host import Host


class GolfTable(GridTable[GolfView]):
    def __init__(self, host: Host) -> None:
        super().__init__(host, asking.GAME, words)

    def reset(self) -> None:
        super().reset()
        self._view = self.match.game.view_as(GolfView, self.match.game.to_move or 0)

    def view(self) -> GolfView:
        return self._view

    def motion(self, before: GolfView, events: Sequence[Event]) -> Timeline:
        return motion(before, events)

    def choose_front(self, size: Size, mover: int | None) -> int:
        """On a tablet the grids keep their places. On a phone, the one to be tapped comes forward."""
        people = sorted(self.match.humans, key=lambda seat: self.match.players[seat].turned)
        wishes = [] if is_tablet(size) else [mover, self.front]
        return next((seat for seat in [*wishes, *people] if seat is not None and seat in people), 0)

    def why_not(self, place: int | None) -> str:
        if place is None:
            return what_is_due(self._view)
        return self.match.game.why_not(f"flip {CELL_NAMES[place % self._view.options.cards]}")

    def last_turn(self) -> str:
        return last_turn(self._view.events, self.prompter.tell)
