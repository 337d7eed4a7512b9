"""Fits the coach's correction to the shipped expert: `python -m training.abluxxen.correct`, in `engine/`."""

from training.abluxxen.config import CONFIG
from training.common.correction import correct

if __name__ == "__main__":
    correct(CONFIG, "abluxxen", iterations=130)
