"""Measures the claims on the pages of strategy: `python -m training.ideas [GAME ...]`, in `engine/`."""

import json

from knocksnatch._ai.levels import folder_of
from training.common.ideas import measured
from training.common.mining import chosen_mines

if __name__ == "__main__":
    for mine, seed in chosen_mines(__doc__, first_seed=800_000):
        text = json.dumps(measured(mine, seed), indent=1)
        print(mine.game, text, flush=True)
        (folder_of(mine.game) / "ideas.json").write_text(f"{text}\n", encoding="utf-8")
