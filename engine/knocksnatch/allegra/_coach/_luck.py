"""Luck in Allegra: each card that could have come is played to the end of the turn, and the board judged."""

from collections.abc import Callable

from knocksnatch._core.rules import Event
from knocksnatch._grid.luck import GridLuck, Value, Weighing
from knocksnatch._grid.standing import lead_with
from knocksnatch.allegra._bots._expert import workspace_for
from knocksnatch.allegra._bots._features import guess_the_end
from knocksnatch.allegra._bots._plans import (
    judge,
    likely_given,
    likely_hole,
    likely_place,
    likely_use,
    simulate,
    simulate_exchange,
    start_from,
)
from knocksnatch.allegra._bots._position import OPEN, clear_triples, end_turn, set_card
from knocksnatch.allegra._bots._reading import rank_of
from knocksnatch.allegra._bots._stats import GridStats, fill_stats, saving
from knocksnatch.allegra._cards import FACE_DOWN, GAP, HOLE
from knocksnatch.allegra._view import AllegraView

_EARLY_SHARE, _TRADE_SHARE = 0.26, 0.28
"""What is left at the end of an early card's effect, and of a likely exchange's. Fitted to bots' games."""


class AllegraLuck(GridLuck[AllegraView]):
    def __init__(self, before: AllegraView, after: AllegraView) -> None:
        super().__init__(before, after)
        self._workspace = workspace_for(before)
        self._position = self._workspace.position
        self._top = before.discards[-1] if before.card is None else before.card

    def _grid(self, seat: int) -> list[int]:
        cells = (self.table[place] for place in self.before.places(seat))
        return [rank_of(self.before.held if cell == HOLE else cell) for cell in cells]

    def cost_at(self, seat: int, cell: int) -> Callable[[int], float]:
        grid = self._grid(seat)
        return lambda card: card - saving(self._position, grid, cell, card + 1, 0)

    def likely_sum(self, seat: int) -> float:
        stats = GridStats()
        fill_stats(self._position, self._grid(seat), stats)
        return stats.points

    def surcharge(self, finishers_sum: float) -> float:
        return max(finishers_sum, 0) if self.after.options.double_if_forced or not self.after.forced else 0

    def follow(self, event: Event) -> Weighing:
        place = event.places[0] if event.places else 0
        if event.kind == "swap":
            self._top = event.cards[1] or 0
        if event.kind == "pick" and self.table[place] == FACE_DOWN:
            yield from self.weigh(self.hidden, event.cards[0] or 0, lambda card: self._picked(place, card))
        elif event.kind == "fill" and self.before.held == FACE_DOWN:
            yield from self.face_up_count(place, event.cards[0] or 0)
        elif event.kind == "fill":
            self.table[place] = event.cards[0] or 0
        elif event.kind == "triple":
            for place in event.places:
                self.table[place] = GAP
        else:
            yield from super().follow(event)

    def _lead(self) -> float:
        return judge(self._workspace, self.before.seat)[1]

    def _share(self) -> float:
        return _EARLY_SHARE if self.after.finisher is None else 1

    def if_drawn(self) -> Value:
        """Value draws by the first guess at the sums. The network's errors would add up over so many."""
        workspace, position = self._workspace, self._position
        rivals = [seat for seat in range(position.players) if seat != position.active and position.knocking]

        def lead(card: int) -> float:
            position.card = card + 1
            simulate(workspace, likely_use(position))
            knocker = max(rivals, key=lambda seat: workspace.all_stats[seat].triples[card + 1], default=None)
            kept = lead_with(position, self.before.seat, workspace.after.scores)
            if knocker is None or workspace.all_stats[knocker].triples[card + 1] <= 0:
                return self._share() * kept
            given = likely_given(position, knocker)
            hole = likely_hole(position, workspace.all_stats[position.active], knocker, given, 0)
            simulate_exchange(workspace, knocker, given, hole, likely_place(position, knocker, given, hole))
            traded = lead_with(position, self.before.seat, workspace.after.scores)
            return self._share() * kept + _TRADE_SHARE * (traded - kept)

        return lead

    def _picked(self, place: int, card: int) -> float:
        position, receiver = self._position, self._position.receiver
        hole = self.before.places(receiver).index(place)
        set_card(position, receiver, hole, card + 1)
        cell = likely_place(position, receiver, position.given, hole)
        simulate_exchange(self._workspace, receiver, position.given, hole, cell)
        return self._lead()

    def if_discarded(self) -> Value:
        return lambda card: self._share() * self._at_the_end_of_the_turn(card)

    def if_at(self, place: int, share: float = 1) -> Value:
        if self.after.to_move is None:
            return super().if_at(place)

        def lead(card: int) -> float:
            self.table[place] = card
            return self._at_the_end_of_the_turn(self._top)

        return lead

    def _at_the_end_of_the_turn(self, top: int) -> float:
        position, after = self._position, self._workspace.after
        start_from(position, after)
        after.top = top + 1
        for seat in range(position.players):
            after.grids[seat] = self._grid(seat)
            after.changed |= (after.grids[seat] != position.grids[seat]) << seat
        if position.phase == OPEN:
            clear_triples(after)
        else:
            end_turn(after)
        guess_the_end(position, after, self._workspace.all_stats)
        return self._lead()
