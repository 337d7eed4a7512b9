"""One person's way through a game's puzzles."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from time import time
from zlib import crc32

from ui.features.puzzles.packs import Exercise, Pack, Packs
from ui.services.analysis.reviews import Reviewer, own_seats
from ui.services.context import AppContext
from ui.services.seating import person_of
from ui.services.storage.results import Try, puzzles_prefix, read_tries, write_tries
from ui.shell.route import Route, show_route


@dataclass
class PuzzleSession:
    game: str
    person: str
    theme: str
    """Empty for all."""
    pack: Pack
    results: dict[str, list[Try]]

    @classmethod
    def load(
        cls, app: AppContext, game: str, person: str, theme: str, then: Callable[["PuzzleSession"], None]
    ) -> None:
        prefix, wanted = puzzles_prefix(game, person), app.router.if_still_wanted(then)

        def with_pack(pack: Pack) -> None:
            def with_notes(notes: dict[str, str]) -> None:
                session = cls(game, person, theme, [*pack], _results_in(notes, prefix))

                def with_reviews() -> None:
                    session.pack.extend(_own_mistakes(app, game, person))
                    wanted(session)

                app.one(Reviewer).load_index(with_reviews)

            app.library.notes(prefix, with_notes, with_notes)

        app.one(Packs).load(game, with_pack)

    def route(self, **details: str) -> Route:
        return show_route(
            "puzzles", self.game, **{"theme": self.theme, "person": f"={self.person}"} | details
        )

    @property
    def shipped(self) -> Pack:
        return [each for each in self.pack if each.difficulty is not None]

    def solved(self, theme: str = "") -> tuple[int, int]:
        """How many, and of how many."""
        ids = [each.id for each in self.shipped if not theme or theme in each.themes]
        return sum(any(each.solved for each in self.results.get(name, ())) for name in ids), len(ids)

    def record(self, app: AppContext, exercise: Exercise, solved: bool) -> None:
        latest = max((tries[-1].time for tries in self.results.values()), default=0)
        tries = self.results.setdefault(exercise.id, [])
        tries.append(Try(max(round(time() * 1000), latest + 1), solved))
        key = puzzles_prefix(self.game, self.person) + exercise.id

        def keep(notes: dict[str, str]) -> None:
            """Another tab may have added a try."""
            app.library.note(key, write_tries([*tries, *_results_in(notes, key).get("", ())]))

        app.library.notes(key, keep, keep)


def _results_in(notes: dict[str, str], prefix: str) -> dict[str, list[Try]]:
    results = {}
    for key, text in notes.items():
        with suppress(ValueError):
            results[key.removeprefix(prefix)] = read_tries(text)
    return results


def _own_mistakes(app: AppContext, game: str, person: str) -> Pack:
    reviewer = app.one(Reviewer)
    reviews = (
        reviewer.of(summary, seat)
        for summary in reviewer.games
        for seat in own_seats(summary)
        if summary.game == game and person_of(summary.players[seat].name) == person_of(person)
    )
    return [
        Exercise(f"own-{crc32(each.worst.encode()):08x}", each.worst)
        for each in reviews
        if each and each.worst
    ]
