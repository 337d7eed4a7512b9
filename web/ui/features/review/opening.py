"""Stepping through a finished game."""

from ui.features.review.replay import ReplayScreen
from ui.features.review.study import Study
from ui.services.context import AppContext
from ui.services.match import Match
from ui.table.screen import PlayScreen


def open_replay(app: AppContext, match: Match) -> None:
    app.show(ReplayScreen(app, Study.of_own(app, match)))


def on_open(app: AppContext) -> None:
    if isinstance(app.screen, PlayScreen) and app.screen.state == "over":
        open_replay(app, app.screen.match)
