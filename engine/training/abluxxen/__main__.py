"""Trains the expert and writes its weights: `python -m training.abluxxen`, in `engine/`."""

from training.abluxxen.config import CONFIG
from training.common.trainer import train

if __name__ == "__main__":
    train(CONFIG, "abluxxen")
