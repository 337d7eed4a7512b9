"""From what a bot makes of each move to its ranking, and the two levels that are alike in every game."""

from abc import abstractmethod
from collections.abc import Generator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias, TypeVar

from knocksnatch._ai.bot import Bot, RankedMove, Thinking, only_to_move
from knocksnatch._ai.levels import ai_of
from knocksnatch._ai.reasons import reason_for
from knocksnatch._ai.valuation import Appraisal
from knocksnatch._core.rules import View

_Move = TypeVar("_Move", bound=RankedMove)


class Liking(NamedTuple):
    estimate: float
    noise: float
    then: str = ""
    """The seat's next move, if that is planned."""


Liked: TypeAlias = Generator[None, None, Mapping[str, Liking]]


def ranking(view: View, likings: Mapping[str, Liking], kind: type[_Move]) -> list[_Move]:
    """Sort the moves, best first, keeping ties in order. Reasons are worked out only on demand."""
    moves = sorted(likings, key=lambda move: -likings[move].estimate)
    ranked = [kind(move) for move in moves]
    for move, each in zip(moves, ranked, strict=True):
        each.estimate, each.noise, _ = likings[move]
        each._explain = partial(reason_against, view, likings, move, moves)
    return ranked


def reason_against(view: View, likings: Mapping[str, Liking], move: str, others: Sequence[str]) -> str:
    own = likings[move]
    rivals = [
        ((other, theirs.then), abs(own.estimate - theirs.estimate) <= max(own.noise, theirs.noise))
        for other in others
        if other != move and (theirs := likings[other])
    ]
    return reason_for(view, (move, own.then), rivals)


class Ranker(Bot):
    @abstractmethod
    def likings(self, view: Any) -> Liked:
        """Score every legal move."""

    @only_to_move
    def think(self, view: View) -> Thinking:
        return ranking(view, (yield from self.likings(view)), RankedMove)


def likings_in(view: View, appraisal: Appraisal) -> dict[str, Liking]:
    accuracy, rounds_left = ai_of(view.game).accuracy, view.options.rounds - view.round - 1
    best, likings = max(appraisal.valuations.values(), key=appraisal.estimate), {}
    for move, plan in appraisal.valuations.items():
        noise = appraisal.per_chance * accuracy.margin_of_chance(best.chance, plan.chance, rounds_left)
        noise += appraisal.per_point * accuracy.margin_of_lead(best.lead - plan.lead, appraisal.scale)
        likings[move] = Liking(appraisal.estimate(plan), round(noise, 4), plan.then)
    return likings


class Expert(Ranker):
    """A trained network judges where each plan would leave it."""

    def likings(self, view: View) -> Liked:
        return likings_in(view, (yield from ai_of(view.game).appraise(view, "")))


class Strong(Ranker):
    """Follows the habits of `normal`, but sees when one would cost it much."""

    def likings(self, view: View) -> Liked:
        ai = ai_of(view.game)
        likings = likings_in(view, (yield from ai.appraise(view, "")))
        habits = yield from ai.levels["normal"](self.seed).think(view)
        best = max(likings.values())
        tolerated = ai.tolerance * best.noise
        chosen = str(next(move for move in habits if likings[move].estimate >= best.estimate - tolerated))
        likings[chosen] = likings[chosen]._replace(estimate=best.estimate + 1e-4)
        return likings
