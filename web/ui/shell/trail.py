"""The screens and dialogs that a person has come through. Each is one entry of the browser's history."""

from collections.abc import Iterable, Sequence
from os import urandom
from typing import Any

from ui.shell.route import Route
from ui.shell.screen import Dialog, Screen


class Stop:
    """A screen, which its address can bring back once it is forgotten, or a dialog, which has no address."""

    def __init__(
        self, address: Route | None, screen: Screen[Any] | None = None, dialog: Dialog[Any] | None = None
    ) -> None:
        self.address, self.screen, self.dialog = address, screen, dialog


class Trail:
    def __init__(self, addresses: Iterable[Route | None], name: str = "") -> None:
        self.name = name or urandom(6).hex()
        """Tells its entries from those of other visits in the same tab."""
        self.stops = [Stop(address) for address in addresses]
        self.at = len(self.stops) - 1
        self.entered = len(self.stops)
        """How many of the stops the browser has an entry for."""

    def screen_under(self, index: int) -> int:
        while self.stops[index].address is None:
            index -= 1
        return index

    def address_at(self, index: int) -> Route:
        return self.stops[index].address or self.address_at(index - 1)

    @property
    def base(self) -> int:
        """Where the present screen is. Any stops from there to `at` are its dialogs."""
        return self.screen_under(self.at)

    @property
    def here(self) -> Stop:
        return self.stops[self.base]

    @property
    def dialogs(self) -> list[Dialog[Any]]:
        return [stop.dialog for stop in self.stops[self.base : self.at + 1] if stop.dialog]

    def put(self, index: int, stop: Stop) -> None:
        """Go a new way from there."""
        self.stops[index:] = [stop]
        self.at, self.entered = index, min(self.entered, index)

    def follow(self, dialogs: Sequence[Dialog[Any]]) -> None:
        """These are now open over the present screen."""
        base = self.base
        for index, dialog in enumerate(dialogs, base + 1):
            if index > self.at or self.stops[index].dialog is not dialog:
                self.put(index, Stop(None, dialog=dialog))
        if self.at > base + len(dialogs):
            self.at = base + len(dialogs)
            self.forget_dialogs_after(self.at)

    def learn(self, addresses: Sequence[Route | None]) -> None:
        """The browser is at an entry with these stops behind it. A reload forgets those that lie ahead."""
        self.stops += map(Stop, addresses[len(self.stops) :])
        self.entered = max(self.entered, len(addresses))

    def nearest(self, index: int) -> int:
        """That stop, or else the next in the same direction that is not a forgotten dialog."""
        onward = range(index, len(self.stops)) if index > self.at else ()
        candidates: list[int] = [*onward, *range(index, -1, -1)]
        return next(each for each in candidates if self.stops[each].address or self.stops[each].dialog)

    def forget(self, index: int) -> None:
        """A screen, and so its dialogs, which may refer to it."""
        self.stops[index].screen = None
        self.forget_dialogs_after(index)

    def forget_dialogs_after(self, index: int) -> None:
        for stop in self.stops[index + 1 :]:
            if stop.address:
                return
            stop.dialog = None
