"""Fits an expert's `Accuracy`: sets the gaps that it expects between two plans against paired play-outs."""

from collections.abc import Callable
from itertools import pairwise, product
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from knocksnatch._ai.valuation import Accuracy, Outlook
from training.common.compiler import allocate, compiled
from training.common.evaluator import Evaluator

Numbers: TypeAlias = NDArray[np.float64]
_BANDS = (0, 0.5, 1.5, 4, np.inf)


class Expected(NamedTuple):
    """What the network expects of the best plan and of another."""

    chance: float
    other_chance: float
    gap: float
    """The difference between the two plans' leads, in points."""
    scale: float
    rounds_left: float


def audit(
    weights: Path,
    buffers_type: type[Any],
    find_choice: Callable[[Evaluator, Any, int, bool], tuple[Any, Any, Expected]],
    play_out: Callable[[Evaluator, Any, Any, int], Outlook],
    positions: int,
    playouts: int,
) -> None:
    """`find_choice` takes a position's number, plays to it, and leaves it in the buffers for `play_out`.

    It returns the best plan, and the runner-up if it is asked for a close choice, or else any other.
    """
    evaluator, buffers = Evaluator.stored_in(weights), allocate(buffers_type)
    find_choice, play_out = compiled(find_choice), compiled(play_out)
    expected, gaps = np.empty((positions, len(Expected._fields))), np.empty((positions, playouts, 2))
    for number in range(positions):
        best, other, expected[number] = find_choice(evaluator, buffers, number, number % 2 == 0)
        for guess in range(playouts):
            deal = number * playouts + guess
            gaps[number, guess] = play_out(evaluator, buffers, best, deal)
            gaps[number, guess] -= play_out(evaluator, buffers, other, deal)
    _report(expected, gaps)


def _report(expected: Numbers, gaps: Numbers) -> None:
    positions, playouts, _ = gaps.shape
    chance, other, gap, scale, rounds_left = expected.T
    gap, gaps[:, :, 1] = gap / scale, gaps[:, :, 1] / scale[:, None]
    means, noise = gaps.mean(axis=1).T, gaps.var(axis=1, ddof=1).T / playouts
    openness = (chance + other) * (2 - chance - other) / np.sqrt(1 + rounds_left)

    shapes = {soft: gap * abs(gap) / (abs(gap) + soft + 1e-9) for soft in np.arange(0, 3, 0.1)}
    fits = [
        (*_fit(shapes[soft], means[1], noise[1], np.ones(positions), abs(gap), 3), soft) for soft in shapes
    ]
    _, lead_slope, lead_margin, lead_growth, softness = min(fits)
    _, *of_chance = _fit(chance - other, means[0], noise[0], openness, abs(chance - other), 0.15)
    fitted = Accuracy(lead_slope, softness, lead_margin, lead_growth, *of_chance)
    print(dict(zip(Accuracy._fields, [round(float(number), 3) for number in fitted[:-2]], strict=False)))
    for low, high in pairwise(_BANDS):
        band = (low <= gap) & (gap < high)
        told = np.mean([fitted.true_gap(each, 1) for each in gap[band]])
        measured, interval = means[1, band].mean(), 1.96 * means[1, band].std() / band.sum() ** 0.5
        print(
            f"{band.sum():4} gaps that the network puts at {gap[band].mean():.2f} points:"
            f" told as {told:.2f}, measured {measured:.2f} ± {interval:.2f}"
        )


def _fit(
    shape: Numbers, means: Numbers, noise: Numbers, base: Numbers, size: Numbers, widest: float
) -> tuple[float, float, float, float]:
    """The misfit of the best slope, that slope, and the margin and growth of what it leaves unexplained.

    `noise` is the play-outs' own variance, which is taken out.
    """
    weights = 1 / (noise.mean() + (0.3 * size) ** 2)
    slope = (weights * shape * means).sum() / (weights * shape**2).sum()
    squares = (means - slope * shape) ** 2
    _, margin, growth = min(
        (((weights * (squares - noise - (margin * base + growth * size) ** 2)) ** 2).sum(), margin, growth)
        for margin, growth in product(np.linspace(widest / 60, widest, 60), np.arange(0, 0.6, 0.02))
    )
    return (weights * squares).sum(), slope, margin, growth
