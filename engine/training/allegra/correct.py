"""Fits the coach's correction to the shipped expert: `python -m training.allegra.correct`, in `engine/`."""

from training.allegra.config import CONFIG
from training.common.correction import correct

if __name__ == "__main__":
    correct(CONFIG, "allegra", iterations=70)
