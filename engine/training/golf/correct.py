"""Fits the coach's correction to the shipped expert: `python -m training.golf.correct`, in `engine/`."""

from training.common.correction import correct
from training.golf.config import CONFIG

if __name__ == "__main__":
    correct(CONFIG, "golf", iterations=100)
