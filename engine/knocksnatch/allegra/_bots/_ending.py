"""Scores the last move of a round of Allegra."""

from collections.abc import Sequence

from knocksnatch._grid.ending import Ending
from knocksnatch.allegra._cards import FACE_DOWN, GAP, HOLE, Cell, area_sum, areas, triples
from knocksnatch.allegra._round import final_scores
from knocksnatch.allegra._view import AllegraView


class AllegraEnding(Ending[AllegraView]):
    most_enumerated = 2

    def played(self, move: str) -> tuple[list[Cell], list[int]]:
        table, changed = super().played(move)
        if self.view.held is not None and self.view.given_place is not None:
            changed += (table.index(HOLE), self.view.given_place)
            table[changed[-2]] = self.view.held
        return table, changed

    def scores(self, table: list[Cell], changed: Sequence[int], hidden: Sequence[int]) -> tuple[int, ...]:
        view = self.view
        if triples(table, (*changed, *hidden)):
            # The move's own triples leave before the last cards are flipped.
            shown = [
                FACE_DOWN if at in hidden and at not in changed else cell for at, cell in enumerate(table)
            ]
            table = _without(table, triples(shown, changed))
            table = _without(table, triples(table, hidden))
        sums = [area_sum(table, area) for area in areas(view.players)]
        return final_scores(view.options, sums, view.finisher or 0, view.forced)


def _without(table: list[Cell], places: Sequence[int]) -> list[Cell]:
    return [GAP if place in places else cell for place, cell in enumerate(table)]
