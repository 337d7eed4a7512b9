"""What a decision costs each level, for the `usual_costs` by which the review grades a player."""

import sys
from functools import partial
from statistics import fmean, pstdev

from knocksnatch._page import GAMES, LEVELS, rules_of
from tests.bench.coached import FIRST_SEED, CostsOnly, finished, on_all_cores, played

ROUNDS = {"allegra": 30, "abluxxen": 40, "golf": 80}


def shortfall(name, players, level, seed):
    """With the number of decisions."""
    game = played(name, [level] + ["normal"] * (players - 1), seed, {"rounds": 1, "first": seed % players})
    analysis = finished(CostsOnly(game, 0))
    return analysis.shortfall, analysis.counted_decisions


def main():
    print("Single rounds against normal bots. The spread is that of one decision's cost, against the mean.")
    for name in sys.argv[1:] or GAMES:
        costs, spreads = {}, []
        for players in rules_of(name).player_counts:
            for level in LEVELS[:-1]:
                seeds = range(FIRST_SEED, FIRST_SEED + ROUNDS[name])
                found = on_all_cores(partial(shortfall, name, players, level), seeds)
                cost = sum(lost for lost, _ in found) / sum(decisions for _, decisions in found)
                costs[players] = (*costs.get(players, ()), round(cost, 2))
                errors = [(lost / decisions - cost) * decisions**0.5 for lost, decisions in found]
                spreads += [pstdev(errors) / cost]
        print(f"  {name}: {costs}, spread {fmean(spreads):.1f}", flush=True)


if __name__ == "__main__":
    main()
