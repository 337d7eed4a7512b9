"""Python's end of js/storage.js: requests go out as effects, and answers come back as actions."""

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any

from knocksnatch._message import message

if TYPE_CHECKING:
    from ui.app import App


class Storage:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._tickets = count()
        self._waiting: dict[int, Callable[[Any], None]] = {}
        self._warned = False

    def tell(self, request: str, **details: Any) -> None:
        self._app.page.effect("storage", request=request, details=details)

    def ask(self, request: str, then: Callable[[Any], None], **details: Any) -> None:
        ticket = next(self._tickets)
        self._waiting[ticket] = then
        self._app.page.effect("storage", request=request, details=details, ticket=ticket)

    def answer(self, ticket: int, result: Any) -> None:
        self._waiting.pop(ticket)(result)

    def warn(self, full: bool) -> None:
        """Play goes on without storage, and that is said once."""
        if self._warned:
            return
        self._warned = True
        self._app.notices.show(
            message("This device’s storage is full. You can play on, but the game will not be kept.")
            if full
            else message("This browser blocks storage here. You can play on, but the game will not be kept.")
        )
