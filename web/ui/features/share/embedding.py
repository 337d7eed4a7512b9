"""A game in another site's frame: its strip of buttons."""

from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _, language
from ui.kit.widgets import action
from ui.services.context import AppContext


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


def on_full_screen(app: AppContext) -> None:
    app.page.effect("full_screen")


def on_new_tab(app: AppContext) -> None:
    assert app.screen is not None
    route = app.screen.route_for_another_tab()
    query = {**route.query, "lang": language()} | ({} if app.pace else {"speed": app.settings.speed})
    app.page.effect("new_tab", address=f"index.html{route._replace(query=query).to_url()}")


def on_refused(app: AppContext) -> None:
    app.notices.show(_("The page that this game is on doesn’t allow that."), brief=True)
