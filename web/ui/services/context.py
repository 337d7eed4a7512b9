"""What every screen and dialog is given: the shell, the router and the device's storage."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

from ui.services.match import Match, clean_name
from ui.services.storage.library import Library
from ui.shell.route import Route, game_route
from ui.shell.router import Router
from ui.shell.shell import Shell

_Helper = TypeVar("_Helper")


class AppContext(Shell, ABC):
    def __init__(self) -> None:
        super().__init__()
        self.router = Router(self, self.open_route)
        self.library = Library(self)
        self.library.caught_up = self._storage_is_back
        self.untouched_game = ""
        """The id of a game that was begun while storage could not be read, until a person moves."""
        self._helpers: dict[object, Any] = {}

    @abstractmethod
    def open_route(self, route: Route) -> None: ...

    @abstractmethod
    def mode_of(self, origin: str) -> Any:
        """A `table.mode.Mode`."""

    def one(self, kind: Callable[["AppContext"], _Helper]) -> _Helper:
        """The visit's only one of a kind, which outlasts the screens. It is made when first wanted."""
        if kind not in self._helpers:
            self._helpers[kind] = kind(self)
        helper: _Helper = self._helpers[kind]
        return helper

    def play(self, match: Match, via: Route | None = None) -> None:
        """Save a game and open it. `via` is the route that is being opened, if that has led to it."""
        if not (self.library.games.is_known or self.library.games.is_held(match.id)):
            self.untouched_game = match.id
        self.save(match)
        self.library.games.handed_over = match
        self.resume(match.id, via)

    def resume(self, match_id: str, via: Route | None = None) -> None:
        if via is None:
            self.router.go(game_route(match_id))
        else:
            # Without storage, a link is all that a reload has to go by.
            is_needed = via.kind in ("record", "carry") and self.library.storage.blocked
            self.router.redirect(game_route(match_id)._replace(query=via.query), keep_url=is_needed)

    def play_or_resume(self, fresh: Match, via: Route | None = None) -> None:
        """An unfinished game that began in the same way goes on instead."""
        if earlier := self.library.games.begun_like(fresh):
            self.resume(earlier, via)
        else:
            self.play(fresh, via)

    def people(self) -> list[str]:
        """The names of those who play at this device."""
        fields = {"seats": "3", "kind-0": "human", **self.library.menu_fields}
        seats = range(int(fields["seats"]) if fields["seats"] in list("23456") else 3)
        return [clean_name(fields.get(f"name-{n}", "")) for n in seats if fields.get(f"kind-{n}") == "human"]

    def save(self, match: Match) -> None:
        """Called when a match is shown, and after each change to it."""
        self.library.games.keep(match)
        self.library.leave_hint()

    def change_settings(self, **changes: Any) -> None:
        self.library.keep_settings(**changes)
        self.router.stop_overriding(changes)
        self.use_settings(self.settings._replace(**changes))
        self.library.leave_hint()

    def apply_settings(self) -> None:
        """The URL overrides those that are stored."""
        self.use_settings(self.library.settings._replace(**self.router.route.settings()))

    def _storage_is_back(self) -> None:
        self.apply_settings()
        if self.screen:
            self.screen.storage_is_back()
