"""Fits the expert's `Accuracy` to play-outs: `python -m training.abluxxen.audit`, in `engine/`."""

from knocksnatch.abluxxen._bots._expert import WEIGHTS
from training.abluxxen.playouts import find_choice, play_out
from training.abluxxen.selfplay import Buffers
from training.common.audit import audit

if __name__ == "__main__":
    audit(WEIGHTS, Buffers, find_choice, play_out, positions=900, playouts=32)
