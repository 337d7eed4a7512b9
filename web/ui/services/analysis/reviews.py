"""The reviews of the newest games in short, for a person's progress and for their own mistakes as puzzles."""

import json
from collections import Counter
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from typing import NamedTuple

from knocksnatch._page import Analysis, expert_mark, missed_in
from ui.services.analysis.answers import as_good_as, worst_first
from ui.services.context import AppContext
from ui.services.match import LESSON, Match
from ui.services.seating import alone_at
from ui.services.sharing import extras
from ui.services.sharing.annotations import PUZZLE, Puzzle
from ui.services.sharing.offer import link_to
from ui.services.storage.requests import Copy
from ui.services.storage.results import CACHE
from ui.services.storage.stored import parsed
from ui.services.storage.summaries import Summary
from ui.services.storage.versions import once_each, saved_matches
from ui.shell.tasks import Task

NEWEST = 50
_PREFIX = f"{CACHE}review:"
_LEAST_GRADE = 2
"""Of a mistake that comes back as a puzzle. A mere slip is too close to call."""
_LOOK_AGAIN = 20


class ReviewSummary(NamedTuple):
    """Of one seat in one game."""

    expert: str
    """Which one made it."""
    shortfall: float
    decisions: int
    missed: dict[str, int]
    """The number of mistakes, by the theme that the better move had."""
    worst: str
    """A link to the worst mistake as a puzzle, if there was a clear one."""


def own_seats(summary: Summary) -> list[int]:
    if summary.origin.startswith(LESSON):
        return []
    return [seat for seat, player in enumerate(summary.players) if player.is_human and not player.guest]


def _key(summary: Summary, seat: int) -> str:
    return f"{_PREFIX}{summary.id}:{summary.updated}:{seat}"


def _read(text: str) -> ReviewSummary | None:
    with suppress(ValueError, TypeError):
        review = ReviewSummary(**parsed(text))
        if [*map(type, review)] == [str, float, int, dict, str]:
            return review
    return None


def summarize_review(match: Match, seat: int) -> Generator[None, None, ReviewSummary]:
    game, missed, worst = match.game, Counter[str](), ""
    analysis = Analysis(game, seat)
    yield from analysis.work
    for mistake in worst_first(analysis):
        answer, themes = yield from missed_in(game, mistake)
        missed.update(themes)
        if not worst and max(mistake.grades) >= _LEAST_GRADE:
            position = extras.packed(game, mistake.decision.number, alone_at(match.players, seat))
            others = yield from as_good_as(position, answer)
            worst = link_to(position.with_extras({PUZZLE: Puzzle((answer, *others)).written()}))
    return ReviewSummary(
        expert_mark(game.name), float(analysis.shortfall), analysis.thought_over, missed, worst
    )


class Reviewer:
    """Its work may be left at any moment, and goes on from there."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self.games: list[Summary] = []
        """Newest first."""
        self._known: dict[str, ReviewSummary | None] = {}
        """None for a game that could not be read."""
        self._begun: dict[str, Generator[None, None, ReviewSummary]] = {}

    def of(self, summary: Summary, seat: int) -> ReviewSummary | None:
        found = self._known.get(_key(summary, seat))
        return found if found and found.expert == expert_mark(summary.game) else None

    @property
    def waiting(self) -> list[tuple[Summary, int]]:
        seats = ((summary, seat) for summary in self.games for seat in own_seats(summary))
        return [each for each in seats if not self.of(*each) and self._known.get(_key(*each), True)]

    def load_index(self, then: Callable[[], None]) -> None:
        library = self._app.library

        def with_games(games: list[Summary]) -> None:
            self.games = once_each(games)
            library.notes(_PREFIX, with_cache, lambda _unsaved: then())

        def with_cache(notes: Mapping[str, str]) -> None:
            wanted = {_key(summary, seat) for summary in self.games for seat in own_seats(summary)}
            for key, text in notes.items():
                if key not in wanted:
                    library.storage.tell("forget", key=key)
                elif found := _read(text):
                    self._known[key] = found
            then()

        library.games.newest(NEWEST, with_games)

    def work(self, advanced: Callable[[], None] = lambda: None) -> Task:
        for summary, seat in self.waiting:
            key = _key(summary, seat)
            if key not in self._begun:
                loaded: list[dict[str, Copy]] = []
                self._app.library.storage.ask("load", loaded.append, loaded.append, id=summary.id)
                while not loaded:
                    yield _LOOK_AGAIN
                for match in saved_matches(loaded[0]):
                    self._begun[key] = summarize_review(match, seat)
            self._known[key] = found = (yield from self._resume(key)) if key in self._begun else None
            if found:
                self._app.library.note(key, json.dumps(found._asdict()))
            advanced()

    def _resume(self, key: str) -> Generator[None, None, ReviewSummary]:
        """Not `yield from`, which would close the review along with a task that is stopped."""
        while True:
            try:
                next(self._begun[key])
            except StopIteration as end:
                del self._begun[key]
                review: ReviewSummary = end.value
                return review
            yield
