"""Trains the expert and writes its weights: `python -m training.allegra`, in `engine/`."""

from training.allegra.config import CONFIG
from training.common.trainer import train

if __name__ == "__main__":
    train(CONFIG, "allegra")
