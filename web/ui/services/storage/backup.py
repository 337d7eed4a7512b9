"""Everything that a device keeps, as one file."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, TypedDict

from knocksnatch._page import message
from ui.services.storage.requests import Copy
from ui.services.storage.results import CACHE
from ui.services.storage.stored import DEEPEST_ENTRY, NewerFormat, field, of_format, parsed

BACKUP_FORMAT = 1
DEEPEST_BACKUP = DEEPEST_ENTRY + 3
_CONTENT = "knock-snatch"
_ASIDE_FORMAT = 1


class Everything(TypedDict):
    """Storage's answer to that request."""

    games: dict[str, Copy]
    preferences: dict[str, str]
    aside: list[object]


class Backup(TypedDict):
    games: list[object]
    preferences: dict[str, object]
    aside: list[object]


def write_backup(everything: Everything) -> str:
    """No game is replayed, and no entry is left out."""
    aside, copies = list(everything["aside"]), everything["games"]

    def objects(texts: Iterable[tuple[str, str]]) -> Iterator[tuple[str, object]]:
        for name, text in texts:
            try:
                yield name, parsed(text)
            except ValueError:
                aside.append(aside_entry(name, "damaged", text))

    games = [
        {"updated": copies[name].get("updated"), "save": save}
        for name, save in objects((name, copy["text"]) for name, copy in copies.items())
    ]
    preferences = dict(
        objects(pair for pair in everything["preferences"].items() if not pair[0].startswith(CACHE))
    )
    return json.dumps(
        {
            "format": BACKUP_FORMAT,
            "content": _CONTENT,
            "preferences": preferences,
            "games": games,
            "aside": aside,
        }
    )


def read_backup(fields: dict[str, object]) -> Backup | None:
    """A single save counts as a backup of one game. Raises a ValueError whose text is for the player."""
    if "record" in fields and "id" in fields:
        return Backup(games=[{"save": fields}], preferences={}, aside=[])
    if fields.get("content") != _CONTENT:
        return None
    try:
        whole = {"preferences": {}, "aside": [], **of_format(fields, BACKUP_FORMAT)}
        return Backup(
            games=field(whole, "games", list),
            preferences=field(whole, "preferences", dict),
            aside=field(whole, "aside", list),
        )
    except NewerFormat:
        raise ValueError(
            message("This file is from a newer release. Update the game, then import it.")
        ) from None
    except ValueError:
        raise ValueError(message("This export is damaged.")) from None


def aside_entry(name: str, reason: str, text: str) -> dict[str, Any]:
    return {"format": _ASIDE_FORMAT, "name": name, "reason": reason, "text": text}


def read_aside(entry: Any) -> dict[str, Any]:
    """Even an entry that is itself damaged has a text to download."""
    try:
        return aside_entry(*(field(entry, key, str) for key in ("name", "reason", "text")))
    except ValueError:
        return aside_entry("", "damaged", json.dumps(entry))
