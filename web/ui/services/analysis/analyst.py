"""Runs all of the page's analysis in tasks, so that no tap waits for it, and keeps the latest results."""

from collections.abc import Callable, Generator, Hashable
from itertools import count
from typing import Any, TypeVar

from knocksnatch._page import (
    AnalysedAnswer,
    Analysing,
    Analysis,
    Answer,
    Curve,
    OpenGame,
    RunningReview,
    View,
    analysing,
    analysing_answer,
    chart_all,
    coach_of,
)
from ui.services.annotations import MOST_ANSWERS
from ui.services.context import AppContext
from ui.services.match import Match
from ui.services.storage.game_merge import deal_of
from ui.shell.tasks import Task

_Result = TypeVar("_Result")
_MOST_KEPT = MOST_ANSWERS + 10
"""A screen that needed more results at once would never stop asking for them."""
_numbers = count()


def _resumed(work: Generator[None, None, None]) -> Generator[None, None, None]:
    """Unlike `yield from`, this leaves the work open when its task is stopped."""
    for _pause in work:
        yield


def _keep(cache: dict[Any, _Result], key: Hashable, result: _Result) -> None:
    cache[key] = result
    if len(cache) > _MOST_KEPT:
        del cache[next(iter(cache))]


class Findings:
    """What is known of one finished game so far. Its work can be stopped and resumed."""

    def __init__(self, match: Match, analyst: "Analyst") -> None:
        self._match, self._analyst = match, analyst
        self.number = next(_numbers)
        """Tells these findings from earlier ones of the same game."""
        self._reviews: dict[int, RunningReview] = {}
        self._curves: list[Curve] = [[] for _ in range(match.game.players)]
        self._charting = chart_all(match.game, self._curves)
        self.curves: list[Curve] = [[] for _ in self._curves]
        """Every seat's chance of winning. They are empty until `chart` is done."""
        self.finished: set[int] = set()
        """The seats for which `complete` is done."""

    def review(self, seat: int) -> RunningReview:
        if seat not in self._reviews:
            skipped = self._match.moves_by_stand_in(seat)
            self._reviews[seat] = RunningReview(self._match.game, seat, skipped, self._analyst.moves)
        return self._reviews[seat]

    def judge(self, seat: int) -> Generator[None, None, None]:
        return _resumed(self.review(seat).judging)

    def complete(self, seat: int) -> Generator[None, None, None]:
        """Judge the decisions, and weigh the luck in a game where it is told."""
        yield from self.judge(seat)
        if coach_of(self._match.game.name).shows_luck:
            yield from _resumed(self.review(seat).weighing_luck)
        self.finished.add(seat)

    def chart(self) -> Generator[None, None, None]:
        yield from _resumed(self._charting)
        self.curves = self._curves


class Analyst:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._analyses: dict[View, Analysis] = {}
        self._results: dict[Hashable, Any] = {}
        self._under_way: set[Hashable] = set()
        self._latest: tuple[object, Findings] | None = None

    # For tasks

    def moves(self, view: View) -> Analysing:
        if view not in self._analyses:
            _keep(self._analyses, view, (yield from analysing(view)))
        return self._analyses[view]

    def answer(self, game: OpenGame, answer: Answer = ()) -> Generator[None, None, AnalysedAnswer]:
        """Without an answer, this finds the best one."""
        return analysing_answer(game, answer, self.moves)

    def findings(self, match: Match) -> Findings:
        """Only the latest game's are kept, as they are large."""
        game = match.game
        key = (deal_of(game), game.moves, game.round_plans, match.handovers, match.humans)
        if self._latest is None or self._latest[0] != key:
            self._latest = key, Findings(match, self)
        return self._latest[1]

    # For drawing

    def if_ready(
        self,
        key: Hashable,
        work: Callable[[], Generator[None, None, _Result]],
        then: Callable[[], None] = lambda: None,
    ) -> _Result | None:
        """The result of some work, or None for now. The page is redrawn when it is there."""

        def task() -> Task:
            _keep(self._results, key, (yield from work()))
            self._under_way.remove(key)
            then()
            self._app.redraw()

        if key not in self._results and key not in self._under_way:
            self._under_way.add(key)
            self._app.tasks.start(f"analyse {hash(key)}", task(), lasting=True)
        return self._results.get(key)

    def answer_if_ready(
        self, game: OpenGame, answer: Answer = (), then: Callable[[], None] = lambda: None
    ) -> AnalysedAnswer | None:
        return self.if_ready((game.view(game.to_move or 0), answer), lambda: self.answer(game, answer), then)
