"""The expert's values: a trained network judges where each plan would leave it."""

from pathlib import Path

from knocksnatch._ai.chance import predicted_chance
from knocksnatch._ai.network import network_in
from knocksnatch._ai.valuation import Evaluating, Evaluation, Valuation
from knocksnatch._grid.ending import value_of_ending
from knocksnatch.golf._bots._features import FEATURES, GridStats, describe, fill_all_stats
from knocksnatch.golf._bots._position import DRAW, OPEN, Position, face_down_count, hurry, turns_up
from knocksnatch.golf._bots._reading import plans_in, position_of, steps_of
from knocksnatch.golf._bots._worth import LEAD_UNIT, worth
from knocksnatch.golf._view import GolfView

WEIGHTS = Path(__file__).with_name("weights.bin")
_PLANS_PER_PAUSE = 3


def evaluate(view: GolfView, only: str) -> Evaluating:
    position, stats = position_of(view), GridStats()
    fill_all_stats(position, stats)
    evaluation = Evaluation(worth(position, 1, 0), worth(position, 0, 1))
    plans = {plan: steps for plan in plans_in(position) if only in ("", (steps := steps_of(view, plan))[0])}
    endings = yield from value_of_ending(view, [plans[plan] for plan in plans if _ends(view, position, plan)])
    for number, (plan, steps) in enumerate(plans.items()):
        if number % _PLANS_PER_PAUSE == 0:
            yield
        valuation = endings.get(steps) or _forecast(position, stats, plan)
        evaluation.offer(steps[0], valuation._replace(bonus=hurry(position, plan), then=steps[1]))
    return evaluation


def _ends(view: GolfView, position: Position, plan: int) -> bool:
    if plan == DRAW or position.phase == OPEN:
        return False
    if view.finisher is not None:
        return not view.last_turns
    return not position.last_turn and turns_up(position, plan) and face_down_count(position, view.seat) == 1


def _forecast(position: Position, stats: GridStats, plan: int) -> Valuation:
    inputs = [0] * FEATURES
    known_lead = describe(position, stats, plan, inputs)
    win, gain = network_in(WEIGHTS)(inputs)
    return Valuation(predicted_chance(win), known_lead + LEAD_UNIT * gain, inputs)
