"""What the bots of every game of grids read off a view."""

from random import Random

from knocksnatch._ai.levels import Steps
from knocksnatch._grid.view import FACE_DOWN, GridView, place_named

_TURNS_PER_CARD = 1.4
"""How many turns bots take for each card that they flip after the opening."""


def seeded_rng(seed: int, view: GridView) -> Random:
    """A generator seeded by the bot's seed and the view. Use only `random()`, which is stable in Python."""
    cards = sum((place + 1) * (cell + 2) for place, cell in enumerate(view.table) if isinstance(cell, int))
    moment = ((view.round * 100_000 + len(view.events)) * 10 + view.seat) * 100_000 + cards
    return Random(seed * 10**13 + moment)


def begins_turn(move: str) -> bool:
    return move in ("take", "draw")


def ends_turn(view: GridView, move: str) -> bool:
    return view.phase != "open" and view.seat == view.active and move.startswith(("swap", "flip", "discard"))


def turns_before(view: GridView) -> int:
    """All seats' turns in this round, without the one that is under way. A position's are a guess."""
    guessed = round(_TURNS_PER_CARD * max(len(view.events[0].places) - 2 * view.players, 0))
    return (
        guessed + sum(begins_turn(event.kind) for event in view.events) - (view.phase not in ("open", "turn"))
    )


def flips_a_card(view: GridView, steps: Steps) -> bool:
    """Whether a move in one's own turn can bring the end of the round nearer."""
    move = steps[1] or steps[0]
    if move.startswith(("swap", "flip")):
        return view.table[place_named(view, view.seat, move)] == FACE_DOWN
    return move == "draw"
