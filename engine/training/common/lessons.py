"""How a learner picks among its plans, and what each pick turns out to have been worth. This is compiled."""

from dataclasses import dataclass, field
from math import log
from random import random
from typing import Any, NamedTuple

from knocksnatch._ai.blanks import zeros

LONGEST_ROUND = 2000
"""An upper bound on the number of decisions in a round."""
_BLUNDERS = 0.02
"""How often the learner tries a random plan, so that it learns what bad moves cost too."""
ANYTHING = 1000.0
"""A temperature so high that the choice is random."""


class Lessons(NamedTuple):
    """The samples of one iteration as NumPy arrays, with a row for each, but for `returns` and `luck`."""

    inputs: Any
    targets: Any
    """The chance of a win, and the part of the lead that the network has to predict."""
    seats: Any
    outlooks: Any
    """The chance and the lead of the best plan, then of the chosen one."""
    returns: Any
    """By seat: the chance and the lead at the end of the round."""
    luck: Any
    """By seat: what the cards have added to both so far, in a game that keeps count.

    It must average 0. Taking it out then leaves the targets' mean alone, and removes much of their noise.
    """


@dataclass(slots=True)
class Pick:
    curiosity: float = 0.0
    """The softmax temperature in points: how far from the best plan the learner tends to stray."""
    best: float = 0.0
    keenest: float = 0.0
    outlook: list[float] = field(default_factory=zeros(4, 0.0))
    """Chance and lead of the best plan, then of the chosen one."""


def begin_pick(pick: Pick, curiosity: float) -> None:
    pick.curiosity = ANYTHING if curiosity > 0 and random() < _BLUNDERS else curiosity
    pick.best = pick.keenest = -1e9


def is_preferred(pick: Pick, points: float, chance: float, lead: float) -> bool:
    """Whether this plan is chosen over all those before it."""
    if points > pick.best:
        pick.best, pick.outlook[0], pick.outlook[1] = points, chance, lead
    if points + 8 * pick.curiosity > pick.keenest:
        points -= pick.curiosity * log(-log(random() + 1e-300))
    if points <= pick.keenest:
        return False
    pick.keenest, pick.outlook[2], pick.outlook[3] = points, chance, lead
    return True


def note(lessons: Lessons, row: int, seat: int, pick: Pick, known_lead: float) -> None:
    luck, lessons.seats[row] = lessons.luck[seat], seat
    lessons.targets[row, 0], lessons.targets[row, 1] = luck[0], luck[1] - known_lead
    for part in range(4):
        lessons.outlooks[row, part] = pick.outlook[part] - luck[part % 2]


def look_back(lessons: Lessons, start: int, end: int, trace: float, lead_unit: float) -> None:
    """Set a round's TD(lambda) targets: the next decision's best value, plus a share of later surprises."""
    for seat in range(len(lessons.luck)):
        for part in range(2):
            lessons.returns[seat, part] -= lessons.luck[seat, part]
            lessons.luck[seat, part] = 0
    for row in range(end - 1, start - 1, -1):
        returns = lessons.returns[lessons.seats[row]]
        lessons.targets[row, 0] += returns[0]
        lessons.targets[row, 1] = (lessons.targets[row, 1] + returns[1]) / lead_unit
        for part in range(2):
            best, chosen = lessons.outlooks[row, part], lessons.outlooks[row, 2 + part]
            returns[part] = best + trace * (returns[part] - chosen)
