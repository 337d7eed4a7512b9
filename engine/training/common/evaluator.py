"""The network's answer for one plan at a time, in loops that Numba makes fast."""

from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from training.common.learner import Layers, layers_of

_ZERO = np.float32(0)
_CACHE_LINE = 64


Evaluator: TypeAlias = Any
"""A NumPy record of a network's weights and biases, with room for its sums. Its fixed shapes compile well."""


def evaluator_of(layers: Layers) -> Evaluator:
    (first, first_biases), (second, second_biases), (last, last_biases) = layers
    fields = {
        "first": first,
        "first_biases": first_biases,
        "first_sums": first_biases,
        "second": second,
        "second_biases": second_biases,
        "second_sums": second_biases,
        "last": last.T,
        "last_biases": last_biases,
        "inputs": np.zeros(len(first), np.float32),
        "summed_inputs": np.zeros(len(first), np.float32),
        "places": np.zeros(max(first.shape) + 1, np.uint32),
    }
    dtype = np.dtype([(name, array.dtype, array.shape) for name, array in fields.items()], align=True)
    memory = np.zeros(dtype.itemsize + _CACHE_LINE, np.uint8)
    records = memory[-memory.ctypes.data % _CACHE_LINE :][: dtype.itemsize].view(dtype)
    records[0] = tuple(fields.values())
    return records[0]


def stored_evaluator(weights: Path) -> Evaluator:
    return evaluator_of(layers_of(weights.read_bytes()))


def add_rows(sums: Any, weights: Any, factors: Any, places: Any, count: int) -> None:
    """Add weighted rows to `sums`. Taking four at a time is twice as fast."""
    for index in range(0, count - 3, 4):
        a, b, c, d = places[index], places[index + 1], places[index + 2], places[index + 3]
        of_a, of_b, of_c, of_d = factors[a], factors[b], factors[c], factors[d]
        for unit in range(len(sums)):
            sums[unit] += (
                of_a * weights[a, unit]
                + of_b * weights[b, unit]
                + of_c * weights[c, unit]
                + of_d * weights[d, unit]
            )
    for index in range(count - count % 4, count):
        place, factor = places[index], factors[places[index]]
        for unit in range(len(sums)):
            sums[unit] += factor * weights[place, unit]


def reset(evaluator: Evaluator) -> None:
    """The first layer's sums are kept up to date from one plan to the next. This starts them afresh."""
    for place in range(len(evaluator.inputs)):
        evaluator.summed_inputs[place] = 0
    for unit in range(len(evaluator.first_sums)):
        evaluator.first_sums[unit] = evaluator.first_biases[unit]


def predict(evaluator: Evaluator) -> tuple[float, float]:
    inputs, summed, places = evaluator.inputs, evaluator.summed_inputs, evaluator.places
    count = 0
    for place in range(len(inputs)):
        summed[place] = inputs[place] - summed[place]
    for place in range(len(inputs)):
        places[count] = place
        count += summed[place] != 0
    add_rows(evaluator.first_sums, evaluator.first, summed, places, count)
    for place in range(len(inputs)):
        summed[place] = inputs[place]

    count = 0
    for place in range(len(evaluator.first_sums)):
        places[count] = place
        count += evaluator.first_sums[place] > 0
    for unit in range(len(evaluator.second_sums)):
        evaluator.second_sums[unit] = evaluator.second_biases[unit]
    add_rows(evaluator.second_sums, evaluator.second, evaluator.first_sums, places, count)

    win, lead = evaluator.last_biases[0], evaluator.last_biases[1]
    for unit in range(len(evaluator.second_sums)):
        win += max(evaluator.second_sums[unit], _ZERO) * evaluator.last[0, unit]
        lead += max(evaluator.second_sums[unit], _ZERO) * evaluator.last[1, unit]
    return win, lead
