"""The rules of each game, one tap away."""

from typing import TYPE_CHECKING

from ui.games import TITLES
from ui.rules.dialog import RulesDialog

if TYPE_CHECKING:
    from ui.app import App


def on_open(app: "App", arg: str) -> None:
    if arg in TITLES:
        app.open(RulesDialog(app, arg))
