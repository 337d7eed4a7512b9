"""What an expert's network makes of the moves in one position, and how far that can be trusted."""

from collections.abc import Generator
from math import sqrt
from typing import NamedTuple, TypeAlias

Outlook: TypeAlias = tuple[float, float]
"""A seat's chance of winning the game, and its lead at the end of the round."""


class Valuation(NamedTuple):
    chance: float
    lead: float
    inputs: list[int] | None = None
    """The network's inputs. None if the plan ends the round, and was scored without the network."""
    is_certain: bool = False
    """Whether the value is independent of all unseen cards."""
    bonus: float = 0
    """Points added to the estimate, so that a stalled round comes to an end."""
    then: str = ""
    """The seat's next move, if the plan has one."""
    is_guess: bool = False
    """Whether the value depends on what another player will choose next."""


class Evaluation:
    """The expert's values in one position. Each move is worth the best plan that begins with it."""

    def __init__(self, per_chance: float, per_point: float, scale: float = 1) -> None:
        self.per_chance, self.per_point = per_chance, per_point
        self.scale = scale
        """The size of the deck's values, against the usual deck's."""
        self.valuations: dict[str, Valuation] = {}

    def estimate(self, plan: Valuation) -> float:
        """A plan's value in points. It is rounded, as platforms may differ in the last digit of `exp`."""
        return round(self.per_chance * plan.chance + self.per_point * plan.lead + plan.bonus, 4)

    def offer(self, move: str, plan: Valuation) -> None:
        if move not in self.valuations or self.estimate(plan) > self.estimate(self.valuations[move]):
            self.valuations[move] = plan


Evaluating: TypeAlias = Generator[None, None, Evaluation]


class Accuracy(NamedTuple):
    """How accurate the expert's gap between two moves is, fitted to play-outs: see docs/coach.md."""

    lead_slope: float
    softness: float
    """A gap of this many points is halved, because the best of several rough estimates is too high."""
    lead_margin: float
    lead_growth: float
    chance_slope: float
    chance_margin: float
    chance_growth: float
    disputed: float = 1
    """The share that is left of a gap if `normal` likes the worse move at least as much as the better."""
    guessed: float = 1
    """The share that is left of a gap if the worse move's value is a guess."""

    def true_gap(self, points: float, scale: float) -> float:
        return self.lead_slope * points * abs(points) / (abs(points) + self.softness * scale + 1e-9)

    def margin_of_lead(self, points: float, scale: float) -> float:
        """The standard error of a gap in points."""
        return self.lead_margin * scale + self.lead_growth * abs(points)

    def margin_of_chance(self, one: float, other: float, rounds_left: int) -> float:
        """The standard error of a gap in chances. It is largest when the game is open and nearly over."""
        openness = (one + other) * (2 - one - other) / sqrt(1 + rounds_left)
        return self.chance_margin * openness + self.chance_growth * abs(one - other)
