"""Trains the expert and writes its weights: `python -m training.golf`, in `engine/`."""

from training.common.trainer import train
from training.golf.config import CONFIG

if __name__ == "__main__":
    train(CONFIG, "golf")
