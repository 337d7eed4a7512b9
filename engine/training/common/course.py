"""A run of training: play, learn from the latest lessons, and again; then write the weights."""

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
from training.common.lessons import LONGEST_ROUND, Lessons

LESSONS = 16_384
"""How many new samples each iteration collects."""
REMEMBERED = 16
"""For how many iterations a sample is learnt from."""
BATCH = 1024
FOLLOWING = 0.15
"""The network that plays is a running average of the one that learns, which is steadier."""
WEIGHT_STEP = 0.0095
"""Weights are rounded to this step, which moves a lead by about a tenth of a point."""
MOST_SEATS = 6
REPORT_EVERY = 100
AMONG_EQUALS = -1


class Course(NamedTuple):
    """The settings of training that differ from game to game."""

    gather: Callable[[Evaluator, Lessons, int, int], int]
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
    course: Course, player: Layers, iteration: int, rng: np.random.Generator
) -> tuple[Lessons, int]:
    rows = LESSONS + LONGEST_ROUND
    inputs, targets, outlooks = (np.empty((rows, width), np.float32) for width in (course.features, 2, 4))
    lessons = Lessons(inputs, targets, np.empty(rows, np.int64), outlooks, *np.zeros((2, MOST_SEATS, 2)))
    return lessons, course.gather(Evaluator.of(player), lessons, iteration, int(rng.integers(1 << 31)))


def new_run(course: Course, seed: int) -> Run:
    rng, rows = np.random.default_rng(seed), REMEMBERED * LESSONS
    untaught = Learner(np.zeros((1, course.features), np.float32), course.widths, rng)
    learner = Learner(self_play(course, untaught.layers(), 0, rng)[0].inputs[:LESSONS], course.widths, rng)
    inputs, targets = np.zeros((rows, course.features), np.int16), np.zeros((rows, 2), np.float32)
    return Run(rng, learner, learner.layers(), inputs, targets)


def error(lead_weight: float, targets: Floats, outputs: Floats) -> Floats:
    """Cross-entropy for the chance of a win, and squared error for the lead."""
    outputs[:, 0] = 1 / (1 + np.exp(-np.maximum(outputs[:, 0], -30)))
    outputs -= targets
    outputs *= np.array([1, lead_weight], np.float32)
    return outputs


def iterate(course: Course, run: Run, rate: float) -> None:
    start = run.iteration % REMEMBERED * LESSONS
    fresh = slice(start, start + LESSONS)
    lessons, rounds = self_play(course, run.player, run.iteration, run.rng)
    run.inputs[fresh], run.targets[fresh] = lessons.inputs[:LESSONS], lessons.targets[:LESSONS]
    run.iteration += 1
    run.rounds += rounds
    for _ in range(course.batches):
        rows = run.rng.integers(min(run.iteration, REMEMBERED) * LESSONS, size=BATCH)
        error_of = partial(error, course.lead_weight, run.targets[rows])
        run.learner.learn(run.inputs[rows].astype(np.float32), error_of, rate, course.decay)
    for playing, learning in zip(run.player, run.learner.layers(), strict=True):
        for average, latest in zip(playing, learning, strict=True):
            average += FOLLOWING * (latest - average)


def train(course: Course, game: str) -> None:
    """Run the command `python -m training.GAME`."""
    parser = argparse.ArgumentParser(prog=f"python -m training.{game}", description="Trains the expert.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--iterations", type=int, default=course.iterations)
    parser.add_argument("--out", type=Path, default=course.weights)
    parser.add_argument("--checkpoint", type=Path, help="a file to save the run in, and to resume it from")
    arguments = parser.parse_args()
    checkpoint, iterations = arguments.checkpoint, arguments.iterations

    resumes = checkpoint and checkpoint.exists()
    run = pickle.loads(checkpoint.read_bytes()) if resumes else new_run(course, arguments.seed)
    while run.iteration < iterations:
        iterate(course, run, course.rate * min(1, (1 - run.iteration / iterations) / course.cooling))
        if run.iteration % REPORT_EVERY == 0:
            print(f"Iteration {run.iteration}: {run.rounds:,} rounds played", flush=True)
            if checkpoint:
                checkpoint.write_bytes(pickle.dumps(run))
    arguments.out.write_bytes(run.learner.weights_file(WEIGHT_STEP))
