"""How the expert is trained."""

from knocksnatch.golf._bots._expert import WEIGHTS
from knocksnatch.golf._bots._features import FEATURES
from knocksnatch.golf._bots._worth import LEAD_UNIT
from training.common.compiler import allocate, compiled
from training.common.evaluator import Evaluator
from training.common.replay import ReplayBuffer
from training.common.trainer import SAMPLES, TrainingConfig
from training.golf.selfplay import Buffers, collect

_collect = compiled(collect)


def play(evaluator: Evaluator, replay: ReplayBuffer, iteration: int, seed: int) -> int:
    return _collect(evaluator, allocate(Buffers), replay, SAMPLES, seed)


CONFIG = TrainingConfig(
    play, FEATURES, WEIGHTS, cycles=(2400,), lead_weight=0.5, lead_unit=LEAD_UNIT, cooling=0.7
)
