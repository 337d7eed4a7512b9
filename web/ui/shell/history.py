"""Python's end of js/address.js: keeps the browser's history in step with a trail.

The browser moves through its history in its own time, so nothing is written until it has arrived. An entry is
reused where it can be: after a push that follows a move, Chromium's Back button would skip the whole page.
"""

from ui.shell.page import Page
from ui.shell.route import Route
from ui.shell.trail import Trail


def trail_in(state: object) -> Trail | None:
    """The way to an entry, if this page has written the entry's state."""
    match state:
        case {"trail": str(name), "stops": [str(), *_] as stops}:
            return Trail((Route.read(each) if isinstance(each, str) else None for each in stops), name)
    return None


class History:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.framed = False
        """A frame shares its history with the page around it, whose Back button is not ours to take."""
        self._at = 0
        self._bound_for: int | None = None
        self._written: object = None

    def arrived(self, index: int) -> bool:
        """The browser is at that stop's entry. True if it was sent there, and False if the person went."""
        sent = index == self._bound_for
        self._at, self._bound_for, self._written = index, None, None
        return sent

    def follow(self, trail: Trail) -> None:
        if self._bound_for is not None:
            return
        if self.framed:
            self._at = trail.at
        nearest = min(trail.at, max(self._at, trail.entered - 1))
        if nearest != self._at:
            self._bound_for = nearest
            self._page.effect("travel", by=nearest - self._at)
            return
        self._write(trail, push=False)
        while self._at < trail.at:
            self._at += 1
            self._write(trail, push=True)
        trail.entered = max(trail.entered, self._at + 1)

    def _write(self, trail: Trail, push: bool) -> None:
        addresses = [stop.address for stop in trail.stops[: self._at + 1]]
        if addresses != self._written:
            self._written = addresses
            state = {"trail": trail.name, "stops": [address and address.written() for address in addresses]}
            self._page.effect("address", address=trail.address_at(self._at).written(), state=state, push=push)
