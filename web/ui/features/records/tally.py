"""Games, wins and scores by game, person and level."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ui.services.match import KINDS, LESSON
from ui.services.results import once_each, own_seats
from ui.services.storage.people import People
from ui.services.storage.summaries import Summary


class Heading(NamedTuple):
    helped: bool
    game: str
    name: str
    level: str
    """The strongest kind of player at the table: "human" if there was no bot."""
    from_position: bool = False


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    rounds: int = 0
    points: int = 0


def past_games(summaries: Sequence[Summary]) -> list[Summary]:
    """Doubles show once, unless that would hide someone's comments."""
    finished = [each for each in summaries if each.is_over and not each.origin.startswith(LESSON)]
    counting = {each.id for each in once_each(finished)}
    return [each for each in finished if each.id in counting or each.has_comments]


def tallies(people: People, games: Sequence[Summary]) -> dict[Heading, Tally]:
    """For the people of this device, in order of name and level."""
    found: dict[Heading, Tally] = {}
    labels: dict[str, str] = {}
    for summary in once_each(games):
        for seat, person in own_seats(people, summary).items():
            name = labels.setdefault(person.key, person.label)
            heading = Heading(
                summary.had_help(seat), summary.game, name, summary.level, bool(summary.earlier)
            )
            tally = found.setdefault(heading, Tally())
            tally.games += 1
            tally.wins += summary.places[seat] == 1
            tally.rounds += summary.rounds_over
            tally.points += summary.totals[seat] - sum(summary.earlier[seat : seat + 1])
    return dict(sorted(found.items(), key=lambda row: (row[0].name.casefold(), KINDS.index(row[0].level))))
