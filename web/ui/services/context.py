"""What every screen and dialog is given: the shell, the device's library, and the way to other screens."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar

from ui.services.match import Match
from ui.services.storage.library import Library
from ui.shell.shell import Shell

_Answer = TypeVar("_Answer")
_Helper = TypeVar("_Helper")


class Navigation(Protocol):
    """`ui.app.router` does this. It knows every screen, so they cannot import it."""

    def show_menu(self, complaint: str = "") -> None: ...
    def open(self, match: Match) -> None: ...
    def begin(self, fresh: Match) -> None: ...

    def resume(self, match_id: str, then: Callable[[Match], None] = ...) -> None: ...
    def back(self) -> None: ...
    def replace(self) -> None: ...
    def is_showing(self, match_id: str) -> bool: ...
    def if_still_wanted(self, then: Callable[[_Answer], None]) -> Callable[[_Answer], None]: ...
    def stop_overriding(self, settings: Iterable[str]) -> None: ...
    def person_moved(self) -> None: ...
    def people(self) -> list[str]: ...


class AppContext(Shell):
    router: Navigation

    def __init__(self) -> None:
        super().__init__()
        self.library = Library(self)
        self._helpers: dict[object, Any] = {}

    def one(self, kind: Callable[["AppContext"], _Helper]) -> _Helper:
        """The visit's only one of a kind, which outlasts the screens. It is made when first wanted."""
        if kind not in self._helpers:
            self._helpers[kind] = kind(self)
        helper: _Helper = self._helpers[kind]
        return helper

    def save(self, match: Match) -> None:
        """Called when a match is shown, and after each change to it."""
        self.library.games.keep(match)
        self.library.leave_hint()

    def change_settings(self, **changes: Any) -> None:
        self.library.keep_settings(**changes)
        self.router.stop_overriding(changes)
        self.use_settings(self.settings._replace(**changes))
        self.library.leave_hint()
