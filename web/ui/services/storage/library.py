"""The games and settings that this device keeps."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ui.services.storage import preferences
from ui.services.storage.requests import UNREADABLE, Copy, Storage
from ui.services.storage.saved_games import SavedGames
from ui.shell.settings import Settings
from ui.shell.shell import Shell
from ui.shell.tasks import Task

_Preference = TypeVar("_Preference")
_TakesNotes = Callable[[dict[str, str]], None]
_ASK_AGAIN_AFTER = 1500


class Library:
    def __init__(self, app: Shell) -> None:
        self._app = app
        self.storage = Storage(app.page, app.notices)
        self.games = SavedGames(self.storage, app.notices)
        self.settings = Settings()
        """As stored. The address may override them."""
        self.menu_fields: Mapping[str, str] = {}
        self.deal_number = ""
        """As typed in the menu. It is for one game, so it is not stored."""
        self._early_settings: dict[str, Any] = {}
        """Chosen before storage could be read. Storing them then would overwrite the others unseen."""
        self._noted: dict[str, str] = {}
        """Where storage is blocked, notes still last as long as the page."""
        self.caught_up: Callable[[], None] = lambda: None
        """Called when storage can be read at last."""

    def start(self, stored: dict[str, Any], typed: Mapping[str, str] | None = None) -> None:
        """`stored` is what storage held, and `typed` what was entered in the menu while Python loaded."""
        self.storage.blocked = stored.get("failure") == "blocked"
        if stored.get("failure") == "lost":
            self.wait_for_storage()
        else:
            self._take_stock(stored)
        self.menu_fields, self.deal_number = typed or self.menu_fields, (typed or {}).get("seed", "")

    def wait_for_storage(self) -> None:
        self.games.is_known = False
        self._app.notices.show(UNREADABLE)
        self._ask_again()

    def _take_stock(self, stored: dict[str, Any]) -> None:
        self.games.is_known = True
        self.settings = self._preference(stored, "settings", preferences.read_settings) or Settings()
        self.menu_fields = self._preference(stored, "menu", preferences.read_menu) or self.menu_fields
        self.games.load_index(stored)
        if self.games.has_games:
            self.storage.ask("lookalikes", self._tidy, lambda _nothing: None)

    def _ask_again(self) -> None:
        def ask() -> Task:
            yield None
            self.storage.ask("stock", self._take_late_stock, lambda _unsaved: self._ask_again())

        self._app.tasks.start("stock", ask(), _ASK_AGAIN_AFTER, lasting=True)

    def _take_late_stock(self, stored: dict[str, Any]) -> None:
        filled_in = self.menu_fields
        self._take_stock(stored)
        if self._early_settings:
            self.keep_settings(**self._early_settings)
        if filled_in and self.menu_fields is filled_in:
            self.remember_menu(filled_in)
        self.caught_up()

    def _preference(
        self, stored: dict[str, Any], key: str, read: Callable[[object], _Preference]
    ) -> _Preference | None:
        try:
            return None if stored.get(key) is None else read(stored[key])
        except ValueError as error:
            self.games.set_aside("preferences", key, stored[key], error)
            return None

    def _tidy(self, lookalikes: dict[str, Copy]) -> None:
        """Of games with the same record and players, one stays."""

        def work() -> Task:
            from ui.services.storage.merge import without_doubles

            for batch in without_doubles(lookalikes):
                if gone := batch and [game for game in batch["games"] if not self.games.is_held(game["id"])]:
                    self.storage.ask("merge", lambda _worked: self.games.refresh(), games=gone, aside=[])
                yield None

        if lookalikes:
            self._app.tasks.start("tidy", work(), lasting=True)

    def keep_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        if self.games.is_known:
            self.storage.tell("prefer", key="settings", text=preferences.write_settings(self.settings))
        else:
            self._early_settings |= changes

    def remember_menu(self, fields: Mapping[str, str]) -> None:
        self.menu_fields = fields
        if self.games.is_known:
            self.storage.tell("prefer", key="menu", text=preferences.write_menu(fields))

    def note(self, key: str, text: str) -> None:
        """Keeps a text that is neither a game nor a setting."""
        self._noted[key] = text
        self.storage.tell("prefer", key=key, text=text)

    def notes(self, prefix: str, then: _TakesNotes, otherwise: _TakesNotes | None = None) -> None:
        """Those whose key begins with `prefix`."""

        def answer(stored: dict[str, str]) -> None:
            unkept = self._noted if self.storage.blocked else {}
            then(stored | {key: text for key, text in unkept.items() if key.startswith(prefix)})

        def answer_without(unsaved: dict[str, str]) -> None:
            self._app.notices.show(UNREADABLE)
            if otherwise:
                otherwise(unsaved)

        self.storage.ask("notes", answer, answer_without, prefix=prefix)

    @property
    def lead(self) -> str:
        """What the menu offers first."""
        games = self.games
        return (
            "continue" if games.has_unfinished else "" if games.has_games or not games.is_known else "welcome"
        )

    def leave_hint(self) -> None:
        """For the next visit's first screen, which shows before Python is up."""
        if self.games.is_known:
            settings = self.settings
            self._app.page.keep("hint", language=settings.language, lead=self.lead, large=settings.large_text)
