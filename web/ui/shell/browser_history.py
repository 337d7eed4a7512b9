"""Python's end of js/address.js: keeps the browser's history in step with ours.

The browser moves through its history in its own time, so nothing is written until it has arrived. An entry is
reused where it can be: after a push that follows a move, Chromium's Back button would skip the whole page.
"""

from ui.shell.history import History
from ui.shell.page import Page
from ui.shell.route import Route


def history_in(state: object) -> History | None:
    """The way to an entry, if this page has written the entry's state."""
    match state:
        case {"trail": str(name), "stops": [str(), *_] as stops}:
            return History((Route.from_url(each) if isinstance(each, str) else None for each in stops), name)
    return None


class BrowserHistory:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.framed = False
        """A frame shares its history with the page around it, whose Back button is not ours to take."""
        self._at = 0
        self._bound_for: int | None = None
        self._written: object = None

    def arrived(self, index: int) -> bool:
        """The browser is at that entry. True if it was sent there, and False if the person went."""
        sent = index == self._bound_for
        self._at, self._bound_for, self._written = index, None, None
        return sent

    def follow(self, history: History) -> None:
        if self._bound_for is not None:
            return
        if self.framed:
            self._at = history.at
        nearest = min(history.at, max(self._at, history.known_to_browser - 1))
        if nearest != self._at:
            self._bound_for = nearest
            self._page.effect("travel", by=nearest - self._at)
            return
        self._write(history, push=False)
        while self._at < history.at:
            self._at += 1
            self._write(history, push=True)
        history.known_to_browser = max(history.known_to_browser, self._at + 1)

    def _write(self, history: History, push: bool) -> None:
        routes = [entry.route for entry in history.entries[: self._at + 1]]
        if routes != self._written:
            self._written = routes
            state = {"trail": history.name, "stops": [route and route.to_url() for route in routes]}
            self._page.effect("address", address=history.route_at(self._at).to_url(), state=state, push=push)
