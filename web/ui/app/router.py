"""From an address to its screen.

To outlast a reload, a new kind of screen needs a `query` and a line in `_PARTS`, or a `fragment` that
`_arrive` can read.
"""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TypeVar

from knocksnatch._page import cause_of, message
from ui.app.retracing import Retracer
from ui.features.menu.choices import Choices
from ui.features.menu.screen import MenuScreen
from ui.features.play import mode_of
from ui.features.play.from_url import match_for
from ui.services.context import AppContext
from ui.services.match import Match
from ui.services.storage.requests import UNREADABLE
from ui.services.storage.saved_games import Absence
from ui.shell.route import SETTING_KEYS, Route, not_one_of, view_in
from ui.table.catalogue import GAMES

_Answer = TypeVar("_Answer")
_LINKS = {
    "record": ("ui.features.share.arrival", "open_link"),
    "carry": ("ui.features.share.carrying", "receive"),
    "draft": ("ui.features.editor", "receive"),
}
"""What opens a fragment, by its kind."""
_POSTER = ("ui.features.share.poster", "tell_snippet_page")
_PARTS = {
    "lesson": "ui.features.lesson",
    "daily": "ui.features.daily",
    "rules": "ui.features.rules",
    "editor": "ui.features.editor",
    "puzzles": "ui.features.puzzles",
}
"""By the address's `show`, the module whose `arrive` shows it."""


class Router:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        self.retracer = Retracer(app, self._arrive, self._step)
        self._steps = 0
        self._awaited = ""
        """The id of a game that the address asks for, while storage cannot be read."""
        self._untouched: Match | None = None
        """A game that was opened while storage could not be read, until a person moves."""

    # Addresses

    def _arrive(self) -> None:
        """Show what the address asks for, in place of what is shown."""
        address = self.retracer.address
        self.replace()
        self._step()
        self._apply_settings()
        library, kind = self._app.library, address.kind
        # Where storage is blocked, no game outlasts its page.
        if kind == "id" and library.storage.blocked and not library.games.has_games and address.names_a_start:
            kind = None
        try:
            address.check_settings()
            if kind is None and address.value("show"):
                self._show_part(address)
                return
            fresh = match_for(address) if address.names_a_game and kind is None else None
        except ValueError as error:
            reason = cause_of(error)
            self.retracer.address = address.without(*address.bad_settings())
            self.show_menu(message("This address does not lead to a game. {reason}", reason=reason))
            return
        if kind in _LINKS:
            module, function = _POSTER if address.value("show") == "_poster" else _LINKS[kind]
            getattr(import_module(module), function)(self._app, address.payload)
        elif kind == "id" and not library.games.is_known:
            self._await(address.payload)
        elif kind == "id":
            self._fetch(address.payload, self._open_as_addressed)
        elif fresh is None:
            self.show_menu()
        else:
            self.begin(fresh)

    def _show_part(self, address: Route) -> None:
        """Without a game, it is the one that the menu has chosen. Raises ValueError."""
        part, game = (
            address.value("show"),
            address.value("game") or Choices(self._app.library.menu_fields).game,
        )
        if part not in _PARTS:
            raise not_one_of("show", _PARTS, part)
        if game not in GAMES:
            raise not_one_of("game", GAMES, game)
        import_module(_PARTS[part]).arrive(self._app, game, address)

    def begin(self, fresh: Match) -> None:
        """Or go on with the game that began in the same way."""
        if earlier := self._earlier_than(fresh):
            self.resume(earlier)
        else:
            self.open(fresh)

    def _earlier_than(self, match: Match) -> str | None:
        """The id of the newest other unfinished game that began in the same way."""
        begun = (game.id for game in self._app.library.games.unfinished if game.origin == match.origin)
        return next((match_id for match_id in begun if match.origin and match_id != match.id), None)

    def _open_as_addressed(self, match: Match) -> None:
        if match.game.is_over and view_in(self.retracer.address.fragment):
            from ui.features.review.reopening import reopen  # The menu starts sooner without these.
            from ui.features.review.study import Study

            reopen(self._app, Study.of_own(self._app, match), self.retracer.address.fragment)
        else:
            self.open(match)

    def is_showing(self, match_id: str) -> bool:
        shown = self.retracer.match
        return shown is not None and shown.id == match_id

    def _apply_settings(self) -> None:
        self._app.use_settings(self._app.library.settings._replace(**self.retracer.address.settings()))

    def stop_overriding(self, settings: Iterable[str]) -> None:
        if keys := [SETTING_KEYS[name] for name in settings if name in self.retracer.address.settings()]:
            self.retracer.address = self.retracer.address.without(*keys)

    # Screens

    def show_menu(self, complaint: str = "") -> None:
        if self._app.screen:
            self._app.library.games.refresh()
        self._step()
        menu = MenuScreen(self._app)
        self._app.show(menu)
        if complaint:
            menu.complain(complaint)

    def back(self) -> None:
        self.retracer.back()

    def replace(self) -> None:
        self.retracer.replace()

    def people(self) -> list[str]:
        """The names of those who play at this device."""
        return Choices(self._app.library.menu_fields).people

    def open(self, match: Match) -> None:
        self._step()
        games = self._app.library.games
        self._untouched = None if games.is_known or games.is_held(match.id) else match
        self._app.show(mode_of(match.origin).screen(self._app, match))

    def resume(self, match_id: str, then: Callable[[Match], None] = lambda _match: None) -> None:
        def show(match: Match) -> None:
            self.open(match)
            then(match)

        self._fetch(match_id, show)

    def _fetch(self, match_id: str, show: Callable[[Match], None]) -> None:
        def fail(absence: Absence) -> None:
            if absence != "out of reach":
                self.show_menu(
                    message("That game is not saved on this device.") if absence == "missing" else ""
                )
            elif self.retracer.arriving:
                self._await(match_id)
            else:
                self._app.notices.show(UNREADABLE)

        self._step()
        self._app.library.games.fetch(match_id, self.if_still_wanted(show), self.if_still_wanted(fail))

    def if_still_wanted(self, then: Callable[[_Answer], None]) -> Callable[[_Answer], None]:
        """Storage may take seconds to answer, and by then the person may have gone elsewhere."""
        asked_at = self._steps
        return lambda answer: then(answer) if self._steps == asked_at else None

    def _step(self) -> None:
        self._steps += 1
        self._awaited = ""

    def _await(self, match_id: str) -> None:
        """The address stays, so that a reload still leads to the game."""
        self._step()
        self._awaited = match_id
        self.retracer.stand_in(MenuScreen(self._app))
        self._app.notices.offer(UNREADABLE, message("Try again"), self._arrive)

    def person_moved(self) -> None:
        self._untouched = None
        self._app.notices.withdraw_offers()

    def storage_is_back(self, menu_was_blank: bool) -> None:
        self._apply_settings()
        if menu_was_blank and isinstance(self._app.screen, MenuScreen):
            self._app.screen.refill()
        shown = self.retracer.match
        if self._awaited and not self._app.dialog:
            self._arrive()
        elif not (shown and (earlier := self._earlier_than(shown))):
            return
        elif shown is self._untouched and self._app.dialog is None:
            stale = shown.id
            self.resume(earlier, lambda _match: self._app.library.games.delete(stale))
        else:
            self._app.notices.offer(
                message("Your saved games can be read again. You had begun this game before."),
                message("Go back to it"),
                lambda: self.resume(earlier),
            )
