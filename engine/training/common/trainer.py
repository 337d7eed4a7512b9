"""A run of training: play, learn from the latest samples, and again; then write the weights."""

import argparse
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.common.evaluator import Evaluator
from training.common.learner import Floats, Layers, Learner
from training.common.replay import LONGEST_ROUND, ReplayBuffer

SAMPLES = 16_384
"""How many new samples each iteration collects."""
REPLAY_ITERATIONS = 16
"""For how many iterations a sample is learnt from."""
BATCH = 1024
AVERAGING_RATE = 0.15
"""The network that plays is a running average of the one that learns, which is steadier."""
WEIGHT_STEP = 0.0095
"""Weights are rounded to this step, which moves a lead by about a tenth of a point."""
MOST_SEATS = 6
REPORT_EVERY = 100
AMONG_EQUALS = -1


class TrainingConfig(NamedTuple):
    """The settings of training that differ from game to game."""

    collect: Callable[[Evaluator, ReplayBuffer, int, int], int]
    """Given the iteration and a seed, fills at least SAMPLES rows. Returns how many rounds that took.

    In the iteration AMONG_EQUALS the network has every seat, tries nothing out, and notes plain results.
    """
    features: int
    weights: Path
    iterations: int
    lead_weight: float
    """The weight of the lead's error in the loss, relative to the chance's."""
    lead_unit: float
    widths: tuple[int, int, int] = (128, 64, 2)
    batches: int = 32
    """How many batches each iteration learns from."""
    rate: float = 0.0012
    decay: float = 0.08
    cooling: float = 0.35
    """The last share of the iterations, over which the rate falls to 0."""


@dataclass
class Run:
    """The state of a training run, as it is saved in a checkpoint."""

    rng: np.random.Generator
    learner: Learner
    player: Layers
    inputs: NDArray[np.int16]
    targets: Floats
    iteration: int = 0
    rounds: int = 0


def self_play(
    config: TrainingConfig, player: Layers, iteration: int, rng: np.random.Generator
) -> tuple[ReplayBuffer, int]:
    rows = SAMPLES + LONGEST_ROUND
    inputs, targets, outlooks = (np.empty((rows, width), np.float32) for width in (config.features, 2, 4))
    replay = ReplayBuffer(inputs, targets, np.empty(rows, np.int64), outlooks, *np.zeros((2, MOST_SEATS, 2)))
    return replay, config.collect(Evaluator.of(player), replay, iteration, int(rng.integers(1 << 31)))


def new_run(config: TrainingConfig, seed: int) -> Run:
    rng, rows = np.random.default_rng(seed), REPLAY_ITERATIONS * SAMPLES
    untrained = Learner(np.zeros((1, config.features), np.float32), config.widths, rng)
    learner = Learner(self_play(config, untrained.layers(), 0, rng)[0].inputs[:SAMPLES], config.widths, rng)
    inputs, targets = np.zeros((rows, config.features), np.int16), np.zeros((rows, 2), np.float32)
    return Run(rng, learner, learner.layers(), inputs, targets)


def error(lead_weight: float, targets: Floats, outputs: Floats) -> Floats:
    """Cross-entropy for the chance of a win, and squared error for the lead."""
    outputs[:, 0] = 1 / (1 + np.exp(-np.maximum(outputs[:, 0], -30)))
    outputs -= targets
    outputs *= np.array([1, lead_weight], np.float32)
    return outputs


def iterate(config: TrainingConfig, run: Run, rate: float) -> None:
    start = run.iteration % REPLAY_ITERATIONS * SAMPLES
    fresh = slice(start, start + SAMPLES)
    replay, rounds = self_play(config, run.player, run.iteration, run.rng)
    run.inputs[fresh], run.targets[fresh] = replay.inputs[:SAMPLES], replay.targets[:SAMPLES]
    run.iteration += 1
    run.rounds += rounds
    for _ in range(config.batches):
        rows = run.rng.integers(min(run.iteration, REPLAY_ITERATIONS) * SAMPLES, size=BATCH)
        error_of = partial(error, config.lead_weight, run.targets[rows])
        run.learner.learn(run.inputs[rows].astype(np.float32), error_of, rate, config.decay)
    for playing, learning in zip(run.player, run.learner.layers(), strict=True):
        for average, latest in zip(playing, learning, strict=True):
            average += AVERAGING_RATE * (latest - average)


def train(config: TrainingConfig, game: str) -> None:
    """Run the command `python -m training.GAME`."""
    parser = argparse.ArgumentParser(prog=f"python -m training.{game}", description="Trains the expert.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--iterations", type=int, default=config.iterations)
    parser.add_argument("--out", type=Path, default=config.weights)
    parser.add_argument("--checkpoint", type=Path, help="a file to save the run in, and to resume it from")
    arguments = parser.parse_args()
    checkpoint, iterations = arguments.checkpoint, arguments.iterations

    resumes = checkpoint and checkpoint.exists()
    run = pickle.loads(checkpoint.read_bytes()) if resumes else new_run(config, arguments.seed)
    while run.iteration < iterations:
        iterate(config, run, config.rate * min(1, (1 - run.iteration / iterations) / config.cooling))
        if run.iteration % REPORT_EVERY == 0:
            print(f"Iteration {run.iteration}: {run.rounds:,} rounds played", flush=True)
            if checkpoint:
                checkpoint.write_bytes(pickle.dumps(run))
    arguments.out.write_bytes(run.learner.weights_file(WEIGHT_STEP))
