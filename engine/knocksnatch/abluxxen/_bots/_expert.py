"""The expert: a trained network judges where each plan would leave it."""

from collections.abc import Generator
from functools import cache
from math import inf
from pathlib import Path

from knocksnatch._bot import Bot, RankedMove, Thinking, ranked
from knocksnatch._network import Network
from knocksnatch.abluxxen._bots._facts import is_stalling
from knocksnatch.abluxxen._bots._features import FEATURES, describe
from knocksnatch.abluxxen._bots._odds import Odds, work_out_odds
from knocksnatch.abluxxen._bots._plans import Plan, Prospect, foresee, list_plans
from knocksnatch.abluxxen._bots._reading import first_moves, table_of
from knocksnatch.abluxxen._bots._reasons import reasons
from knocksnatch.abluxxen._bots._table import Table
from knocksnatch.abluxxen._bots._worth import (
    LEAD_UNIT,
    banked_lead,
    final_chance,
    final_lead,
    predicted_chance,
    worth,
)
from knocksnatch.abluxxen._view import AbluxxenView

WEIGHTS = Path(__file__).with_name("weights.bin")
_PLANS_PER_PAUSE = 6
_REASONS_PER_PAUSE = 40
_LEAST_NOISE = 1.8
_NOISE_SHARE = 0.4


def noise_of(gap: float) -> float:
    """About one standard error of a gap to the best move, as `training.abluxxen.audit` measures it."""
    return _LEAST_NOISE + _NOISE_SHARE * gap


@cache
def _network() -> Network:
    return Network(WEIGHTS.read_bytes())


class Expert(Bot):
    def think(self, view: AbluxxenView) -> Thinking:
        estimates = yield from _estimates(view)
        if "reclaim" in estimates and is_stalling(view):
            estimates["reclaim"] = min(estimates["reclaim"], estimates["discard"] - _LEAST_NOISE / 2)
        best = max(estimates.values())
        ranking: list[RankedMove] = []
        for (move, estimate), reason in zip(estimates.items(), reasons(view), strict=True):
            if len(ranking) % _REASONS_PER_PAUSE == 0:
                yield
            ranking.append(ranked(move, estimate, noise_of(best - estimate), reason))
        # Among equals the pile comes first: that card may change which ones to take from the row.
        return sorted(ranking, key=lambda move: (-move.estimate, move != "draw pile"))


def _estimates(view: AbluxxenView) -> Generator[None, None, dict[str, float]]:
    """Each move is worth the best plan that begins with it."""
    table, odds = table_of(view), Odds()
    work_out_odds(table, odds)
    estimates = dict.fromkeys(view.legal_moves, -inf)
    for number, plan in enumerate(list_plans(table)):
        if number % _PLANS_PER_PAUSE == 0:
            yield
        points = _judge(table, odds, plan)
        for move in first_moves(view, table, plan):
            estimates[move] = max(estimates[move], points)
    return estimates


def _judge(table: Table, odds: Odds, plan: Plan) -> float:
    after = Prospect()
    foresee(table, plan, after)
    if after.is_over:
        chance, lead = final_chance(table, after), final_lead(table, after)
    else:
        inputs = [0] * FEATURES
        describe(table, odds, after, inputs)
        win, gain = _network()(inputs)
        chance, lead = predicted_chance(win), banked_lead(table, after) + LEAD_UNIT * gain
    return round(worth(table, chance, lead), 4)  # Platforms may differ in the last digit of `exp`.
