"""Back and Forward. Whatever is shown or opened joins the trail by itself, and can be returned to."""

from collections.abc import Callable
from typing import Any

from ui.features.menu.screen import MenuScreen
from ui.services.context import AppContext
from ui.services.match import Match
from ui.shell.history import History, trail_in
from ui.shell.route import GAME_KEYS, PART_KEYS, SETTING_KEYS, Route
from ui.shell.screen import Screen
from ui.shell.trail import Stop, Trail


def _match_on(screen: Screen[Any] | None) -> Match | None:
    """The game that is being played there, up to its last score sheet."""
    return getattr(screen, "match", None) if screen and screen.state in ("playing", "over") else None


class Retracer:
    def __init__(self, app: AppContext, show: Callable[[], None], moved_on: Callable[[], None]) -> None:
        """`show` brings up what the present address asks for. `moved_on` hears of other changes of screen."""
        self._app, self._show, self._moved_on = app, show, moved_on
        self.history = History(app.page)
        self._trail = Trail([Route({})])
        self._seen: Screen[Any] | None = None
        """The screen when the trail was last brought up to date."""
        self._moves_seen = 0

    @property
    def address(self) -> Route:
        return self._trail.address_at(self._trail.at)

    @address.setter
    def address(self, address: Route) -> None:
        self._trail.here.address = address

    @property
    def arriving(self) -> bool:
        """What is shown next answers an address, so it adds nothing to the trail."""
        return self._trail.here.screen is None

    @property
    def match(self) -> Match | None:
        return None if self.arriving else _match_on(self._app.screen)

    def go(self, text: str, state: object) -> None:
        """The browser is at another entry of its history."""
        address, way = Route.read(text), trail_in(state)
        if way and way.name == self._trail.name and not self.history.framed:
            self._trail.learn([stop.address for stop in way.stops])
            if not self.history.arrived(way.at):
                self._return_to(way.at)
        elif self._app.screen and address.has_foreign_fragment and address.query == self.address.query:
            self.start_trail_here()
        else:
            self._app.close()
            self._trail = way or Trail([address])
            self.history.arrived(self._trail.at)
            self._trail.at = self._trail.base
            self.address = address
            self._show()

    def start_trail_here(self) -> None:
        """It is no longer known what lies behind the browser's present entry."""
        here, self._trail = self._trail.here, Trail([self.address])
        self._trail.here.screen = here.screen
        self.history.arrived(0)

    def back(self) -> None:
        """For a screen's own Back button. From the first screen it leads to the menu, not off the site."""
        if self._trail.base:
            self._return_to(self._trail.base - 1)
        else:
            self.replace()
            self._app.router.show_menu()

    def replace(self) -> None:
        """The next screen takes the present one's place in the trail."""
        self._trail.forget(self._trail.base)

    def stand_in(self, screen: Screen[Any]) -> None:
        """Show a screen while the address stays as it is."""
        self._app.show(screen)
        self._seen = self._trail.here.screen = screen

    def _return_to(self, index: int) -> None:
        app, trail = self._app, self._trail
        index = trail.nearest(index)
        if trail.screen_under(index) == trail.base:
            trail.at = index
            app.stack(trail.dialogs)
            return
        self._leave()
        overridden = self.address.query
        trail.at = index
        self.address = self.address.without(*(key for key in SETTING_KEYS.values() if key not in overridden))
        screen = trail.here.screen
        if screen is None:
            app.close()
            self._show()
            return
        self._moved_on()
        if isinstance(screen, MenuScreen):
            app.library.games.refresh()
            if screen.choices.to_remember() != app.library.menu_fields:
                screen.refill()
        app.show(screen)
        app.stack(trail.dialogs)
        self._seen, self._moves_seen = screen, screen.moves

    def _leave(self) -> None:
        """An unfinished game may go on elsewhere, so it will be read afresh."""
        if (screen := self._trail.here.screen) and screen.state == "playing":
            self.replace()

    def keep_up(self, touched: bool) -> None:
        """After each action: the trail follows what is shown, and the browser follows the trail."""
        screen, trail = self._app.screen, self._trail
        if screen is None:
            return
        if screen is not self._seen:
            self._add(screen)
        elif touched or screen.moves != self._moves_seen:
            # Forward must not bring back a question that is out of date.
            trail.forget_dialogs_after(trail.at)
        self._seen, self._moves_seen = screen, screen.moves
        if screen is trail.here.screen and (fragment := screen.fragment):
            self.address = self.address._replace(fragment=fragment)
        trail.follow(self._app.dialogs)
        self.history.follow(trail)

    def _add(self, screen: Screen[Any]) -> None:
        trail, match, is_menu = self._trail, _match_on(screen), isinstance(screen, MenuScreen)
        stop, before = Stop(self._address_of(match, screen), screen), trail.here.screen
        if before is None:
            trail.stops[trail.base] = stop
        elif (match and _match_on(before)) or (is_menu and isinstance(before, MenuScreen)):
            trail.put(trail.base, stop)
        else:
            self._leave()
            if match and isinstance(before, MenuScreen):  # What was typed for this game is not for the next.
                self.replace()
            # A game and the menu leave a dialog for good. Other screens lead back to it.
            trail.put((trail.base if match or is_menu else trail.at) + 1, stop)
            if is_menu:  # Games can be deleted here, and a kept score sheet would save its own again.
                for index in range(trail.at):
                    trail.forget(index)
        if not (match or is_menu):
            self._moved_on()

    def _address_of(self, match: Match | None, screen: Screen[Any]) -> Route:
        """Of the screen that has just been shown."""
        address, before = self.address, _match_on(self._trail.here.screen)
        if match and before and match.id == before.id:
            return address
        if not (match and self.arriving):
            address = address.without(*GAME_KEYS, *PART_KEYS)
        elif address.kind in ("record", "carry") and self._app.library.storage.blocked:
            return address  # Without storage, a link is all that a reload has to go by.
        return Route(address.query | screen.query, f"id={match.id}" if match else "")
