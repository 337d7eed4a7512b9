"""The shape of the table: areas, and the lines that make a triple.

Seat s has the places 12s to 12s + 11, row by row.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final, TypeAlias

from knocksnatch._grid.notation import cell_names
from knocksnatch._grid.view import FACE_DOWN as FACE_DOWN
from knocksnatch._grid.view import Cell as Cell

GAP: Final = "."
"""Where a triple left."""
HOLE: Final = "_"
"""Where a card was picked in a knock exchange, until the held card fills it."""

Line: TypeAlias = tuple[int, int, int]

VALUES = range(-1, 12)
ROWS = 3
OWN_COLUMNS = 4
OWN_CARDS = ROWS * OWN_COLUMNS
AREA_COLUMNS = OWN_COLUMNS + 1
CELL_NAMES = cell_names("abcde")


@cache
def areas(players: int) -> tuple[tuple[int, ...], ...]:
    """Each seat's 15 places, in the order of `CELL_NAMES`."""
    return tuple(_area(seat, (seat + 1) % players) for seat in range(players))


def _area(seat: int, left_neighbour: int) -> tuple[int, ...]:
    places: list[int] = []
    for row_start in range(0, OWN_CARDS, OWN_COLUMNS):
        own = seat * OWN_CARDS + row_start
        places.append(left_neighbour * OWN_CARDS + row_start + OWN_COLUMNS - 1)
        places.extend(range(own, own + OWN_COLUMNS))
    return tuple(places)


@cache
def lines_through(players: int) -> tuple[tuple[Line, ...], ...]:
    """For each place, the lines of three that it lies on: within a row of one area, or a column."""
    lines: set[Line] = set()
    for area in areas(players):
        for column in range(AREA_COLUMNS):
            lines.add((area[column], area[column + AREA_COLUMNS], area[column + 2 * AREA_COLUMNS]))
        for row_start in range(0, len(area), AREA_COLUMNS):
            for start in range(row_start, row_start + AREA_COLUMNS - 2):
                lines.add((area[start], area[start + 1], area[start + 2]))
    return tuple(
        tuple(sorted(line for line in lines if place in line)) for place in range(players * OWN_CARDS)
    )


def triples(table: Sequence[Cell], changed: Iterable[int]) -> list[int]:
    """The places of all triples through the changed places. Triples that overlap all count."""
    lines = lines_through(len(table) // OWN_CARDS)
    found: set[int] = set()
    for place in changed:
        if isinstance(table[place], int):
            for a, b, c in lines[place]:
                if table[a] == table[b] == table[c]:
                    found.update((a, b, c))
    return sorted(found)


def area_sum(table: Sequence[Cell], area: Iterable[int]) -> int:
    """The sum of the face-up cards."""
    return sum([cell for place in area if isinstance(cell := table[place], int)])


def finisher_after(table: Sequence[Cell], active: int) -> int | None:
    """The first seat with no face-down card, counting clockwise from the active player."""
    all_areas = areas(len(table) // OWN_CARDS)
    for step in range(len(all_areas)):
        seat = (active + step) % len(all_areas)
        for place in all_areas[seat]:
            if table[place] == FACE_DOWN:
                break
        else:
            return seat
    return None
