"""What is kept beside the games: how puzzles went, daily deals whose game was deleted, and reviews."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from ui.services.storage.collection import Collection, family_of
from ui.services.storage.requests import Copy
from ui.services.storage.stored import field, of_format, parsed
from ui.services.storage.summaries import Summary, read_summary, write_summary

TRIES_FORMAT = 1


class Try(NamedTuple):
    time: int
    """In milliseconds since 1970."""
    solved: bool
    """At the first attempt."""


class Tries(Collection[list[Try]]):
    """By `PERSON:GAME:PUZZLE`. No try is ever dropped."""

    prefix = "tries:"

    def read(self, entry_id: str, copy: Copy) -> list[Try]:
        tries = field(of_format(parsed(copy["text"]), TRIES_FORMAT), "tries", list)
        if not tries or not all(
            isinstance(each, list) and [*map(type, each)] == [int, bool] for each in tries
        ):
            raise ValueError("A try is a time, and whether it solved the puzzle.")
        return [Try(*each) for each in tries]

    def write(self, entry_id: str, value: list[Try]) -> Copy:
        return Copy(text=json.dumps({"format": TRIES_FORMAT, "tries": value}))

    def merge_rule(self, copies: Sequence[list[Try]]) -> list[list[Try]]:
        return [sorted({each for tries in copies for each in tries})]


class DeletedAttempts(Collection[Summary]):
    """By `PERSON:DAY:GAME:ID`, the summary of a daily deal. Deleting it must not give a new first try."""

    prefix = "attempts:"

    @staticmethod
    def id_for(attempt: Summary) -> str:
        day = attempt.origin.partition(":")[2]
        return f"{attempt.players[0].person}:{day}:{attempt.game}:{family_of(attempt.id)}"

    def read(self, entry_id: str, copy: Copy) -> Summary:
        return read_summary(entry_id.rpartition(":")[2], parsed(copy["text"]))._replace(is_deleted=True)

    def write(self, entry_id: str, value: Summary) -> Copy:
        return Copy(text=json.dumps(write_summary(value)))

    def merge_rule(self, copies: Sequence[Summary]) -> list[Summary]:
        """The one that was finished first, and of equal ones that with help."""

        def order(each: Summary) -> tuple[object, ...]:
            return not each.is_over, each.updated, not each.had_help(0), self.write("", each)["text"]

        return [min(copies, key=order)]


class CachedReviews(Collection[Any]):
    """They can be worked out again, so they are never exported or set aside."""

    prefix = "cache:review:"
    is_quiet = True

    def read(self, entry_id: str, copy: Copy) -> Any:
        return parsed(copy["text"])

    def write(self, entry_id: str, value: Any) -> Copy:
        return Copy(text=json.dumps(value))

    def merge_rule(self, copies: Sequence[Any]) -> list[Any]:
        return [copies[-1]]

    def set_aside(self, entry_id: str, error: ValueError) -> None:
        self.remove(entry_id)
