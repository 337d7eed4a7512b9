"""The rules of a hole of Golf."""

from collections.abc import Sequence

from knocksnatch._core.message import Message
from knocksnatch._grid.round import GridRound
from knocksnatch._grid.view import FACE_DOWN, Cell
from knocksnatch.golf._cards import COLUMNS, PENALTY, grid_sum, grids
from knocksnatch.golf._notation import FLIPS, PARTS, SWAPS
from knocksnatch.golf._options import GolfOptions
from knocksnatch.golf._refusals import refusal
from knocksnatch.golf._view import GolfResult, GolfView


class GolfRound(GridRound[GolfOptions]):
    PARTS = PARTS

    def __init__(
        self, players: int, options: GolfOptions, deck: Sequence[int], seed: int, number: int
    ) -> None:
        self.areas, self.opening_flips = grids(players, options.cards), options.cards // COLUMNS
        super().__init__(players, options, deck, seed, number)

    def legal_moves(self) -> tuple[str, ...]:
        phase = self.phase
        if phase == "turn":
            return ("take", "draw")
        if phase == "open":
            return self._flips()
        swaps = SWAPS[: self.options.cards]
        if phase == "drawn":
            flip = self.options.flip
            return (
                swaps + (() if flip == "never" else self._flips()) + (() if flip == "must" else ("discard",))
            )
        return swaps if phase == "taken" else ()

    def _grid(self, seat: int) -> list[Cell]:
        cards = self.options.cards
        return self.table[seat * cards : (seat + 1) * cards]

    def _flips(self) -> tuple[str, ...]:
        return tuple([FLIPS[at] for at, cell in enumerate(self._grid(self.active)) if cell == FACE_DOWN])

    def why_not(self, move: str) -> Message:
        return refusal(self.view(self.active, self.options, (), ()), move)

    def _new_finisher(self) -> int | None:
        return None if FACE_DOWN in self._grid(self.active) else self.active

    def _finish(self, finisher: int) -> None:
        super()._finish(finisher)
        if not self.options.last_turn:
            self.last_turns = []

    def result(self) -> GolfResult:
        assert self.finisher is not None
        sums = tuple([grid_sum(self._grid(seat), self.options) for seat in range(self.players)])
        scores = final_scores(self.options, sums, self.finisher)
        return GolfResult(scores, sums, self.finisher, scores != sums, tuple(self.table))

    def view(
        self, seat: int, options: GolfOptions, results: tuple[GolfResult, ...], legal_moves: tuple[str, ...]
    ) -> GolfView:
        card = self.card if self.phase in ("taken", "drawn") else None
        known = self._known_to_all()
        return GolfView(
            "golf", seat, options=options, legal_moves=legal_moves, card=card, results=results, **known
        )


def final_scores(options: GolfOptions, sums: Sequence[int], finisher: int) -> tuple[int, ...]:
    scores = list(sums)
    if options.penalty and min(sums) < sums[finisher]:
        scores[finisher] += PENALTY
    return tuple(scores)
