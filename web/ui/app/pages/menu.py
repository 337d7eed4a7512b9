"""The menu as the build draws it, to be shown and filled in while Python loads."""

from markupsafe import Markup

from ui.features.menu import entries
from ui.features.menu.choices import Choices
from ui.features.menu.screen import menu_scene


def first_screen() -> Markup:
    """It is both for a first visit and for a return; js/start/hint.js says which this is."""
    return menu_scene(Choices({}), entries.continue_button(None), sound=True, pace=None, welcome=True).whole()
