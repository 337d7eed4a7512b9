"""The trained weights, in whole numbers, so that every platform gives the same answer.

A row of weights is packed into one long integer, with a lane for each unit. Adding two rows is then one
addition, some twenty times faster than a Python loop.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from pathlib import Path
from struct import Struct

from knocksnatch.allegra._bots import _layout as at
from knocksnatch.allegra._bots._layout import AREA_UNITS, JOINT_UNITS, SEATS

WHOLE = 32
"""A feature that is simply true counts this much, which leaves room for fractions."""


class _Lanes:
    """Packs and unpacks rows of one shape. `kind` is the `struct` code of a lane."""

    def __init__(self, width: int, kind: str) -> None:
        self._struct = Struct(f"<{width}{kind}")
        self._size = self._struct.size
        self._step = self._size // width
        self._sign_bit = 8 * self._step - 1
        self._ones = sum(1 << 8 * start for start in range(0, self._size, self._step))
        self._signs = self._ones << self._sign_bit  # Added so that no negative lane borrows from the next.

    def row(self, weights: bytes) -> int:
        spread = bytearray(self._size)
        spread[:: self._step] = weights
        return int.from_bytes(spread, "little") - at.ZERO * self._ones

    def values(self, packed: int) -> tuple[int, ...]:
        return self._struct.unpack(((packed + self._signs) ^ self._signs).to_bytes(self._size, "little"))

    def positive_values(self, packed: int) -> tuple[int, ...]:
        """With 0 for each negative value."""
        packed += self._signs
        positive = packed & self._signs
        packed &= positive - (positive >> self._sign_bit)
        return self._struct.unpack(packed.to_bytes(self._size, "little"))


_AREA = _Lanes(AREA_UNITS, "i")
_JOINT = _Lanes(JOINT_UNITS + SEATS, "i")
"""After the joint units, a lane for what each area says straight about its own score."""
_SCORES = _Lanes(SEATS, "q")

_FIRST_LAYER_UNIT = WHOLE * at.FEATURE_SCALE
_OWN_POINTS = at.POINTS / (_FIRST_LAYER_UNIT * at.OUTPUT_SCALE)
_JOINT_POINTS = _OWN_POINTS / at.JOINT_SCALE


class Weights:
    def __init__(self, data: bytes, one_round: bool) -> None:
        joint_start = (at.FEATURES + len(at.ONE_ROUND_ROWS)) * (1 + AREA_UNITS)
        own_start = joint_start + SEATS * AREA_UNITS * JOINT_UNITS
        own, scores = data[own_start : own_start + AREA_UNITS], data[own_start + AREA_UNITS :]

        rows = [
            data[start] * _AREA.row(data[start + 1 : start + 1 + AREA_UNITS])
            for start in range(0, joint_start, 1 + AREA_UNITS)
        ]
        self.fractions = rows[: at.FEATURES]
        if one_round:
            for feature, row in zip(at.ONE_ROUND_ROWS, rows[at.FEATURES :], strict=True):
                self.fractions[feature] = row
        self.features = [WHOLE * row for row in self.fractions]
        self._joint: list[list[int]] = [[] for _ in range(SEATS)]
        for index, start in enumerate(range(joint_start, own_start, JOINT_UNITS)):
            order, unit = divmod(index, AREA_UNITS)
            straight = bytes(own[unit] if lane == order else at.ZERO for lane in range(SEATS))
            self._joint[order].append(_JOINT.row(data[start : start + JOINT_UNITS] + straight))
        self._scores = [_SCORES.row(scores[unit::JOINT_UNITS]) for unit in range(JOINT_UNITS)]

    def scaled(self, feature: int, amount: float) -> int:
        return self.fractions[feature] * round(WHOLE * amount)

    def reading(self, features: int, order: int) -> int:
        """What an area adds to the second layer, given the sum of its features."""
        return _weighted(self._joint[order], _AREA.positive_values(features))

    def points(self, readings: int) -> list[float]:
        """By place in the order of play: the expected score less the plain sum of the area."""
        sums = _JOINT.values(readings)
        packed = _weighted(self._scores, [total if total > 0 else 0 for total in sums[:JOINT_UNITS]])
        joint = _SCORES.values(packed)
        return [
            own * _OWN_POINTS + rest * _JOINT_POINTS
            for own, rest in zip(sums[JOINT_UNITS:], joint, strict=True)
        ]


def _weighted(rows: Sequence[int], levels: Sequence[int]) -> int:
    total: int = sum(map(mul, filter(None, levels), compress(rows, levels)))
    return total


@cache
def trained(one_round: bool) -> Weights:
    return Weights(Path(__file__).with_name(at.WEIGHTS_FILE).read_bytes(), one_round)
