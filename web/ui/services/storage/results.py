"""What outlasts the games: how puzzles went, and daily deals whose game was deleted. See docs/storage.md."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from ui.services.match import DAILY
from ui.services.seating import person_of
from ui.services.storage.stored import field, of_format, parsed
from ui.services.storage.summaries import Summary, read_summary, write_summary

RESULTS_FORMAT = 1
PUZZLES, DRAFTS = "puzzle:", "draft:"
CACHE = "cache:"
"""What has this prefix can be worked out again, and is not exported."""


class Try(NamedTuple):
    time: int
    """In milliseconds since 1970."""
    solved: bool
    """At the first attempt."""


def puzzles_prefix(game: str, person: str) -> str:
    """A puzzle's id follows. The quotes keep one name from being the start of another."""
    return f"{PUZZLES}{game}:{json.dumps(person_of(person))}:"


def write_tries(tries: list[Try]) -> str:
    return json.dumps({"format": RESULTS_FORMAT, "tries": sorted(set(tries))})


def read_tries(text: str) -> list[Try]:
    """Raises ValueError."""
    tries = field(of_format(parsed(text), RESULTS_FORMAT), "tries", list)
    if not tries or not all(isinstance(each, list) and [*map(type, each)] == [int, bool] for each in tries):
        raise ValueError("A try is a time, and whether it solved the puzzle.")
    return [Try(*each) for each in tries]


def daily_key(origin: str, game: str) -> str:
    return f"{origin}:{game}"


def write_attempt(summary: Summary) -> str:
    return json.dumps(write_summary(summary))


def read_attempt(text: str) -> Summary:
    """Its id is empty, as its game is gone. Raises ValueError."""
    return read_summary("", parsed(text))


def attempts_in(notes: Mapping[str, str]) -> Iterator[Summary]:
    for text in notes.values():
        with suppress(ValueError):
            yield read_attempt(text)


def counts_first(attempt: Summary) -> tuple[bool, int, bool]:
    """Of several attempts at one deal, the one that was finished first counts."""
    return not attempt.is_over, attempt.updated * attempt.is_over, not attempt.id


def merged(key: str, own: str | None, other: str) -> str | None:
    """What a note becomes when another device's is imported. Raises ValueError if either cannot be read."""
    texts = [*filter(None, (own, other))]
    if key.startswith(PUZZLES):
        return write_tries([each for text in texts for each in read_tries(text)])
    if key.startswith(f"{DAILY}:"):
        return min(texts, key=lambda text: counts_first(read_attempt(text)))
    return texts[0] if key.startswith(DRAFTS) else own
