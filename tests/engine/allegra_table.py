"""Positions of Allegra, drawn as they lie on the table and reached by legal moves from a stacked deck.

    seat 1      seat 0
    b c d e     b c d e
    1 2 ? ?  |  7 7 (7) ?        7  face up           ?  face down, any card that makes no triple
    ? ? ? ?  |  ? ?  ?  .       (7) face down         .  a gap
    ? ? ? ?  |  ? ?  ?  ?

Seat 0 is on the right, so each seat's column a is the one to the left of its own four, around the table.
"""

from collections import Counter
from itertools import cycle

from knocksnatch import new_game
from tests.engine.playing import play

VALUES = range(-1, 12)
OWN_CELLS = [column + row for row in "123" for column in "bcde"]


def position(drawing, pile=(), **options):
    """A game of one round at the start of seat 0's turn. Each seat must show two cards or gaps."""
    seats = _seats(drawing)
    dealt = [_card(marks, index) for marks in seats for index in range(len(marks))]
    moves, drawn = _way_to(seats)
    deck = [*dealt, 0, *drawn, *pile, *VALUES]
    copies = Counter(deck)
    options = {"rounds": 1, "counts": [copies[value] for value in VALUES]} | options
    game = new_game("allegra", len(seats), 0, options, [deck])
    for move in moves:
        turn(game, move)
    assert_table(game, drawing)
    return game


def turn(game, moves):
    """Play moves separated by commas, with everybody passing on a drawn card."""
    events = []
    for move in moves.split(","):
        events += play(game, move)
        while "pass" in game.legal_moves():
            events += game.play("pass")
    return events


def assert_table(game, drawing):
    expected = ["?" if mark.startswith("(") else mark for marks in _seats(drawing) for mark in marks]
    assert [str(cell) for cell in game.view(0).table] == expected


def cells(game, verb):
    """The cells on which this kind of move is legal."""
    return {move.split()[1] for move in game.legal_moves() if move.startswith(verb)}


def _seats(drawing):
    rows = [line.split("|") for line in drawing.strip().splitlines()]
    return [" ".join(blocks).split() for blocks in zip(*rows, strict=True)][::-1]


def _card(marks, index):
    row, column = divmod(index, 4)
    if marks[index] == "?":
        return 1 + (row + column) % 4
    if marks[index] == ".":  # Gaps were triples. Columns side by side must not join into rows.
        return 9 + column % 2 if marks[column::4] == ["."] * 3 else 11
    return int(marks[index].strip("()"))


def _way_to(seats):
    """The moves that turn up the right cards, and the cards that they draw."""
    to_flip = [
        [cell for cell, mark in zip(OWN_CELLS, marks, strict=True) if mark[0] not in "?("] for marks in seats
    ]
    moves = [f"flip {cell}" for flips in to_flip for cell in flips[:2]]
    drawn, spare = [], cycle(VALUES)
    for lap in range(2, max(map(len, to_flip))):
        for marks, flips in zip(seats, to_flip, strict=True):
            if lap < len(flips):
                moves.append(f"draw, flip {flips[lap]}")
                drawn.append(next(spare))
            else:  # Mark time, by replacing a card with its like.
                index = next(index for index, mark in enumerate(marks) if mark[0] not in "?(.")
                moves.append(f"draw, swap {OWN_CELLS[index]}")
                drawn.append(int(marks[index]))
    return moves, drawn
