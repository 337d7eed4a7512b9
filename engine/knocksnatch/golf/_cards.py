"""The cards, and what a grid of them is worth. A card is its rank, from the ace, 1, to the king, 13."""

from collections.abc import Sequence
from functools import cache

from knocksnatch._grid.view import Cell
from knocksnatch.golf._options import GolfOptions

JOKER = 14
COLUMNS = 3
PENALTY = 10
_NAMES = ("", "A", *map(str, range(2, 11)), "J", "Q", "K", "X")
POINTS: tuple[tuple[int, ...], ...] = (
    (0, 1, -2, *range(3, 11), 10, 10, 0, -5),
    (0, *range(1, 11), 10, 10, 0, -5),
)
"""The points of each rank: first in a game without jokers, then in one with them."""


def card_name(card: int) -> str:
    return _NAMES[card]


def points_of(card: int, options: GolfOptions) -> int:
    return POINTS[options.jokers][card]


def packs_in_deck(players: int, options: GolfOptions) -> int:
    return 2 if players > 4 or options.cards > 6 else 1


def copies_in_deck(players: int, options: GolfOptions) -> dict[int, int]:
    packs = packs_in_deck(players, options)
    return dict.fromkeys(range(1, JOKER), 4 * packs) | {JOKER: 2 * packs if options.jokers else 0}


@cache
def grids(players: int, cards: int) -> tuple[tuple[int, ...], ...]:
    """Each seat's places."""
    return tuple(tuple(range(seat * cards, (seat + 1) * cards)) for seat in range(players))


@cache
def _lines(cards: int, with_rows: bool) -> list[tuple[int, ...]]:
    columns = [tuple(range(column, cards, COLUMNS)) for column in range(COLUMNS)]
    rows = [tuple(range(start, start + COLUMNS)) for start in range(0, cards, COLUMNS)]
    return columns + rows if with_rows else columns


def cancelled_lines(cells: Sequence[Cell], options: GolfOptions) -> tuple[tuple[int, ...], ...]:
    """The lines of one grid that count 0 for being of one rank, each as its cells' indexes."""
    return tuple(
        line
        for line in _lines(options.cards, options.rows)
        if cells[line[0]] == cells[line[1]] == cells[line[-1]] and isinstance(cells[line[0]], int)
    )


def cancelled(cells: Sequence[Cell], options: GolfOptions) -> frozenset[int]:
    return frozenset().union(*cancelled_lines(cells, options))


def grid_sum(cells: Sequence[Cell], options: GolfOptions) -> int:
    """The points of a grid's face-up cards."""
    points, free = POINTS[options.jokers], cancelled(cells, options)
    return sum([points[cell] for at, cell in enumerate(cells) if isinstance(cell, int) and at not in free])
