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
    scaled = {name: np.rint(net[name] * scale) for name, scale in SCALES.items()}
    steps = np.ceil(np.abs(scaled["features"]).max(axis=1, initial=1) / (at.ZERO - 1))
    scaled["features"] = np.rint(net["features"] * at.FEATURE_SCALE / steps[:, None])
    whole = np.concatenate([*(layer.ravel() + at.ZERO for layer in scaled.values()), steps])
    return bytes(np.clip(whole, 0, 255).astype(np.uint8))


def from_bytes(data: bytes, net: Network) -> None:
    whole, start = np.frombuffer(data, np.uint8).astype(np.float32) - at.ZERO, 0
    for name, scale in SCALES.items():
        net[name] = whole[start : start + net[name].size].reshape(net[name].shape) / scale
        start += net[name].size
    net["features"] *= whole[start:, None] + at.ZERO
