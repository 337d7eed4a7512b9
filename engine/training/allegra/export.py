"""The weights as the expert reads them."""

import numpy as np

from knocksnatch.allegra._bots import _layout as at
from training.allegra.network import Network

SCALES = {
    "features": at.FEATURE_SCALE,
    "joint": at.JOINT_SCALE,
    "own": at.OUTPUT_SCALE,
    "scores": at.OUTPUT_SCALE,
}


def to_bytes(net: Network) -> bytes:
    whole = np.concatenate([np.rint(net[name] * scale).ravel() for name, scale in SCALES.items()])
    return bytes(np.clip(whole + at.ZERO, 0, 255).astype(np.uint8))


def from_bytes(data: bytes, net: Network) -> None:
    whole, start = np.frombuffer(data, np.uint8).astype(np.float32) - at.ZERO, 0
    for name, scale in SCALES.items():
        net[name] = whole[start : start + net[name].size].reshape(net[name].shape) / scale
        start += net[name].size
