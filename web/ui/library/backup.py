"""Everything that a device keeps as one file, and merging such a file into what is here."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from zlib import crc32

from knocksnatch._game import setup_of
from knocksnatch._message import message
from ui.library.saves import LATEST_TIME, read_save, write_save
from ui.library.stored import NewerFormat, field, of_format, parsed, whole_field
from ui.library.summaries import summarize, write_summary
from ui.match import Match, new_id

BACKUP_FORMAT = 1
_CONTENT = "knock-snatch"
_ASIDE_FORMAT = 1
_GAMES_AT_ONCE = 50


def write_backup(everything: dict[str, Any]) -> str:
    """`everything` is storage's answer to that request. No game is replayed, and no entry is left out."""
    aside = list(everything["aside"])

    def objects(texts: dict[str, str]) -> Iterator[tuple[str, Any]]:
        for name, text in texts.items():
            try:
                yield name, parsed(text)
            except ValueError:
                aside.append(aside_entry(name, "damaged", text))

    games = [
        {"updated": everything["updated"].get(name), "save": save}
        for name, save in objects(everything["games"])
    ]
    preferences = dict(objects(everything["preferences"]))
    return json.dumps(
        {
            "format": BACKUP_FORMAT,
            "content": _CONTENT,
            "preferences": preferences,
            "games": games,
            "aside": aside,
        }
    )


def read_backup(text: str) -> dict[str, Any]:
    """A single save counts as a backup of one game. Raises a ValueError whose text is for the player."""
    try:
        fields = parsed(text.lstrip("\ufeff"))
    except ValueError:
        raise ValueError(message("This file is damaged, or is not an export from Knock & Snatch.")) from None
    if isinstance(fields, dict) and "record" in fields:
        fields = {"format": BACKUP_FORMAT, "content": _CONTENT, "games": [{"save": fields}]}
    try:
        if field(fields, "content", str) == _CONTENT:
            fields = {"preferences": {}, "aside": [], **of_format(fields, BACKUP_FORMAT)}
            kinds: dict[str, type] = {"preferences": dict, "games": list, "aside": list}
            return {key: field(fields, key, kind) for key, kind in kinds.items()}
    except NewerFormat:
        raise ValueError(
            message("This file is from a newer release. Update the game, then import it.")
        ) from None
    except ValueError:
        pass
    raise ValueError(message("This file is not an export from Knock & Snatch."))


def aside_entry(name: str, reason: str, text: str) -> dict[str, Any]:
    return {"format": _ASIDE_FORMAT, "name": name, "reason": reason, "text": text}


def read_aside(entry: Any) -> dict[str, Any]:
    """Even an entry that is itself damaged has a text to download."""
    try:
        return aside_entry(*(field(entry, key, str) for key in ("name", "reason", "text")))
    except ValueError:
        return aside_entry("", "damaged", json.dumps(entry))


class Merge:
    """Works out what a backup adds. Nothing that is here is lost, and a second import adds nothing."""

    def __init__(self, backup: dict[str, Any], everything: dict[str, Any]) -> None:
        self._here: dict[str, str] = dict(everything["games"])
        self._revisions = everything["revisions"]
        self._aside_here = {read_aside(entry)["text"] for entry in everything["aside"]}
        self._writer = new_id()
        self._entries = [(_text_of(entry), entry) for entry in backup["games"]]
        # What an older release set aside may be readable now.
        self._entries += [(entry["text"], entry) for entry in map(read_aside, backup["aside"])]
        self._batch: dict[str, list[Any]] = {"games": [], "aside": []}
        self.tally: Counter[str] = Counter()
        """The entries so far that were "added", "known" or set "aside"."""

    def __len__(self) -> int:
        return len(self._entries)

    def steps(self) -> Iterator[dict[str, list[Any]] | None]:
        """One for each entry. Now and then it is a batch to store."""
        for done, (text, entry) in enumerate(self._entries, start=1):
            self.tally[self._take(text, entry)] += 1
            if any(self._batch.values()) and (done % _GAMES_AT_ONCE == 0 or done == len(self)):
                batch, self._batch = self._batch, {"games": [], "aside": []}
                yield batch
            else:
                yield None

    def _take(self, text: str, entry: Any) -> str:
        try:
            match = read_save(text)
        except ValueError as error:
            if text in self._aside_here:
                return "known"
            self._aside_here.add(text)
            reason = "newer" if isinstance(error, NewerFormat) else "damaged"
            self._batch["aside"].append(aside_entry(_id_in(text) or read_aside(entry)["name"], reason, text))
            return "aside"
        place = self._place_for(match)
        if place is None:
            return "known"
        match.id, updated = place, match.started * 1000
        with suppress(ValueError):
            updated = whole_field(entry, "updated", 0, LATEST_TIME * 1000)
        self._here[place] = write_save(match)
        self._batch["games"].append(
            {
                "id": place,
                "text": self._here[place],
                "summary": write_summary(summarize(match, updated)),
                "base": self._revisions.get(place),
                "writer": f"{self._writer}-{place}",
            }
        )
        return "added"

    def _place_for(self, match: Match) -> str | None:
        """The id to store it under, or None if all its moves are here."""
        if match.id not in self._here:
            return match.id
        if self._here[match.id] == write_save(match):
            return None
        with suppress(ValueError):
            ours = read_save(self._here[match.id])
            if _leads_to(match, ours):
                return None
            if ours.game.to_move is not None and _leads_to(ours, match):
                return match.id
        # Both went on from one position, so both are kept.
        twin = f"{match.id[:48]}-{crc32(match.game.record().encode()):08x}"
        return None if twin in self._here else twin


def _leads_to(earlier: Match, later: Match) -> bool:
    deals = [(match.game.name, match.game.players, setup_of(match.game).seed) for match in (earlier, later)]
    moves = earlier.game.moves
    return deals[0] == deals[1] and later.game.moves[: len(moves)] == moves


def _text_of(entry: Any) -> str:
    return json.dumps(entry.get("save", entry) if isinstance(entry, dict) else entry)


def _id_in(text: str) -> str:
    try:
        return field(parsed(text), "id", str)
    except ValueError:
        return ""
