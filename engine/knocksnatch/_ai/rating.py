"""The two true values of each move: its expected lead, and its chance of winning.

The expert learnt among weaker players, and the best of its rough estimates is too high. Both are put right.
"""

from collections.abc import Generator
from math import log

from knocksnatch._ai.bot import RankedMove
from knocksnatch._ai.chance import predicted_chance
from knocksnatch._ai.levels import ai_of, coach_of
from knocksnatch._ai.network import network_in
from knocksnatch._ai.ranker import MoveScore, ranking, reason_against, scores_in
from knocksnatch._ai.valuation import Evaluation, Outlook, Valuation
from knocksnatch._core.rules import View

ODDS_UNIT = 16
"""The correction network's last input is the expert's own log odds, times this."""
CORRECTION_UNIT = 5.0
"""The correction network's second output counts in this many points, times the deck's scale."""
_SAME_SCORE = 0.1


class RatedMove(RankedMove):
    """A move of the expert's ranking. Its values rest on what the seat could know, and on good play."""

    lead: float
    """The expected points ahead of the other players' average at the end of the round."""
    chance: float
    """The chance of winning the game, from 0 to 1. A shared win is split."""
    is_certain: bool
    """The move ends the round, and no unseen card matters."""
    _lead_margin: float
    _chance_margin: float
    """One standard error of each gap to the expert's choice."""
    _then: str


def rate(view: View, only: str = "") -> Generator[None, None, list[RatedMove]]:
    """Rate every legal move, or just the move `only`. The expert's choice comes first."""
    ai, rounds_left = ai_of(view.game), view.options.rounds - view.round - 1
    evaluation = yield from ai.evaluate(view, only)
    yield
    moves, plans = ranking(view, scores_in(view, evaluation), RatedMove), evaluation.valuations
    first = next((move for move in moves if plans[move].inputs), "")
    pivot, habits = plans.get(first), {}
    if ai.accuracy.disputed < 1 and not only:
        habits = {str(move): move.estimate for move in (yield from ai.levels["normal"](0).think(view))}
    chance, lead = _among_equals(view, evaluation, pivot) if pivot else (0, 0)
    best, scale = plans[moves[0]], evaluation.scale
    for move in moves:
        plan = plans[move]
        move.chance, move.lead = plan.chance, plan.lead
        move.is_certain, move._then = plan.is_certain, plan.then
        if pivot and plan.inputs:
            share = ai.accuracy.guessed if plan.is_guess else 1
            share *= ai.accuracy.disputed if habits and habits[move] > habits[first] - _SAME_SCORE else 1
            gap = share * ai.accuracy.chance_slope * (_log_odds(plan.chance) - _log_odds(pivot.chance))
            move.chance = round(predicted_chance(_log_odds(chance) + gap), 6)
            move.lead = round(lead + share * ai.accuracy.true_gap(plan.lead - pivot.lead, scale), 4)
        move._lead_margin = move._chance_margin = 0
        if plan.inputs or best.inputs:
            move._lead_margin = ai.accuracy.margin_of_lead(moves[0].lead - move.lead, scale)
        if not (plan.is_certain and best.is_certain):
            move._chance_margin = ai.accuracy.margin_of_chance(moves[0].chance, move.chance, rounds_left)
    return moves


def reason_over(view: View, move: RatedMove, other: RatedMove) -> str:
    """What the first move has that the second lacks."""
    scores = {str(each): MoveScore(each.estimate, each.noise, each._then) for each in (move, other)}
    return reason_against(view, scores, move, [other])


def _log_odds(chance: float) -> float:
    return log(max(chance, 1e-9) / max(1 - chance, 1e-9))


def _among_equals(view: View, evaluation: Evaluation, plan: Valuation) -> Outlook:
    odds = _log_odds(plan.chance)
    inputs = [*(plan.inputs or ()), round(ODDS_UNIT * max(-8, min(odds, 8)))]
    more_odds, more_lead = network_in(coach_of(view.game).correction)(inputs)
    return predicted_chance(odds + more_odds), plan.lead + CORRECTION_UNIT * evaluation.scale * more_lead
