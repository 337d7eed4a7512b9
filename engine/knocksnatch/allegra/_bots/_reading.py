"""What every level reads off a view: where a move lands, what it completes, and whether to hurry."""

from collections.abc import Sequence
from random import Random

from knocksnatch.allegra._notation import PARTS
from knocksnatch.allegra._table import FACE_DOWN, GAP, OWN_CARDS, Cell, lines_through
from knocksnatch.allegra._view import AllegraView

PATIENCE = 30
"""After this many turns of its own in a round, a bot turns up a card on every turn."""


def dice(seed: int, view: AllegraView) -> Random:
    """Chance that depends on the bot's seed and the view alone. Use `random()` only: it never changes."""
    cards = sum((place + 1) * (cell + 2) for place, cell in enumerate(view.table) if isinstance(cell, int))
    moment = ((view.round * 100_000 + len(view.events)) * 10 + view.seat) * 100_000 + cards
    return Random(seed * 10**13 + moment)


def place_of(view: AllegraView, move: str) -> int:
    """The place that a `flip`, `swap` or `pick` is about."""
    owner = view.receiver if view.phase == "pick" and view.receiver is not None else view.seat
    return view.places(owner)[PARTS[move][1]]


def completed(table: Sequence[Cell], place: int, card: int) -> set[int]:
    """The places that would leave in triples if `card` lay at `place`."""
    leaving: set[int] = set()
    for line in lines_through(len(table) // OWN_CARDS)[place]:
        a, b, c = line
        first, second = (b, c) if a == place else (a, c) if b == place else (a, b)
        if table[first] == card == table[second]:
            leaving.update(line)
    return leaving


def paired(table: Sequence[Cell], place: int, card: int) -> bool:
    """Whether `card` at `place` would share a line with its like, and a third card could join them."""
    for line in lines_through(len(table) // OWN_CARDS)[place]:
        first, second = (table[other] for other in line if other != place)
        if first != second and card in (first, second) and GAP not in (first, second):
            return True
    return False


def face_down(view: AllegraView, seat: int) -> list[int]:
    return [place for place in view.places(seat) if view.table[place] == FACE_DOWN]


def turns_taken(view: AllegraView) -> int:
    """The seat's turns in this round, not counting one that is under way."""
    seat = view.seat
    begun = sum(1 for event in view.events if event.seat == seat and event.kind in ("take", "draw"))
    return begun - (view.active == seat and view.phase not in ("open", "turn"))


def hurried_moves(view: AllegraView) -> Sequence[str]:
    """The moves to choose from. Nothing in the rules ends a round, so in a long one only progress counts."""
    if view.finisher is not None or view.phase not in ("taken", "drawn") or turns_taken(view) < PATIENCE:
        return view.legal_moves
    return [
        move
        for move in view.legal_moves
        if move.startswith(("swap", "flip")) and view.table[place_of(view, move)] == FACE_DOWN
    ]
