"""What a move would bring about, as far as can be known before it is made."""

from typing import NamedTuple

from knocksnatch._grid.view import face_down
from knocksnatch.golf._cards import cancelled
from knocksnatch.golf._notation import PARTS
from knocksnatch.golf._view import GolfView


class Preview(NamedTuple):
    place: int
    cancels: bool
    """The placed card would lie in a cancelled column or row."""
    finisher: int | None
    """Who would become the finisher."""


def preview(view: GolfView, move: str) -> Preview | None:
    """What a move would bring about, or None for a move that names no cell of the grid."""
    verb, cell = PARTS[move]
    if verb not in ("swap", "flip") or cell >= view.options.cards:
        return None
    place, cells = view.places(view.active)[cell], list(view.area(view.active).values())
    is_placed = False
    if verb == "swap" and view.card is not None:
        cells[cell], is_placed = view.card, True
    finishes = view.finisher is None and face_down(view, view.active) == [place]
    return Preview(
        place, is_placed and cell in cancelled(cells, view.options), view.active if finishes else None
    )
