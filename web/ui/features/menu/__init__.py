"""The menu, where a game is set up."""

from ui.features.menu.choices import Choices
from ui.features.menu.dialogs import AboutDialog, LearnDialog
from ui.features.menu.fields import house_defaults
from ui.features.menu.screen import MenuScreen
from ui.kit.geometry import is_tablet
from ui.services.context import AppContext
from ui.shell.route import MENU, Route


def open_menu(app: AppContext, _route: Route) -> None:
    if app.screen:
        app.library.games.refresh()
    app.router.show(MenuScreen(app))


def on_open(app: AppContext) -> None:
    app.router.go(MENU)


def on_changed(app: AppContext, fields: dict[str, str]) -> None:
    if isinstance(app.screen, MenuScreen):
        app.screen.choose(Choices(fields))
        app.library.deal_number = app.screen.choices.fields["seed"]
        app.library.remember_menu(app.screen.choices.to_remember())


def on_standard_rules(app: AppContext) -> None:
    if isinstance(app.screen, MenuScreen):
        choices = app.screen.choices
        on_changed(app, choices.fields | house_defaults(choices.game))


def on_play(app: AppContext, fields: dict[str, str]) -> None:
    if not isinstance(app.screen, MenuScreen):
        return
    on_changed(app, fields)
    choices = app.screen.choices
    if error := next(choices.errors(), None):
        app.screen.point_out(error)
    else:
        app.library.deal_number = ""
        app.play(choices.new_match(is_tablet(app.size)))


def on_resume(app: AppContext, arg: str = "") -> None:
    """Without an id, the newest unfinished game."""
    if match_id := arg or next((summary.id for summary in app.library.games.unfinished), ""):
        app.resume(match_id)


def on_learn(app: AppContext) -> None:
    if isinstance(app.screen, MenuScreen):
        app.open(LearnDialog(app, app.screen.choices.game))


def on_about(app: AppContext) -> None:
    app.open(AboutDialog(app))
