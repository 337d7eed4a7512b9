"""What a view says about the decision at hand."""

from knocksnatch.abluxxen._cards import Cards
from knocksnatch.abluxxen._view import AbluxxenView

PATIENCE = 3


def snatched_set(view: AbluxxenView) -> Cards:
    return view.stacks[view.victims[0]][-1]


def is_stalling(view: AbluxxenView) -> bool:
    """Whether this seat has reclaimed so often since anyone drew a card that it must let go.

    Reclaiming is the only way for a hand to grow while pile and row stay as they are. So a player who
    reclaims only a few times in a row ends the round, whatever the others do.
    """
    reclaims = 0
    for event in reversed(view.events):
        if event.kind in ("draw_row", "draw_pile"):
            break
        reclaims += event.kind == "reclaim" and event.seat == view.seat
    return reclaims >= PATIENCE
