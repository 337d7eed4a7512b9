"""Short messages over whatever is shown."""

from collections.abc import Callable
from itertools import count

from ui import markup as h
from ui.i18n import _, translated
from ui.page import Page
from ui.scene import Scene, part
from ui.widgets import round_button

_BRIEF_MILLISECONDS = 4000
_MOST_AT_ONCE = 3


class Notices:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._numbers = count()
        self._shown: dict[int, tuple[str, Callable[[], h.Node]]] = {}

    def show(self, text: str, extra: Callable[[], h.Node] = lambda: None, brief: bool = False) -> None:
        """Show a text, and perhaps a button. It stays until it is dismissed, unless it is brief.

        The button is a function, and the text may be a `Message`, so that they follow a change of language.
        """
        number = next(self._numbers)
        others = [(key, notice) for key, notice in self._shown.items() if notice[0] != text]
        self._shown = dict([*others, (number, (text, extra))][-_MOST_AT_ONCE:])
        if brief:
            self._page.effect("later", wait=_BRIEF_MILLISECONDS, action={"do": "dismiss", "arg": number})

    def dismiss(self, number: int) -> None:
        self._shown.pop(number, None)

    def withdraw(self, text: str) -> None:
        self._shown = {number: notice for number, notice in self._shown.items() if notice[0] != text}

    def draw(self) -> Scene:
        shown = (
            (number, translated(text), h.rendered(extra())) for number, (text, extra) in self._shown.items()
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
