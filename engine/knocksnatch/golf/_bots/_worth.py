"""What the sums of a hole are worth to a seat. Training compiles this."""

from collections.abc import Sequence
from math import sqrt

from knocksnatch._grid.standing import blended_value, share_with
from knocksnatch.golf._bots._position import Position

LEAD_UNIT = 5.0
"""The network's second output counts in this many points."""
_WIN_POINTS = 30.0
SPREAD_PER_CARD = 1.0
"""The lead that makes a win e times as likely with one hole to come, for each card of a grid."""


def worth(position: Position, chance: float, lead: float) -> float:
    return blended_value(chance, lead, position.holes_left, _WIN_POINTS)


def chance_with(position: Position, seat: int, scores: Sequence[float], holes_to_come: float) -> float:
    return share_with(position, seat, scores, SPREAD_PER_CARD * position.cards * sqrt(holes_to_come))
