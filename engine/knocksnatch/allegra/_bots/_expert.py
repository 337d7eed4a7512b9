"""The expert's values: a trained network judges where each plan would leave it."""

from pathlib import Path

from knocksnatch._ai.network import Evaluator, network_in
from knocksnatch._ai.valuation import Evaluating, Evaluation, Valuation
from knocksnatch._grid.ending import value_of_ending
from knocksnatch.allegra._bots._features import FEATURES, STATS_SLOTS, Afterstate
from knocksnatch.allegra._bots._plans import Workspace, fill_all_stats, outlook_of
from knocksnatch.allegra._bots._position import DISCARD, KNOCK, PLANS, hurry, is_allowed
from knocksnatch.allegra._bots._reading import position_of, steps_of
from knocksnatch.allegra._bots._stats import GridStats
from knocksnatch.allegra._bots._worth import worth
from knocksnatch.allegra._view import AllegraView

WEIGHTS = Path(__file__).with_name("weights.bin")


def workspace_for(view: AllegraView) -> Workspace:
    evaluator = Evaluator(network_in(WEIGHTS), [0] * FEATURES)
    all_stats = [GridStats() for _ in range(STATS_SLOTS)]
    workspace = Workspace(position_of(view), Afterstate(), all_stats, evaluator)
    fill_all_stats(workspace)
    return workspace


def evaluate(view: AllegraView, only: str) -> Evaluating:
    workspace = workspace_for(view)
    position, inputs = workspace.position, workspace.evaluator.inputs
    evaluation = Evaluation(worth(position, 1, 0), worth(position, 0, 1), position.scale)
    allowed = (plan for plan in range(PLANS) if is_allowed(position, plan))
    plans = {plan: steps for plan in allowed if only in ("", (steps := steps_of(view, plan))[0])}
    is_last = view.finisher is not None and not view.last_turns and view.phase not in ("receive", "pick")
    endings = yield from value_of_ending(view, [plans[plan] for plan in plans if is_last and plan <= DISCARD])
    for plan, steps in plans.items():
        yield
        valuation = endings.get(steps) or Valuation(*outlook_of(workspace, plan), [*inputs])
        is_guess = plan == KNOCK or view.phase == "receive"
        evaluation.offer(
            steps[0], valuation._replace(bonus=hurry(position, plan), then=steps[1], is_guess=is_guess)
        )
    return evaluation
