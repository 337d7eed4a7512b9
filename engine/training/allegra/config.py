"""How the expert is trained."""

import numpy as np

from knocksnatch.allegra._bots._expert import WEIGHTS
from knocksnatch.allegra._bots._features import FEATURES
from knocksnatch.allegra._bots._worth import LEAD_UNIT
from training.allegra.playing import Buffers
from training.allegra.selfplay import collect
from training.common.compiler import allocate, compiled
from training.common.evaluator import Evaluator
from training.common.replay import ReplayBuffer
from training.common.trainer import SAMPLES, TrainingConfig

_collect = compiled(collect)


def play(evaluator: Evaluator, replay: ReplayBuffer, _iteration: int, seed: int) -> int:
    rounds = _collect(evaluator, allocate(Buffers), replay, SAMPLES, seed)
    _balance(replay)
    return rounds


def _balance(replay: ReplayBuffer) -> None:
    """Make each board's leads add up to 0, and its chances to 1.

    The best of several rough values is too high. Unchecked, that would raise every seat's value without end.
    """
    boards, (chances, leads) = np.cumsum(replay.seats == 0) - 1, replay.targets.T
    leads -= (np.bincount(boards, leads) / np.bincount(boards))[boards]
    doubts = np.maximum(chances * (1 - chances), 0.01)
    chances -= doubts * ((np.bincount(boards, chances) - 1) / np.bincount(boards, doubts))[boards]


CONFIG = TrainingConfig(
    play,
    FEATURES,
    WEIGHTS,
    cycles=(5000,),
    lead_weight=0.3,
    lead_unit=LEAD_UNIT,
    widths=(128, 48, 2),
    batches=48,
    memory=128,
    lag=2,
    rate=0.0014,
    cooling=0.8,
)
