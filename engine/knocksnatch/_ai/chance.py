"""The chance of winning, from a network's output or from the scores. Training compiles this."""

from math import exp
from typing import TypeAlias

Outlook: TypeAlias = tuple[float, float]
"""A seat's chance of winning the game, and its lead at the end of the round."""
_BEATEN = 1e30


def predicted_chance(output: float) -> float:
    return 1 / (1 + exp(-max(output, -30.0)))


def win_weight(ahead: float, spread: float) -> float:
    """How many times as likely to win a rival is who leads the seat by `ahead` points.

    `spread` is the lead that makes a win e times as likely, and 0 once the game is over.
    """
    if spread:
        return exp(min(ahead / spread, 30.0))
    return _BEATEN if ahead > 0 else 1.0 * (ahead == 0)


def share_of_win(total_weight: float) -> float:
    """The seat's chance of winning, given the sum of all win weights, including its own 1."""
    return 0.0 if total_weight >= _BEATEN else 1 / total_weight
