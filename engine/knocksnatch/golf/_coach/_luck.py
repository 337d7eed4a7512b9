"""Luck in Golf, where a card's value follows closely from what it does to one sum."""

from collections.abc import Callable
from functools import partial

from knocksnatch._grid.luck import GridLuck, Value, mean_over
from knocksnatch.golf._bots._features import GridStats, fill_stats
from knocksnatch.golf._bots._position import DOWN, Position, cost_with, expected_sum
from knocksnatch.golf._bots._reading import position_of
from knocksnatch.golf._cards import PENALTY
from knocksnatch.golf._view import GolfView

_IN_HAND, _ON_TABLE = 0.52, 0.43
"""Before there is a finisher, the share of a card's effect that is left at the end, fitted to bots' games."""


class GolfLuck(GridLuck[GolfView]):
    def __init__(self, before: GolfView, after: GolfView) -> None:
        super().__init__(before, after)
        self._position = position_of(before)

    def _with_grid(self, seat: int) -> Position:
        cells = (self.table[place] for place in self.before.places(seat))
        self._position.grids[seat] = [cell if isinstance(cell, int) else DOWN for cell in cells]
        return self._position

    def _share(self, early: float) -> float:
        return early if self.after.finisher is None else 1

    def _use_to(self, seat: int) -> Callable[[int], float]:
        stats = GridStats()
        fill_stats(self._with_grid(seat), seat, stats)
        return lambda card: self._share(_IN_HAND) * max(stats.gains[seat][card], 0)

    def if_drawn(self) -> Value:
        seat, lead = self.before.active, self.lead_by_sums()
        use = self._use_to(seat)
        return lambda card: lead({seat: use(card)})

    def if_discarded(self) -> Value:
        """The next player takes it only if it is better than a draw."""
        seat, lead = self.after.active, self.lead_by_sums()
        use = self._use_to(seat)
        usual = mean_over(self.hidden, use)
        return lambda card: lead({seat: max(use(card), usual)})

    def if_at(self, place: int, share: float = 1) -> Value:
        return super().if_at(place, self._share(_ON_TABLE))

    def cost_at(self, seat: int, cell: int) -> Callable[[int], float]:
        return partial(cost_with, self._with_grid(seat), seat, cell)

    def likely_sum(self, seat: int) -> float:
        return expected_sum(self._with_grid(seat), seat)

    def surcharge(self, finishers_sum: float) -> float:
        return PENALTY if self.before.options.penalty else 0
