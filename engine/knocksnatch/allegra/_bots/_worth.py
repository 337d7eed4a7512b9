"""What the sums of a round are worth to a seat. Training compiles this."""

from collections.abc import Sequence
from math import exp, sqrt

from knocksnatch._grid.standing import blended_value, share_with
from knocksnatch.allegra._bots._position import Board, Position

LEAD_UNIT = 5.0
"""The network's second output counts in this many points, times the deck's scale."""
ROUND_SPREAD = 9.0
"""The lead that makes a win e times as likely with one round to come, in the deck's scale."""
_WIN_POINTS = 36.0


def worth(position: Position, chance: float, lead: float) -> float:
    return blended_value(chance, lead, position.rounds_left, _WIN_POINTS * position.scale)


def chance_with(position: Position, seat: int, scores: Sequence[float]) -> float:
    """The seat's chance of winning the game if the round ends with these scores."""
    return share_with(position, seat, scores, ROUND_SPREAD * position.scale * sqrt(position.rounds_left))


def chance_after_gain(position: Position, chance: float, points: float) -> float:
    """What a few more points of lead make of a chance, in the middle of a round."""
    odds = exp(points / (ROUND_SPREAD * position.scale * sqrt(position.rounds_left + 0.5)))
    return chance * odds / (1 - chance + chance * odds)


def may_be_doubled(position: Position, board: Board) -> bool:
    return position.double_if_forced or not board.forced


def double(position: Position, board: Board, sums: list[float]) -> None:
    """Turns the final sums into scores."""
    own, tie = sums[board.finisher], 0.5 * position.double_on_tie
    for seat in range(position.players):
        if seat != board.finisher and sums[seat] - tie < own and own > 0 and may_be_doubled(position, board):
            sums[board.finisher] = 2 * own
