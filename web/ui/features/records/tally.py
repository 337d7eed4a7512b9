"""Games, wins and scores by game, person and level."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ui.services.match import KINDS, LESSON, names_of
from ui.services.seating import person_of
from ui.services.storage.summaries import Summary
from ui.services.storage.versions import once_each


class Heading(NamedTuple):
    assisted: bool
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


def counted(summaries: Iterable[Summary]) -> list[Summary]:
    return [summary for summary in summaries if summary.is_over and not summary.origin.startswith(LESSON)]


def tallies(summaries: Iterable[Summary]) -> dict[Heading, Tally]:
    """For the people of this device, in order of name and level."""
    found: dict[Heading, Tally] = {}
    spellings: dict[str, str] = {}
    for summary in once_each(counted(summaries)):
        level = max((player.kind for player in summary.players), key=KINDS.index)
        for seat, player in enumerate(summary.players):
            if player.is_human and not player.guest:
                name = names_of(summary.players)[seat]
                name = spellings.setdefault(person_of(name), name)
                heading = Heading(summary.is_assisted(seat), summary.game, name, level, bool(summary.earlier))
                tally = found.setdefault(heading, Tally())
                tally.games += 1
                tally.wins += summary.places[seat] == 1
                tally.rounds += summary.rounds_over
                tally.points += summary.totals[seat] - sum(summary.earlier[seat : seat + 1])
    return dict(sorted(found.items(), key=lambda row: (row[0].name.casefold(), KINDS.index(row[0].level))))
