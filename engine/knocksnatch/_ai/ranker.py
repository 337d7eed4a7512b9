"""From what a bot makes of each move to its ranking, and the two levels that are alike in every game."""

from abc import abstractmethod
from collections.abc import Generator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias, TypeVar

from knocksnatch._ai.bot import Bot, RankedMove, Thinking, only_to_move
from knocksnatch._ai.levels import ai_of
from knocksnatch._ai.reasons import reason_for
from knocksnatch._ai.valuation import Evaluation
from knocksnatch._core.rules import View

_Move = TypeVar("_Move", bound=RankedMove)


class MoveScore(NamedTuple):
    estimate: float
    noise: float
    then: str = ""
    """The seat's next move, if that is planned."""


Scoring: TypeAlias = Generator[None, None, Mapping[str, MoveScore]]


def ranking(view: View, scores: Mapping[str, MoveScore], kind: type[_Move]) -> list[_Move]:
    """Sort the moves, best first, keeping ties in order. Reasons are worked out only on demand."""
    moves = sorted(scores, key=lambda move: -scores[move].estimate)
    ranked = [kind(move) for move in moves]
    for move, each in zip(moves, ranked, strict=True):
        each.estimate, each.noise, _ = scores[move]
        each._explain = partial(reason_against, view, scores, move, moves)
    return ranked


def reason_against(view: View, scores: Mapping[str, MoveScore], move: str, others: Sequence[str]) -> str:
    own = scores[move]
    rivals = [
        ((other, theirs.then), abs(own.estimate - theirs.estimate) <= max(own.noise, theirs.noise))
        for other in others
        if other != move and (theirs := scores[other])
    ]
    return reason_for(view, (move, own.then), rivals)


class Ranker(Bot):
    @abstractmethod
    def score_moves(self, view: Any) -> Scoring:
        """Score every legal move."""

    @only_to_move
    def think(self, view: View) -> Thinking:
        return ranking(view, (yield from self.score_moves(view)), RankedMove)


def scores_in(view: View, evaluation: Evaluation) -> dict[str, MoveScore]:
    accuracy, rounds_left = ai_of(view.game).accuracy, view.options.rounds - view.round - 1
    best, scores = max(evaluation.valuations.values(), key=evaluation.estimate), {}
    for move, plan in evaluation.valuations.items():
        noise = evaluation.per_chance * accuracy.margin_of_chance(best.chance, plan.chance, rounds_left)
        noise += evaluation.per_point * accuracy.margin_of_lead(best.lead - plan.lead, evaluation.scale)
        scores[move] = MoveScore(evaluation.estimate(plan), round(noise, 4), plan.then)
    return scores


class Expert(Ranker):
    """A trained network judges where each plan would leave it."""

    def score_moves(self, view: View) -> Scoring:
        return scores_in(view, (yield from ai_of(view.game).evaluate(view, "")))


class Strong(Ranker):
    """Follows the habits of `normal`, but sees when one would cost it much."""

    def score_moves(self, view: View) -> Scoring:
        ai = ai_of(view.game)
        scores = scores_in(view, (yield from ai.evaluate(view, "")))
        habits = yield from ai.levels["normal"](self.seed).think(view)
        best = max(scores.values())
        tolerated = ai.tolerance * best.noise
        chosen = str(next(move for move in habits if scores[move].estimate >= best.estimate - tolerated))
        scores[chosen] = scores[chosen]._replace(estimate=best.estimate + 1e-4)
        return scores
