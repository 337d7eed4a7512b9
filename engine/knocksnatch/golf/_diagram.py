"""Golf's positions."""

from knocksnatch._grid.diagram import GridDiagrams
from knocksnatch.golf._cards import COLUMNS


class GolfDiagrams(GridDiagrams):
    own_columns = COLUMNS

    def has_last_turns(self) -> bool:
        return bool(self.options.last_turn)


DIAGRAMS = GolfDiagrams
