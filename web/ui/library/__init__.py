"""The games and settings that this device keeps, and the addresses that lead to them."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from knocksnatch._message import cause_of, message
from ui.i18n import _
from ui.library import preferences
from ui.library.address import GAME_KEYS, SETTING_KEYS, Address
from ui.library.shelf import Shelf
from ui.library.storage import Storage
from ui.match import LESSON, Match
from ui.settings import Settings

if TYPE_CHECKING:
    from ui.app import App

_Preference = TypeVar("_Preference")
_LINKS = {"record": ("ui.sharing", "open_link"), "carry": ("ui.embedding", "receive")}
"""What opens a fragment, by its first key."""


class Library:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.storage = Storage(app)
        self.shelf = Shelf(app, self.storage)
        self.settings = Settings()
        """As stored. The address may override them."""
        self.menu_fields: Mapping[str, str] = {}
        self._address = Address({})
        self._shown_id: str | None = None
        self._arriving = False
        """What is shown next answers an address, so it adds nothing to the browser's history."""
        self._blocked = False

    def start(self, address: str, stored: dict[str, Any] | None = None, typed: Any = None) -> None:
        """`stored` is what storage held, and `typed` what was entered in the menu while Python loaded."""
        stored = stored or {}
        self._blocked = stored.get("blocked", False)
        self._address = Address.read(address)
        self._apply_settings()
        self.settings = self._preference(stored, "settings", preferences.read_settings) or Settings()
        self._apply_settings()
        self.menu_fields = typed or self._preference(stored, "menu", preferences.read_menu) or {}
        self.shelf.take_stock(stored)
        self.go(address)

    def _preference(
        self, stored: dict[str, Any], key: str, read: Callable[[object], _Preference]
    ) -> _Preference | None:
        try:
            return None if stored.get(key) is None else read(stored[key])
        except ValueError as error:
            self.shelf.set_aside("preferences", key, error)
            return None

    # Addresses

    def go(self, text: str) -> None:
        """Show what an address asks for."""
        self._address = address = Address.read(text)
        self._arriving, self._shown_id = True, None
        self._apply_settings()
        key, _equals, value = address.fragment.partition("=")
        try:
            address.check_settings()
            if address.fragment and key not in ("id", *_LINKS):
                raise ValueError(_("The part after the # is not a game or a link to one."))
            # Where storage is blocked, no game outlasts its page.
            resumes = key == "id" and not (
                self._blocked and not self.shelf.has_games and address.names_a_game
            )
            fresh = (
                address.new_match() if address.names_a_game and not resumes and key not in _LINKS else None
            )
        except ValueError as error:
            reason = cause_of(error)
            self._address = address.without(*address.bad_settings())
            self.show_menu(message("This address does not lead to a game. {reason}", reason=reason))
            return
        if key in _LINKS:
            module, function = _LINKS[key]
            getattr(import_module(module), function)(self._app, address.fragment)
        elif resumes:
            self.resume(value)
        elif fresh is None:
            self.show_menu()
        elif begun := [game for game in self.shelf.unfinished if game.origin == fresh.origin]:
            self.resume(begun[0].id)
        else:
            self.open(fresh)

    def _move_to(self, match_id: str | None) -> None:
        """Back leads from a game to the menu, and from the menu to the game."""
        own_query = self._arriving and match_id is not None
        pushes = not self._arriving and (match_id is None) != (self._shown_id is None)
        address = self._address if own_query else self._address.without(*GAME_KEYS)
        self._address = address._replace(fragment=f"id={match_id}" if match_id else "")
        self._arriving, self._shown_id = False, match_id
        self._app.page.effect("address", address=self._address.written(), push=pushes)

    # Screens

    def show_menu(self, complaint: str = "") -> None:
        from ui.menu.screen import MenuScreen

        if self._app.screen:
            self.shelf.refresh()
        menu = MenuScreen(self._app)
        self._app.show(menu)
        self._move_to(None)
        if complaint:
            menu.complain(complaint)

    def open(self, match: Match) -> None:
        if match.origin.startswith(LESSON):
            self._app.show(import_module("ui.lessons").screen_for(self._app, match))
        else:
            from ui.play.screen import PlayScreen

            self._app.show(PlayScreen(self._app, match))

    def resume(self, match_id: str) -> None:
        def fail(set_aside: bool) -> None:
            self.show_menu("" if set_aside else message("That game is not saved on this device."))

        self.shelf.fetch(match_id, self.open, fail)

    def catch_up(self, match_id: str, writer: str) -> None:
        """A save was refused, since another tab had changed the game."""
        if self.shelf.give_up(match_id, writer) and match_id == self._shown_id:
            self._app.tasks.stop_all()
            self._app.notices.show(message("This game went on in another tab. This tab has caught up."))
            self.resume(match_id)

    # Keeping

    def save(self, match: Match) -> None:
        """Called when a match is shown, and after each change to it."""
        self.shelf.keep(match)
        if match.id != self._shown_id:
            self._move_to(match.id)
        self.leave_hint()

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        self.storage.tell("prefer", key="settings", text=preferences.write_settings(self.settings))
        if overridden := [SETTING_KEYS[name] for name in changes if name in self._address.settings()]:
            self._address = self._address.without(*overridden)
            self._app.page.effect("address", address=self._address.written(), push=False)
        self._app.use_settings(self._app.settings._replace(**changes))
        self.leave_hint()

    def remember_menu(self, fields: Mapping[str, str]) -> None:
        self.menu_fields = fields
        self.storage.tell("prefer", key="menu", text=preferences.write_menu(fields))

    def _apply_settings(self) -> None:
        self._app.use_settings(self.settings._replace(**self._address.settings()))

    @property
    def lead(self) -> str:
        """What the menu offers first."""
        return "continue" if self.shelf.has_unfinished else "" if self.shelf.has_games else "welcome"

    def leave_hint(self) -> None:
        """For the next visit's first screen, which shows before Python is up."""
        self._app.page.keep("hint", language=self.settings.language, lead=self.lead)


def on_answer(app: "App", ticket: int, result: Any = None) -> None:
    app.library.storage.answer(ticket, result)


def on_failed(app: "App", full: bool) -> None:
    app.library.storage.warn(full)


def on_refused(app: "App", id: str, writer: str) -> None:
    app.library.catch_up(id, writer)


def on_go(app: "App", address: str) -> None:
    app.library.go(address)
