"""Scores the last move of a hole of Golf."""

from collections.abc import Sequence

from knocksnatch._grid.ending import Ending
from knocksnatch._grid.view import Cell
from knocksnatch.golf._cards import grid_sum
from knocksnatch.golf._round import final_scores
from knocksnatch.golf._view import GolfView


class GolfEnding(Ending[GolfView]):
    most_enumerated = 3

    def __init__(self, view: GolfView) -> None:
        super().__init__(view)
        self._finisher = view.active if view.finisher is None else view.finisher
        self._sums: dict[tuple[Cell, ...], int] = {}

    def scores(self, table: list[Cell], changed: Sequence[int], hidden: Sequence[int]) -> tuple[int, ...]:
        options, known, sums = self.view.options, self._sums, []
        for start in range(0, len(table), options.cards):
            cells = tuple(table[start : start + options.cards])
            if cells not in known:
                known[cells] = grid_sum(cells, options)
            sums.append(known[cells])
        return final_scores(options, sums, self._finisher)
