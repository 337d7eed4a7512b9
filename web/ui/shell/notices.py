"""Short messages over whatever is shown."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from ui.kit import markup as h
from ui.kit.i18n import _, translated
from ui.kit.scene import Scene, part
from ui.kit.widgets import button, round_button
from ui.shell.page import Page

_BRIEF_MILLISECONDS = 4000
_MOST_AT_ONCE = 3


class _Notice(NamedTuple):
    text: str
    extra: Callable[[], h.Node]
    offered: Callable[[], None] | None = None


class Notices:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._numbers = count()
        self._shown: dict[int, _Notice] = {}

    def show(self, text: str, extra: Callable[[], h.Node] = lambda: None, brief: bool = False) -> None:
        """Show a text, and perhaps a button. It stays until it is dismissed, unless it is brief.

        The button is a function, and the text may be a `Message`, so that they follow a change of language.
        """
        number = next(self._numbers)
        self._add(number, _Notice(text, extra))
        if brief:
            self._page.effect("later", wait=_BRIEF_MILLISECONDS, action={"do": "dismiss", "arg": number})

    def offer(self, text: str, label: str, then: Callable[[], None]) -> None:
        """A text with a button. It lapses when a person moves, opens a dialog or leaves the screen."""
        number = next(self._numbers)
        self._add(number, _Notice(text, lambda: button(translated(label), "take_offer", number), then))

    def complain(self, text: str) -> None:
        """Say why this screen is shown. Like an offer, that must not cover what follows."""
        self._add(next(self._numbers), _Notice(text, lambda: None, lambda: None))

    def _add(self, number: int, notice: _Notice) -> None:
        self.withdraw(notice.text)
        self._shown = dict([*self._shown.items(), (number, notice)][-_MOST_AT_ONCE:])

    def take_offer(self, number: int) -> None:
        notice = self._shown.pop(number, None)
        if notice and notice.offered:
            notice.offered()

    def dismiss(self, number: int) -> None:
        self._shown.pop(number, None)

    def withdraw(self, text: str) -> None:
        self._shown = {number: notice for number, notice in self._shown.items() if notice.text != text}

    def withdraw_offers(self) -> None:
        self._shown = {number: notice for number, notice in self._shown.items() if not notice.offered}

    def draw(self) -> Scene:
        shown = (
            (number, translated(notice.text), h.rendered(notice.extra()))
            for number, notice in self._shown.items()
        )
        return Scene(_notices(tuple(shown)))


@part
def _notices(shown: tuple[tuple[int, str, str], ...]) -> h.Node:
    return [
        h.div(".notice.paper", id=f"notice-{number}", role="alert")[
            h.p[text], extra, round_button("close", _("Close"), "dismiss", number)
        ]
        for number, text, extra in shown
    ]
