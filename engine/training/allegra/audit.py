"""Fits the expert's `Accuracy` to play-outs: `python -m training.allegra.audit`, in `engine/`."""

from knocksnatch.allegra._bots._expert import WEIGHTS
from training.allegra.playouts import find_choice, play_out
from training.allegra.selfplay import Buffers
from training.common.audit import audit

if __name__ == "__main__":
    audit(WEIGHTS, Buffers, find_choice, play_out, positions=600, playouts=24)
