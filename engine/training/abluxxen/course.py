"""How the expert is trained."""

from knocksnatch.abluxxen._bots import _features
from knocksnatch.abluxxen._bots._expert import WEIGHTS
from knocksnatch.abluxxen._bots._features import FEATURES
from knocksnatch.abluxxen._bots._worth import LEAD_UNIT
from training.abluxxen.selfplay import Field, Room, gather
from training.common.compiler import blank, compiled
from training.common.course import AMONG_EQUALS, LESSONS, Course
from training.common.evaluator import Evaluator
from training.common.lessons import Lessons

EARLY_ITERATIONS = 600
EARLY_FIELD = Field(self_play=0.17, one_style=0.68, simple=0.0)
LATE_FIELD = Field(self_play=0.10, one_style=0.78, simple=0.6)
"""Simple opponents race, which takes other play to beat. Their short rounds give few samples."""

_PARTS = [part for name, part in vars(_features).items() if name.startswith("_") and callable(part)]
_gather = compiled(gather, inlined=_PARTS)


def play(evaluator: Evaluator, lessons: Lessons, iteration: int, seed: int) -> int:
    field = EARLY_FIELD if iteration < EARLY_ITERATIONS else LATE_FIELD
    return _gather(evaluator, blank(Room), field, lessons, LESSONS, seed, iteration == AMONG_EQUALS)


COURSE = Course(play, FEATURES, WEIGHTS, iterations=1050, lead_weight=0.15, lead_unit=LEAD_UNIT)
