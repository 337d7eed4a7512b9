"""How Allegra's moves are written."""

from functools import cache

from knocksnatch.allegra._table import CELL_NAMES, areas

MAX_PLAYERS = 6
GIVE = tuple(f"give {seat}" for seat in range(MAX_PLAYERS))

PARTS: dict[str, tuple[str, int]] = {
    **{verb: (verb, 0) for verb in ("take", "draw", "discard", "knock", "pass")},
    **{move: ("give", seat) for seat, move in enumerate(GIVE)},
    **{
        f"{verb} {name}": (verb, cell)
        for verb in ("flip", "swap", "pick")
        for cell, name in enumerate(CELL_NAMES)
    },
}
"""Every move's verb and argument: a seat, or an index into `CELL_NAMES`."""

_BY_LETTERS = {move.replace(" ", ""): move for move in PARTS}


def read_move(text: str) -> str | None:
    return _BY_LETTERS.get("".join(text.lower().split()))


@cache
def moves_on(verb: str, players: int, seat: int) -> tuple[tuple[str, int], ...]:
    """The move for each cell of a seat's area, with its place."""
    return tuple(
        (f"{verb} {name}", place) for name, place in zip(CELL_NAMES, areas(players)[seat], strict=True)
    )
