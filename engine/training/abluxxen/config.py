"""How the expert is trained."""

from knocksnatch.abluxxen._bots import _features
from knocksnatch.abluxxen._bots._expert import WEIGHTS
from knocksnatch.abluxxen._bots._features import FEATURES
from knocksnatch.abluxxen._bots._worth import LEAD_UNIT
from training.abluxxen.selfplay import Buffers, OpponentMix, collect
from training.common.compiler import allocate, compiled
from training.common.evaluator import Evaluator
from training.common.replay import ReplayBuffer
from training.common.trainer import SAMPLES, TrainingConfig

EARLY_ITERATIONS = 600
EARLY_OPPONENTS = OpponentMix(self_play=0.17, one_style=0.68, simple=0.0)
LATE_OPPONENTS = OpponentMix(self_play=0.10, one_style=0.78, simple=0.6)
"""Simple opponents race, which takes other play to beat. Their short rounds give few samples."""
_ONE_STYLE = OpponentMix(self_play=0.0, one_style=1.0, simple=0.3)

_PARTS = [part for name, part in vars(_features).items() if name.startswith("_") and callable(part)]
_collect = compiled(collect, inlined=_PARTS)


def play(evaluator: Evaluator, replay: ReplayBuffer, iteration: int, seed: int) -> int:
    opponents = EARLY_OPPONENTS if iteration < EARLY_ITERATIONS else LATE_OPPONENTS
    return _collect(evaluator, allocate(Buffers), opponents, replay, SAMPLES, seed, False)


def play_among_equals(evaluator: Evaluator, replay: ReplayBuffer, _iteration: int, seed: int) -> int:
    return _collect(evaluator, allocate(Buffers), _ONE_STYLE, replay, SAMPLES, seed, True)


CONFIG = TrainingConfig(play, FEATURES, WEIGHTS, cycles=(1050,), lead_weight=0.15, lead_unit=LEAD_UNIT)
