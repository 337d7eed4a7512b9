"""The expert's values: a trained network judges where each plan would leave it."""

from pathlib import Path

from knocksnatch._ai.chance import predicted_chance
from knocksnatch._ai.network import network_in
from knocksnatch._ai.valuation import Evaluating, Evaluation, Valuation
from knocksnatch.abluxxen._bots._features import FEATURES, describe
from knocksnatch.abluxxen._bots._odds import Odds, work_out_odds
from knocksnatch.abluxxen._bots._plans import Afterstate, Plan, list_plans, simulate
from knocksnatch.abluxxen._bots._position import Position
from knocksnatch.abluxxen._bots._reading import first_moves, is_stalling, position_of
from knocksnatch.abluxxen._bots._worth import LEAD_UNIT, banked_lead, final_chance, final_lead, worth
from knocksnatch.abluxxen._view import AbluxxenView

WEIGHTS = Path(__file__).with_name("weights.bin")
_PLANS_PER_PAUSE = 6
_STALLING_COST = 0.1
_WIN_IN_HAND = 2.0
"""The bonus for a plan that wins the game at once, so that it is not put off for a wider lead."""


def evaluate(view: AbluxxenView, only: str) -> Evaluating:
    position, odds = position_of(view), Odds()
    work_out_odds(position, odds)
    evaluation = Evaluation(worth(position, 1, 0), worth(position, 0, 1))
    for number, plan in enumerate(list_plans(position)):
        if number % _PLANS_PER_PAUSE == 0:
            yield
        if moves := [move for move in first_moves(view, position, plan) if only in ("", move)]:
            valuation = judge(position, odds, plan)
            for move in moves:
                evaluation.offer(move, valuation)
    values = evaluation.valuations
    if "reclaim" in values and "discard" in values and is_stalling(view):
        ahead = evaluation.estimate(values["reclaim"]) - evaluation.estimate(values["discard"])
        bonus = values["reclaim"].bonus - max(ahead + _STALLING_COST, 0)
        values["reclaim"] = values["reclaim"]._replace(bonus=bonus)
    # Among equals the pile comes first: that card may change which ones to take from the row.
    order = sorted(view.legal_moves, key=lambda move: move != "draw pile")
    evaluation.valuations = {move: values[move] for move in order if move in values}
    return evaluation


def judge(position: Position, odds: Odds, plan: Plan) -> Valuation:
    after = Afterstate()
    simulate(position, plan, after)
    if after.is_over:
        chance = final_chance(position, after)
        bonus = _WIN_IN_HAND if not position.rounds_left and chance == 1 else 0.0
        return Valuation(chance, final_lead(position, after), is_certain=True, bonus=bonus)
    inputs = [0] * FEATURES
    describe(position, odds, after, inputs)
    win, gain = network_in(WEIGHTS)(inputs)
    return Valuation(predicted_chance(win), banked_lead(position, after) + LEAD_UNIT * gain, inputs)
