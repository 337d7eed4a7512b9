"""A game in another site's frame: its strip of buttons, and carrying the game into a tab of its own."""

from typing import TYPE_CHECKING

import htpy as h

from ui.art import icon
from ui.i18n import _, language
from ui.widgets import action

if TYPE_CHECKING:
    from ui.app import App


def poster_label() -> str:
    return _("Play")


def frame_bar() -> h.Node:
    return [
        h.button(".full-screen", action("embedding.full_screen"), type="button")[
            icon("expand"), h.span(".enter")[_("Full screen")], h.span(".leave")[_("Leave full screen")]
        ],
        h.button(".new-tab", action("embedding.new_tab"), type="button")[
            icon("external"), _("Open in a new tab")
        ],
    ]


def on_full_screen(app: "App") -> None:
    app.page.effect("full_screen")


def on_new_tab(app: "App") -> None:
    app.page.effect("new_tab", address=f"index.html?lang={language()}")


def on_refused(app: "App") -> None:
    app.notices.show(_("The page around this game does not allow that."), brief=True)
