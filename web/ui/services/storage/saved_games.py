"""The saved games: keeping them, fetching them, and setting aside what cannot be read."""

from collections.abc import Callable, Iterable
from time import time
from typing import Any, Literal, NamedTuple, TypeAlias

from knocksnatch._page import message
from ui.kit.i18n import _
from ui.kit.widgets import button
from ui.services.match import Match, new_id
from ui.services.storage.requests import Copy, Storage
from ui.services.storage.saves import read_save, time_in, write_save
from ui.services.storage.stored import reason_for
from ui.services.storage.summaries import Summary, newest_first, read_summary, summarize, write_summary
from ui.shell.notices import Notices

Absence: TypeAlias = Literal["missing", "set aside", "out of reach"]


class _Held(NamedTuple):
    """A game that this tab has open."""

    text: str
    """As last read or written."""
    base: object
    writer: str
    finished: int = 0
    """When, so that a comment does not give an old game today's date."""


class SavedGames:
    def __init__(self, storage: Storage, notices: Notices) -> None:
        self._storage, self._notices = storage, notices
        self._unfinished: dict[str, Summary] = {}
        self._held: dict[str, _Held] = {}
        self.has_games = False
        self.handed_over: Match | None = None
        """It is about to be opened, and need not be read."""
        self.is_known = True
        """False until storage has said what it holds."""

    @property
    def unfinished(self) -> list[Summary]:
        return newest_first(self._unfinished.values())

    @property
    def has_unfinished(self) -> bool:
        return bool(self._unfinished)

    def is_held(self, match_id: str) -> bool:
        return match_id in self._held

    def begun_like(self, match: Match) -> str | None:
        """The id of the newest other unfinished game that began in the same way."""
        begun = (game.id for game in self.unfinished if game.origin == match.origin)
        return next((match_id for match_id in begun if match.origin and match_id != match.id), None)

    def load_index(self, stock: dict[str, Any]) -> None:
        self.has_games = stock.get("any", False)
        summaries = self._readable(stock.get("unfinished", ()))
        self._unfinished = {summary.id: summary for summary in summaries}

    def refresh(self, then: Callable[[], None] = lambda: None) -> None:
        """Other tabs may have begun or ended games. If storage does not say, what was known stands."""

        def restock(stock: dict[str, Any]) -> None:
            self.load_index(stock)
            then()

        self._storage.ask("stock", restock, lambda _unsaved: then())

    def summaries(
        self,
        then: Callable[[list[Summary]], None],
        origin: str | None = None,
        otherwise: Callable[[list[Summary]], None] | None = None,
    ) -> None:
        """Newest first. If storage cannot be read, `otherwise` gets those that this tab has yet to store."""

        def listing(to: Callable[[list[Summary]], None]) -> Callable[[Any], None]:
            return lambda found: to(newest_first(self._readable(found)))

        self._storage.ask("summaries", listing(then), otherwise and listing(otherwise), origin=origin)

    def newest(self, count: int, then: Callable[[list[Summary]], None]) -> None:
        """Of the finished games."""
        self._storage.ask(
            "newest", lambda found: then(self._readable(found)), lambda _: then([]), count=count
        )

    def keep(self, match: Match) -> None:
        text = write_save(match)
        held = self._held.get(match.id) or _Held("", None, new_id())
        if text == held.text:
            return
        summary = summarize(match, (match.game.is_over and held.finished) or round(time() * 1000))
        self._held[match.id] = held._replace(text=text, finished=summary.updated * summary.is_over)
        self._note(summary)
        self._storage.tell(
            "save", id=match.id, text=text, summary=write_summary(summary), base=held.base, writer=held.writer
        )

    def fetch(
        self, match_id: str, then: Callable[[Match], None], otherwise: Callable[[Absence], None]
    ) -> None:
        held, ready, self.handed_over = self._held.get(match_id), self.handed_over, None
        if ready and ready.id == match_id:
            then(ready)
            return

        def read(found: dict[str, Copy]) -> None:
            copy = found.get(match_id)
            if self._held.get(match_id) != held:  # This tab has saved it since, so the answer is old.
                self.fetch(match_id, then, otherwise)
            elif copy and (match := self._read(match_id, copy["text"])):
                writer = copy.get("writer") or new_id()
                finished = time_in(copy.get("updated"), otherwise=0) if match.game.is_over else 0
                self._held[match_id] = _Held(write_save(match), copy.get("base"), writer, finished)
                then(match)
            else:
                self._unfinished.pop(match_id, None)
                otherwise("set aside" if copy else "missing")

        def fall_back(_unsaved: object) -> None:
            if match_id in self._held:
                then(self.last_seen(match_id))
            else:
                otherwise("out of reach")

        self._storage.ask("load", read, fall_back, id=match_id)

    def last_seen(self, match_id: str) -> Match:
        """A game that this tab holds. Going on with it is safe: a save is refused if it is behind."""
        return read_save(self._held[match_id].text)

    def keep_all_again(self) -> None:
        for match_id, held in self._held.items():
            match, self._held[match_id] = read_save(held.text), held._replace(text="")
            self.keep(match)

    def give_up(self, match_id: str, writer: str) -> bool:
        """A save was refused. False if that is old news."""
        held = self._held.get(match_id)
        if held is None or held.writer != writer:
            return False
        self._held[match_id] = held._replace(writer=new_id())
        return True

    def delete(self, match_id: str) -> None:
        self._unfinished.pop(match_id, None)
        self._held.pop(match_id, None)
        self._storage.tell("remove", id=match_id)

    def set_aside(self, store: str, key: str, text: str, error: ValueError) -> None:
        reason = reason_for(error)
        self._storage.tell("setAside", store=store, key=key, reason=reason, text=text)
        self._notices.show(
            message(
                "Something saved here is from a newer release. "
                "It has been set aside, and you can download it."
            )
            if reason == "newer"
            else message("Something saved here is damaged. It has been set aside, and you can download it."),
            lambda: button(_("Show"), "saved.open"),
        )

    def _note(self, summary: Summary) -> None:
        self.has_games = True
        if summary.is_over:
            self._unfinished.pop(summary.id, None)
        else:
            self._unfinished[summary.id] = summary

    def _read(self, match_id: str, text: str) -> Match | None:
        try:
            match = read_save(text)
        except ValueError as error:
            self.set_aside("games", match_id, text, error)
            return None
        match.id = match_id
        return match

    def _readable(self, stored: Iterable[tuple[str, object]]) -> list[Summary]:
        summaries = []
        for match_id, fields in stored:
            try:
                summaries.append(read_summary(match_id, fields))
            except ValueError:
                self._mend(match_id)
        return summaries

    def _mend(self, match_id: str) -> None:
        """A summary can be made again from its save."""

        def read(found: dict[str, Copy]) -> None:
            if found and (match := self._read(match_id, found[match_id]["text"])):
                summary = summarize(match, match.started * 1000)
                self._note(summary)
                self._storage.tell("summarize", id=match_id, summary=write_summary(summary))

        self._storage.ask("load", read, id=match_id)
