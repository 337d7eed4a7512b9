"""Fits the small network that turns an expert's values into those at a table of its equals."""

import argparse
from functools import partial

import numpy as np
from numpy.typing import NDArray

from knocksnatch._ai.levels import coach_of
from knocksnatch._ai.rating import CORRECTION_UNIT, ODDS_UNIT
from training.common.learner import Floats, Layers, Learner, layers_of
from training.common.trainer import AMONG_EQUALS, BATCH, SAMPLES, TrainingConfig, error, self_play

WIDTHS = (16, 2)
PASSES = 3
RATE, DECAY = 0.002, 0.5


def outputs_of(layers: Layers, inputs: Floats) -> Floats:
    for weights, biases in layers[:-1]:
        inputs = np.maximum(inputs @ weights + biases, 0)
    return inputs @ layers[-1][0] + layers[-1][1]


def correct(config: TrainingConfig, game: str, iterations: int) -> None:
    """Run the command `python -m training.GAME.correct`."""
    parser = argparse.ArgumentParser(prog=f"python -m training.{game}.correct", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--iterations", type=int, default=iterations)
    arguments = parser.parse_args()
    rng, expert = np.random.default_rng(arguments.seed), layers_of(config.weights.read_bytes())
    units = np.array([1, config.lead_unit / CORRECTION_UNIT], np.float32)

    rows, rounds = arguments.iterations * SAMPLES, 0
    inputs = np.zeros((rows, config.features + 1), np.int16)
    own, targets = np.zeros((2, rows, 2), np.float32)
    for start in range(0, rows, SAMPLES):
        (replay, played), fresh = self_play(config, expert, AMONG_EQUALS, rng), slice(start, start + SAMPLES)
        own[fresh] = outputs_of(expert, replay.inputs[:SAMPLES]) * units
        inputs[fresh, :-1], targets[fresh] = replay.inputs[:SAMPLES], replay.targets[:SAMPLES] * units
        inputs[fresh, -1] = np.rint(ODDS_UNIT * own[fresh, 0].clip(-8, 8))
        rounds += played

    def error_at(batch: NDArray[np.int64], outputs: Floats) -> Floats:
        return error(config.lead_weight / units[1] ** 2, targets[batch], outputs + own[batch])

    learner, steps = Learner(inputs[:SAMPLES].astype(np.float32), WIDTHS, rng), PASSES * rows // BATCH
    for step in range(steps):
        batch = rng.integers(rows, size=BATCH)
        rate = RATE * (1 - step / steps)
        learner.learn(inputs[batch].astype(np.float32), partial(error_at, batch), rate, DECAY)
    coach_of(game).correction.write_bytes(learner.weights_file())
    print(f"Fitted to {rounds:,} rounds.")
