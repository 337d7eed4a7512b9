"""What a move would bring about, as far as can be known before it is made."""

from typing import NamedTuple

from knocksnatch.allegra._cards import FACE_DOWN, GAP, HOLE, finisher_after, triples
from knocksnatch.allegra._notation import PARTS
from knocksnatch.allegra._view import AllegraView


class Preview(NamedTuple):
    place: int
    triple: bool
    """The placed card would lie in a triple."""
    finisher: int | None
    """Who would become the finisher."""


def area_in_play(view: AllegraView) -> int:
    """The seat in whose area the next move's cell is named."""
    return view.receiver if view.receiver is not None and view.phase != "place" else view.active


def preview(view: AllegraView, move: str) -> Preview | None:
    """What a move would bring about, or None for a move that names no cell."""
    verb, cell = PARTS[move]
    if verb not in ("swap", "flip", "pick"):
        return None
    place = view.places(area_in_play(view))[cell]
    table = list(view.table)
    if view.phase == "place" and isinstance(view.held, int):
        table[table.index(HOLE)] = view.held
    # A card that is yet to be seen matches nothing, and is no longer face down: just like a gap.
    table[place] = view.card if verb == "swap" and view.card is not None else GAP
    may_finish = view.finisher is None and (view.table[place] == FACE_DOWN or view.receiver is not None)
    return Preview(
        place, bool(triples(table, [place])), finisher_after(table, view.active) if may_finish else None
    )
