"""The weights as the expert reads them."""

import numpy as np

from knocksnatch.allegra._bots import _layout as at
from training.allegra.network import Network

LATER_LAYERS = {"joint": at.JOINT_SCALE, "own": at.OUTPUT_SCALE, "scores": at.OUTPUT_SCALE}
SECOND_VERSIONS = list(at.ONE_ROUND_ROWS)


def to_bytes(net: Network, one_round: Network) -> bytes:
    rows = np.concatenate([net["features"], one_round["features"][SECOND_VERSIONS]]) * at.FEATURE_SCALE
    factors = np.ceil(np.abs(np.rint(rows)).max(axis=1, initial=1, keepdims=True) / (at.ZERO - 1))
    parts = [np.hstack([factors, np.rint(rows / factors) + at.ZERO])]
    parts += [np.rint(net[name] * scale) + at.ZERO for name, scale in LATER_LAYERS.items()]
    return bytes(np.clip(np.concatenate(parts, axis=None), 0, 255).astype(np.uint8))


def from_bytes(data: bytes, net: Network, one_round: bool) -> None:
    whole = np.frombuffer(data, np.uint8).astype(np.float32)
    start = (at.FEATURES + len(SECOND_VERSIONS)) * (1 + at.AREA_UNITS)
    stored = whole[:start].reshape(-1, 1 + at.AREA_UNITS)
    rows = stored[:, :1] * (stored[:, 1:] - at.ZERO) / at.FEATURE_SCALE
    net["features"] = rows[: at.FEATURES]
    if one_round:
        net["features"][SECOND_VERSIONS] = rows[at.FEATURES :]
    for name, scale in LATER_LAYERS.items():
        net[name] = (whole[start : start + net[name].size].reshape(net[name].shape) - at.ZERO) / scale
        start += net[name].size
