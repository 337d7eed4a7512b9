"""Measures the claims on the pages of strategy: `python -m training.ideas [GAME ...]`, in `engine/`."""

import json

from knocksnatch._ai.levels import folder_of
from training.common.ideas import measured
from training.common.mining import chosen_configs

if __name__ == "__main__":
    for config, seed in chosen_configs(__doc__, first_seed=800_000):
        text = json.dumps(measured(config, seed), indent=1)
        print(config.game, text, flush=True)
        (folder_of(config.game) / "ideas.json").write_text(f"{text}\n", encoding="utf-8")
