"""Whether the review's costs add up to what a player really loses, and what its luck explains."""

import sys
from functools import partial
from math import hypot
from statistics import fmean, variance

from knocksnatch._ai.review import Analysis
from tests.bench.coached import (
    FIRST_SEED,
    LuckOnly,
    finished,
    lead_of,
    margin,
    on_all_cores,
    played,
    with_margin,
)

PLAYERS = ("expert", "strong", "normal", "easy", "baseline", "random", "sloppy")
DEALS = {"allegra": (120, 50), "abluxxen": (400, 120), "golf": (600, 200)}
"""How many are played, and of those, how many are reviewed. Costs vary much less than leads."""
LEAST_EXPLAINED = {"allegra": 0.5, "abluxxen": 0.15, "golf": 0.5}


def measured(name, kind, number):
    """In one deal: the lead, the luck, and what the decisions cost if it is reviewed."""
    seat = number % 4
    kinds = [kind if other == seat else "normal" for other in range(4)]
    game = played(name, kinds, FIRST_SEED + number, {"rounds": 1})
    analysis = finished((Analysis if number < DEALS[name][1] else LuckOnly)(game, seat))
    costs = analysis.review.lost, len(analysis.mistakes), analysis.counted_decisions
    return lead_of(game, seat), analysis.review.luck, costs


def main():
    print(
        "One round at four seats against normal bots, on the same deals. Real leads have the luck taken out."
    )
    for name in sys.argv[1:] or DEALS:
        print(
            f"{name}: {DEALS[name][0]} deals. Luck is to explain {LEAST_EXPLAINED[name]:.0%} of the variance."
        )
        for kind in PLAYERS:
            deals, reviewed = DEALS[name]
            leads, luck, costs = zip(*on_all_cores(partial(measured, name, kind), range(deals)), strict=True)
            skill = [lead - gift for lead, gift in zip(leads, luck, strict=True)]
            lost, mistakes, decisions = zip(*costs[:reviewed], strict=True)
            if kind == "expert":
                best_skill, least_lost = skill, lost
            real = [best - own for best, own in zip(best_skill, skill, strict=True)]
            claimed = [own - least for own, least in zip(lost, least_lost, strict=True)]
            miss = abs(fmean(claimed) - fmean(real)) - max(1.5, 0.25 * fmean(real))
            verdict = "met" if miss <= 0 else "within the interval"
            print(
                f"  {kind}: really behind {with_margin(real)}, claimed {with_margin(claimed)}:"
                f" {verdict if miss <= hypot(margin(real), margin(claimed)) else 'MISSED'};"
                f" lost {fmean(lost):.1f}, mistakes {sum(mistakes) / sum(decisions):.0%};"
                f" luck {with_margin(luck)} explains {1 - variance(skill) / variance(leads):.0%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
