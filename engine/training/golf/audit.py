"""Fits the expert's `Accuracy` to play-outs: `python -m training.golf.audit`, in `engine/`."""

from knocksnatch.golf._bots._expert import WEIGHTS
from training.common.audit import audit
from training.golf.playouts import find_choice, play_out
from training.golf.selfplay import Buffers

if __name__ == "__main__":
    audit(WEIGHTS, Buffers, find_choice, play_out, positions=800, playouts=64)
