"""How each person's play develops. The reviews behind it are made while the menu is left alone."""

from ui.features.menu.screen import MenuScreen
from ui.services.context import Visit
from ui.shell.tasks import IDLE


def on_idle(app: Visit) -> None:
    if not (isinstance(app.screen, MenuScreen) and app.library.shelf.has_games) or app.dialog:
        return
    from ui.services.analysis.reviews import Appraiser  # A first visit has no use for it.

    appraiser = app.one(Appraiser)
    menu = app.screen

    def start() -> None:
        if app.screen is menu and not app.dialog:
            app.tasks.start(IDLE, appraiser.work())

    appraiser.take_stock(start)


def on_open(app: Visit) -> None:
    from ui.features.records.progress.dialog import ProgressDialog

    app.open(ProgressDialog(app))
