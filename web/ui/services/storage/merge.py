"""Merging a backup into what a device holds. The result is the same in whatever order backups come."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias

from ui.services.match import new_id
from ui.services.storage import stored
from ui.services.storage.backup import Backup, Everything, aside_entry, read_aside
from ui.services.storage.requests import Copy
from ui.services.storage.saves import write_save
from ui.services.storage.summaries import summarize, write_summary
from ui.services.storage.versions import Version, twin_id, worth_keeping

Batch: TypeAlias = dict[str, list[dict[str, Any]]]
"""For storage's request "merge"."""
_GAMES_AT_ONCE = 50


class _Entry(NamedTuple):
    """Of a backup."""

    text: str
    updated: object = None
    name: str = ""


@dataclass
class _Deal:
    """The games of one deal number. Only they can be copies of each other."""

    here: dict[str, Copy] = field(default_factory=dict)
    offered: list[_Entry] = field(default_factory=list)


class Merge:
    def __init__(self, backup: Backup, here: Everything, only_doubles: bool = False) -> None:
        self._here, self._only_doubles = here["games"], only_doubles
        self._ids = set(self._here)
        self._aside_here = {read_aside(entry)["text"] for entry in here["aside"]}
        self._writer = new_id()
        self._offered = [_entry_of(game) for game in backup["games"]]
        # What an older release set aside may be readable now.
        self._offered += [
            _Entry(entry["text"], name=entry["name"]) for entry in map(read_aside, backup["aside"])
        ]
        self._batch: Batch = {"games": [], "aside": []}
        self.tally: Counter[str] = Counter()
        """The backup's entries so far that were "added", "known" or set "aside"."""

    def __len__(self) -> int:
        return len(self._offered)

    def steps(self) -> Iterator[Batch | None]:
        """Short steps. Now and then one gives a batch to store, and any of them may be the last."""
        deals: defaultdict[str, _Deal] = defaultdict(_Deal)
        for match_id, copy in self._here.items():
            deals[_seed_in(copy["text"])].here[match_id] = copy
            yield None
        for entry in self._offered:
            deals[_seed_in(entry.text)].offered.append(entry)
            yield None
        for done, deal in enumerate(deals.values(), start=1):
            yield from self._merge(deal)
            waiting = sum(map(len, self._batch.values()))
            if waiting >= _GAMES_AT_ONCE or (waiting and done == len(deals)):
                batch, self._batch = self._batch, {"games": [], "aside": []}
                yield batch

    def _merge(self, deal: _Deal) -> Iterator[None]:
        known = [(copy["text"], copy.get("updated")) for copy in deal.here.values()]
        news = [entry for entry in deal.offered if (entry.text, entry.updated) not in known]
        self.tally["known"] += len(deal.offered) - len(news)
        if not news and len(deal.here) < 2:
            return
        ours, theirs = [], []
        for match_id, copy in deal.here.items():
            with suppress(ValueError):  # It is set aside when it is opened.
                ours.append(Version.read(copy["text"], copy.get("updated"), match_id))
            yield None
        for entry in news:
            try:
                theirs.append(Version.read(entry.text, entry.updated))
            except ValueError as error:
                self._set_aside(entry, error)
            yield None
        self._choose(ours, theirs)

    def _choose(self, ours: list[Version], theirs: list[Version]) -> None:
        kept = worth_keeping([*ours, *theirs], self._only_doubles)
        outdated = [version for version in ours if version not in kept]
        for version in theirs:
            is_new = version in kept and not any(map(version.doubles, ours))
            self.tally["added" if is_new else "known"] += 1
            if version in kept:
                self._store(version, self._id_for(version, outdated))
        self._batch["games"] += [self._claim(version.match.id) for version in outdated]

    def _id_for(self, version: Version, outdated: list[Version]) -> str:
        """A game keeps its id here, so that addresses still lead to it."""
        for old in outdated:
            if version.follows(old) or (version.doubles(old) and version.is_related_to(old)):
                outdated.remove(old)
                return old.match.id
        return twin_id(version.match, self._ids) if version.match.id in self._ids else version.match.id

    def _store(self, version: Version, match_id: str) -> None:
        self._ids.add(match_id)
        match = replace(version.match, id=match_id)
        summary = write_summary(summarize(match, version.updated))
        self._batch["games"].append(self._claim(match_id) | {"text": write_save(match), "summary": summary})

    def _claim(self, match_id: str) -> dict[str, Any]:
        """By itself, this removes the game."""
        copy = self._here.get(match_id) or Copy(text="")
        writer = copy.get("writer") or f"{self._writer}-{match_id}"
        return {"id": match_id, "base": copy.get("base"), "writer": writer}

    def _set_aside(self, entry: _Entry, error: ValueError) -> None:
        self.tally["known" if entry.text in self._aside_here else "aside"] += 1
        if entry.text not in self._aside_here:
            self._aside_here.add(entry.text)
            self._batch["aside"].append(aside_entry(entry.name, stored.reason_for(error), entry.text))


def without_doubles(games: dict[str, Copy]) -> Iterator[Batch | None]:
    nothing = Backup(games=[], preferences={}, aside=[])
    return Merge(nothing, Everything(games=games, preferences={}, aside=[]), only_doubles=True).steps()


def _entry_of(game: object) -> _Entry:
    fields = game if isinstance(game, dict) else {}
    save = fields.get("save", game)
    name = save.get("id") if isinstance(save, dict) else None
    return _Entry(json.dumps(save), fields.get("updated"), name if isinstance(name, str) else "")


def _seed_in(text: str) -> str:
    try:
        return str(stored.field(stored.field(stored.parsed(text), "record", dict), "seed", int))
    except ValueError:
        return text
