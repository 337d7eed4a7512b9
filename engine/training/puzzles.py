"""Mines the puzzles: `python -m training.puzzles [GAME ...]`, in `engine/`."""

import json

from knocksnatch._ai.levels import folder_of
from training.common.mining import chosen_mines
from training.common.puzzles import mined

if __name__ == "__main__":
    for mine, seed in chosen_mines(__doc__, first_seed=700_000):
        with (folder_of(mine.game) / "puzzles.jsonl").open("w", encoding="utf-8") as pack:
            for line in mined(mine, seed):
                print(line, file=pack, flush=True)
                print(mine.game, json.loads(line)["seed"], json.loads(line)["puzzle"], flush=True)
