"""A small trained network, evaluated in whole numbers so that every platform gives the same answer.

Each input's weights are packed into one long integer, 32 bits to a unit of the next layer. One
multiplication then serves the whole layer, some twenty times faster than a Python loop would.

A weights file is a series of layers, little-endian, with ReLU between them. A layer is its numbers of
inputs and outputs (uint16), a bias for each output (int32), a step for each input (int32), and then each
input's weights (a byte each: the multiple of the step, plus 128).
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from pathlib import Path
from struct import Struct, unpack_from
from typing import NamedTuple

UNIT = 1 << 22
"""The fixed-point scale of a layer's outputs, which must therefore stay between -512 and 512."""
DROPPED_BITS = 12
"""How many low bits of a layer's outputs are dropped on the way into the next layer."""
WEIGHT_OFFSET = 128


class _Layer:
    def __init__(self, data: bytes, start: int) -> None:
        inputs, outputs = unpack_from("<2H", data, start)
        self._lanes = Struct(f"<{outputs}i")
        biases = self._lanes.unpack_from(data, start + 4)
        steps = unpack_from(f"<{inputs}i", data, start + 4 + 4 * outputs)
        start += 4 + 4 * outputs + 4 * inputs
        self.end = start + inputs * outputs

        ones = sum(1 << 32 * lane for lane in range(outputs))
        self._sign_bits = ones << 31  # Added to the sums, so that no lane borrows from the next.
        self._bias = sum(bias << 32 * lane for lane, bias in enumerate(biases)) + self._sign_bits
        self._rows: list[int] = []
        spread, offsets = bytearray(4 * outputs), WEIGHT_OFFSET * ones
        for row, step in enumerate(steps):
            spread[::4] = data[start + row * outputs : start + (row + 1) * outputs]
            self._rows.append(step * (int.from_bytes(spread, "little") - offsets))

    def __call__(self, inputs: Sequence[int]) -> tuple[int, ...]:
        packed: int = sum(map(mul, filter(None, inputs), compress(self._rows, inputs)), self._bias)
        return self._lanes.unpack((packed ^ self._sign_bits).to_bytes(self._lanes.size, "little"))


class Network:
    """A ReLU network with integer inputs. An input of 0 takes no time."""

    def __init__(self, weights: bytes) -> None:
        self._layers = [_Layer(weights, 0)]
        while self._layers[-1].end < len(weights):
            self._layers.append(_Layer(weights, self._layers[-1].end))

    def __call__(self, inputs: Sequence[int]) -> list[float]:
        sums = self._layers[0](inputs)
        for layer in self._layers[1:]:
            sums = layer([total >> DROPPED_BITS if total > 0 else 0 for total in sums])
        return [total / UNIT for total in sums]


@cache
def network_in(weights: Path) -> Network:
    return Network(weights.read_bytes())


class Evaluator(NamedTuple):
    """A network and its input buffer. Training substitutes a compiled evaluator for this one."""

    network: Network
    inputs: list[int]


def predict(evaluator: Evaluator) -> list[float]:
    return evaluator.network(evaluator.inputs)
