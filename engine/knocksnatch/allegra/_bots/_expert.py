"""The expert's values: a trained network judges where each plan would leave it."""

from pathlib import Path

from knocksnatch._ai.network import Evaluator, network_in
from knocksnatch._ai.valuation import Appraisal, Appraising, Valuation
from knocksnatch._grid.ending import value_of_ending
from knocksnatch.allegra._bots._features import FEATURES, SURVEYS, Prospect
from knocksnatch.allegra._bots._plans import Desk, outlook_of, survey_all
from knocksnatch.allegra._bots._position import DISCARD, KNOCK, PLANS, hurry, is_allowed
from knocksnatch.allegra._bots._reading import position_of, steps_of
from knocksnatch.allegra._bots._survey import Survey
from knocksnatch.allegra._bots._worth import worth
from knocksnatch.allegra._view import AllegraView

WEIGHTS = Path(__file__).with_name("weights.bin")


def desk_for(view: AllegraView) -> Desk:
    evaluator = Evaluator(network_in(WEIGHTS), [0] * FEATURES)
    desk = Desk(position_of(view), Prospect(), [Survey() for _ in range(SURVEYS)], evaluator)
    survey_all(desk)
    return desk


def appraise(view: AllegraView, only: str) -> Appraising:
    desk = desk_for(view)
    position = desk.position
    appraisal = Appraisal(worth(position, 1, 0), worth(position, 0, 1), position.scale)
    allowed = (plan for plan in range(PLANS) if is_allowed(position, plan))
    plans = {plan: steps for plan in allowed if only in ("", (steps := steps_of(view, plan))[0])}
    is_last = view.finisher is not None and not view.last_turns and view.phase not in ("receive", "pick")
    endings = yield from value_of_ending(view, [plans[plan] for plan in plans if is_last and plan <= DISCARD])
    for plan, steps in plans.items():
        yield
        valuation = endings.get(steps) or Valuation(*outlook_of(desk, plan), [*desk.evaluator.inputs])
        is_guess = plan == KNOCK or view.phase == "receive"
        appraisal.offer(
            steps[0], valuation._replace(bonus=hurry(position, plan), then=steps[1], is_guess=is_guess)
        )
    return appraisal
