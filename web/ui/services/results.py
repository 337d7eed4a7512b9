"""Whose result a game is, and which results count."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from ui.services.match import DAILY, LESSON, day_of
from ui.services.seating import with_player
from ui.services.storage.collection import family_of, one_of_each
from ui.services.storage.library import Library
from ui.services.storage.people import People, Person
from ui.services.storage.summaries import Summary


def own_seats(people: People, summary: Summary) -> dict[int, Person]:
    return {} if summary.origin.startswith(LESSON) else people.with_results(summary.players)


def sameness(summary: Summary) -> object:
    """Equal for doubles: finished games with the same cards, moves and players."""
    seats = tuple(
        (player.name, player.kind, player.animal, player.guest, summary.had_help(seat))
        for seat, player in enumerate(summary.players)
    )
    return summary.checksum or family_of(summary.id), summary.game, summary.totals, seats


def once_each(summaries: Sequence[Summary]) -> list[Summary]:
    """Of doubles, the oldest counts. The summaries come and go newest first."""
    return one_of_each(summaries[::-1], sameness)[::-1]


def delete_game(library: Library, game: Summary) -> None:
    if day_of(game.origin) and (person := library.people.of(game.players, 0)):
        player = game.players[0]._replace(person=library.people.stored(person).id)
        attempt = game._replace(players=with_player(game.players, 0, player))
        library.attempts.merge(library.attempts.id_for(attempt), attempt)
    library.games.remove(game.id)


def daily_attempts(
    library: Library, then: Callable[[list[Summary], bool], None], origin: str = DAILY
) -> None:
    """Everyone's, deleted ones too, and whether storage could be read. Repeats are marked on the way."""

    def with_games(games: list[Summary], was_read: bool) -> None:
        def with_deleted(_was_read: bool) -> None:
            ids, times = {family_of(game.id) for game in games}, {str(game.updated) for game in games}
            deleted = (each for each in library.attempts.all().values() if each.id not in ids | times)
            attempts = [
                each for each in (*games, *deleted) if each.origin.startswith(origin) and day_of(each.origin)
            ]
            then([*_with_repeats_marked(library, attempts)], was_read)

        library.attempts.load([""], with_deleted)

    library.games.summaries(with_games, origin=origin)


def mark_repeats(library: Library, origin: str = DAILY) -> None:
    """For when attempts have come together: from two tabs, two devices, or two people who are now one."""
    daily_attempts(library, lambda _attempts, _was_read: None, origin)


def _with_repeats_marked(library: Library, attempts: Iterable[Summary]) -> Iterable[Summary]:
    """Whoever begins a deal again knows its cards."""
    begun = set()
    for attempt in sorted(attempts, key=lambda each: (each.started, not each.is_over, each.updated, each.id)):
        person = library.people.of(attempt.players, 0)
        deal = attempt.origin, attempt.game, person and person.key
        if person and deal in begun and not attempt.had_help(0):
            attempt = attempt._replace(
                players=with_player(attempt.players, 0, attempt.players[0]._replace(helped_at=0))
            )
            if not attempt.is_deleted:
                library.games.load([family_of(attempt.id)], partial(_count_help, library, attempt.id))
        begun.add(deal)
        yield attempt


def _count_help(library: Library, match_id: str, _was_read: bool) -> None:
    if match := library.games.get(match_id):
        match.count_help(0)
        library.games.merge(match_id, match)


def remove_person(library: Library, person: Person, then: Callable[[bool], None]) -> None:
    """With their results, and the games that were theirs alone. Nothing goes if storage cannot be read."""
    prefixes = [f"{person_id}:" for person_id in person.ids]

    def is_theirs_alone(game: Summary) -> bool:
        seats = [seat for seat, player in enumerate(game.players) if player.is_human or player.person]
        return {*filter(None, (library.people.of(game.players, seat) for seat in seats))} == {person}

    def with_games(games: list[Summary], was_read: bool) -> None:
        def remove(all_were_read: bool) -> None:
            if was_read and all_were_read:
                for game in [*filter(is_theirs_alone, games)]:
                    library.games.remove(game.id)
                for collection in (library.tries, library.attempts):
                    for entry_id in (each for prefix in prefixes for each in collection.ids(prefix)):
                        collection.remove(entry_id)
                for person_id in person.ids:
                    library.people.remove(person_id)
            then(was_read and all_were_read)

        library.tries.load(
            prefixes, lambda read: library.attempts.load(prefixes, lambda too: remove(read and too))
        )

    library.games.summaries(with_games)
