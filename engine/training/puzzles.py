"""Renews the puzzles: `python -m training.puzzles [GAME ...]`, in `engine/`."""

import json

from knocksnatch._ai.levels import folder_of
from training.common.mining import chosen_configs
from training.common.puzzles import mined

if __name__ == "__main__":
    for config, seed in chosen_configs(__doc__, first_seed=700_000):
        path = folder_of(config.game) / "puzzles.jsonl"
        earlier = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        with path.open("w", encoding="utf-8") as pack:
            for line in mined(config, seed, earlier):
                print(line, file=pack, flush=True)
                print(config.game, json.loads(line)["seed"], json.loads(line)["puzzle"], flush=True)
