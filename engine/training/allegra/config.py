"""How the expert is trained."""

from knocksnatch.allegra._bots._expert import WEIGHTS
from knocksnatch.allegra._bots._features import FEATURES
from knocksnatch.allegra._bots._worth import LEAD_UNIT
from training.allegra.selfplay import Buffers, collect
from training.common.compiler import allocate, compiled
from training.common.evaluator import Evaluator
from training.common.replay import ReplayBuffer
from training.common.trainer import AMONG_EQUALS, SAMPLES, TrainingConfig

_collect = compiled(collect)


def play(evaluator: Evaluator, replay: ReplayBuffer, iteration: int, seed: int) -> int:
    return _collect(evaluator, allocate(Buffers), replay, SAMPLES, seed, iteration == AMONG_EQUALS)


CONFIG = TrainingConfig(
    play,
    FEATURES,
    WEIGHTS,
    iterations=1100,
    lead_weight=0.3,
    lead_unit=LEAD_UNIT,
    widths=(128, 48, 2),
    batches=56,
    rate=0.0016,
    cooling=0.65,
)
