"""Copies of one game, from several tabs or devices, and which of them are worth keeping."""

import json
import re
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from zlib import crc32

from knocksnatch._page import OpenGame
from ui.services.match import COMMENTS, Match
from ui.services.storage.requests import Copy
from ui.services.storage.saves import read_save, time_in, write_save
from ui.services.storage.summaries import Summary

_TWIN_MARKS = re.compile(r"(?:-[0-9a-f]{8})+$")
_LONGEST_FAMILY = 48


def family_of(match_id: str) -> str:
    """What the ids of a game's twins have in common. Twins went different ways from one position."""
    return _TWIN_MARKS.sub("", match_id)[:_LONGEST_FAMILY]


def once_each(summaries: Iterable[Summary]) -> list[Summary]:
    """Twins that were kept only for their different comments are one result."""
    found: dict[Summary, Summary] = {}
    for summary in summaries:
        found.setdefault(summary._replace(id=family_of(summary.id), updated=0), summary)
    return [*found.values()]


def twin_id(match: Match, taken: Container[str] = ()) -> str:
    record = match.game.record().encode()
    ids = (f"{family_of(match.id)}-{crc32(record, attempt):08x}" for attempt in count())
    return next(each for each in ids if each not in taken)


def leads_to(earlier: OpenGame, later: OpenGame) -> bool:
    """Whether playing on can make one the other, or ending it early can. A result is final."""
    if earlier.to_move is None:
        return earlier.record() == later.record()
    return _deal(earlier) == _deal(later) and later.moves[: len(earlier.moves)] == earlier.moves


def _deal(game: OpenGame) -> object:
    """Ending a game early changes its number of rounds, and drops the later decks."""
    setup = game.setup
    options = setup.options._asdict() | {"rounds": 0}
    return game.name, game.players, setup.seed, options, setup.decks[:1], setup.position


@dataclass(eq=False)
class Version:
    match: Match
    updated: int

    @classmethod
    def read(cls, text: str, updated: object, stored_as: str = "") -> "Version":
        """Raises as `read_save` does."""
        match = read_save(text)
        match.id = stored_as or match.id
        return cls(match, time_in(updated, otherwise=match.started * 1000))

    @property
    def is_over(self) -> bool:
        return self.match.game.is_over

    @cached_property
    def content(self) -> str:
        """The record without its comments, and the players."""
        seats = [(player.name, player.kind, player.animal) for player in self.match.players]
        return json.dumps(
            [json.loads(self.match.game.without_extras(COMMENTS).record()), seats], sort_keys=True
        )

    @cached_property
    def comments(self) -> set[str]:
        written = self.match.game.extra(COMMENTS)
        if isinstance(written, dict):
            return {*map(str, written.items())}
        return {str(written)} if written else set()

    @cached_property
    def rank(self) -> tuple[tuple[bool, int, int], int, bool, int, int, str]:
        """The higher is the one to keep. An id plays no part, since it may differ between devices."""
        match = self.match
        first_played = -match.started if self.is_over else 0
        text = write_save(replace(match, id=family_of(match.id)))
        helped = sum(player.assisted for player in match.players)
        extent = self.is_over, len(match.game.moves), len(self.comments)
        return extent, first_played, match.assisted, helped, self.updated, text

    def is_related_to(self, other: "Version") -> bool:
        return family_of(self.match.id) == family_of(other.match.id)

    def doubles(self, other: "Version") -> bool:
        return self.content == other.content and self.comments >= other.comments

    def follows(self, other: "Version") -> bool:
        return not other.is_over and self.is_related_to(other) and leads_to(other.match.game, self.match.game)


def saved_matches(copies: Mapping[str, Copy]) -> list[Match]:
    """Those that can be read, newest first."""
    versions = []
    for match_id, copy in copies.items():
        with suppress(ValueError):
            versions.append(Version.read(copy["text"], copy.get("updated"), match_id))
    return [version.match for version in sorted(versions, key=lambda version: -version.updated)]


def worth_keeping(versions: Iterable[Version], only_doubles: bool = False) -> list[Version]:
    """Each one that is left out has a reason among those kept, so merging again changes nothing."""
    kept: list[Version] = []
    for version in sorted(versions, key=lambda version: version.rank, reverse=True):
        if not any(other.doubles(version) or (not only_doubles and other.follows(version)) for other in kept):
            kept.append(version)
    return kept
