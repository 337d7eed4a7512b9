"""Whether the coach's chances of winning come true."""

import sys
from collections import defaultdict
from functools import partial
from statistics import fmean

from knocksnatch import make_bot
from knocksnatch._ai.bot import run_to_end
from knocksnatch._ai.rating import rate
from knocksnatch._page import GAMES, new_game
from tests.bench.coached import FIRST_SEED, on_all_cores

TABLES = {"experts": (("expert",) * 4, 500), "mixed": (("expert", "normal", "easy", "normal"), 100)}
TARGET = 6
LEAST_GAMES = 30
"""A tenth that fewer games reach says nothing."""


def forecasts(name, kinds, seed):
    """For the experts' moves, which are the coach's first: each chance, with the share of the win."""
    game, told = new_game(name, len(kinds), seed), []
    while (seat := game.to_move) is not None:
        view, kind = game.view(seat), kinds[(seat + seed) % len(kinds)]
        move = run_to_end(rate(view))[0] if kind == "expert" else make_bot(name, kind, seed).choose(view)
        if kind == "expert":
            told.append((seat, move.chance))
        game.play(str(move))
    return [(chance, (seat in game.winners) / len(game.winners)) for seat, chance in told]


def main():
    print(f"Whole games at four seats, in per cent. At tables of experts the target is {TARGET} points.")
    for name in sys.argv[1:] or GAMES:
        for label, (kinds, games) in TABLES.items():
            tenths, reached = defaultdict(list), defaultdict(set)
            seeds = range(FIRST_SEED, FIRST_SEED + games)
            for seed, told in enumerate(on_all_cores(partial(forecasts, name, kinds), seeds)):
                for chance, share in told:
                    tenths[min(int(10 * chance), 9)].append((chance, share))
                    reached[min(int(10 * chance), 9)].add(seed)
            rows = [
                [100 * fmean(column) for column in zip(*tenths[tenth], strict=True)]
                for tenth in sorted(tenths)
                if len(reached[tenth]) >= LEAST_GAMES
            ]
            print(f"  {name}, {games} games, {label}: off by at most {max(abs(a - b) for a, b in rows):.1f}")
            print("    told / won: " + ", ".join(f"{told:.0f} / {won:.0f}" for told, won in rows), flush=True)


if __name__ == "__main__":
    main()
