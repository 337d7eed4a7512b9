"""The saved games: keeping them, fetching them, and setting aside what cannot be read."""

from collections.abc import Callable, Iterable
from time import time
from typing import TYPE_CHECKING, Any, NamedTuple

from knocksnatch._message import message
from ui.i18n import _
from ui.library.saves import read_save, write_save
from ui.library.storage import Storage
from ui.library.stored import NewerFormat
from ui.library.summaries import Summary, newest_first, read_summary, summarize, write_summary
from ui.match import Match, new_id
from ui.widgets import button

if TYPE_CHECKING:
    from ui.app import App


class _Held(NamedTuple):
    """A game that this tab has open."""

    text: str
    """As last read or written."""
    base: Any
    """The revision that was read. A save is refused if another tab has written since."""
    writer: str
    """Marks the revisions written from that one."""


class Shelf:
    def __init__(self, app: "App", storage: Storage) -> None:
        self._app, self._storage = app, storage
        self._unfinished: dict[str, Summary] = {}
        self._held: dict[str, _Held] = {}
        self.has_games = False

    @property
    def unfinished(self) -> list[Summary]:
        return newest_first(self._unfinished.values())

    @property
    def has_unfinished(self) -> bool:
        return bool(self._unfinished)

    def take_stock(self, stock: dict[str, Any]) -> None:
        self.has_games = stock.get("any", False)
        summaries = self._readable(stock.get("unfinished", ()))
        self._unfinished = {summary.id: summary for summary in summaries}

    def refresh(self, then: Callable[[], None] = lambda: None) -> None:
        """Other tabs may have begun or ended games."""

        def restock(stock: dict[str, Any]) -> None:
            self.take_stock(stock)
            then()

        self._storage.ask("stock", restock)

    def summaries(self, then: Callable[[list[Summary]], None], origin: str | None = None) -> None:
        self._storage.ask("summaries", lambda found: then(newest_first(self._readable(found))), origin=origin)

    def keep(self, match: Match) -> None:
        text = write_save(match)
        held = self._held.get(match.id) or _Held("", None, new_id())
        if text == held.text:
            return
        self._held[match.id] = held._replace(text=text)
        summary = summarize(match, round(time() * 1000))
        self._note(summary)
        self._storage.tell(
            "save", id=match.id, text=text, summary=write_summary(summary), base=held.base, writer=held.writer
        )

    def fetch(self, match_id: str, then: Callable[[Match], None], otherwise: Callable[[bool], None]) -> None:
        """`otherwise` learns whether there was a save, which has then been set aside."""
        held = self._held.get(match_id)

        def read(found: dict[str, Any] | None) -> None:
            if self._held.get(match_id) != held:  # This tab has saved it since, so the answer is old.
                self.fetch(match_id, then, otherwise)
            elif found and (match := self._read(match_id, found["text"])):
                self._held[match_id] = _Held(write_save(match), found["revision"], new_id())
                then(match)
            else:
                self._unfinished.pop(match_id, None)
                otherwise(found is not None)

        self._storage.ask("load", read, id=match_id)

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

    def set_aside(self, store: str, key: str, error: ValueError) -> None:
        newer = isinstance(error, NewerFormat)
        self._storage.tell("setAside", store=store, key=key, reason="newer" if newer else "damaged")
        self._app.notices.show(
            message(
                "Something saved here is from a newer release. "
                "It has been set aside, and you can download it."
            )
            if newer
            else message("Something saved here is damaged. It has been set aside, and you can download it."),
            lambda: button(_("Show"), "saved.open"),
        )

    def _note(self, summary: Summary) -> None:
        self.has_games = True
        if summary.is_over:
            self._unfinished.pop(summary.id, None)
        else:
            self._unfinished[summary.id] = summary

    def _read(self, match_id: str, text: object) -> Match | None:
        try:
            match = read_save(text)
        except ValueError as error:
            self.set_aside("games", match_id, error)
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

        def read(found: dict[str, Any] | None) -> None:
            if found and (match := self._read(match_id, found["text"])):
                summary = summarize(match, match.started * 1000)
                self._note(summary)
                self._storage.tell("summarize", id=match_id, summary=write_summary(summary))

        self._storage.ask("load", read, id=match_id)
