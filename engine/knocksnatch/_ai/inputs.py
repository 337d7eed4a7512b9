"""Writing a network's inputs. Each function returns where the next begins. Training compiles this."""

from collections.abc import MutableSequence, Sequence
from typing import TypeAlias

Inputs: TypeAlias = MutableSequence[int]


def put(inputs: Inputs, at: int, scale: float, values: Sequence[float]) -> int:
    """Write the values, scaled and rounded. They must all have one type, or Numba cannot loop over them."""
    for value in values:
        inputs[at] = round(scale * value)
        at += 1
    return at


def one_hot(inputs: Inputs, at: int, index: int, count: int) -> int:
    """Add 1 to one of `count` inputs. The last one also stands for any higher index."""
    inputs[at + min(index, count - 1)] += 1
    return at + count
