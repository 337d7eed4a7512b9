"""After a game: what the decisions cost, and what the cards gave."""

from ui.features.review.screen import ReviewScreen
from ui.features.review.study import Study, StudyScreen
from ui.services.context import AppContext
from ui.table.screen import PlayScreen


def on_open(app: AppContext) -> None:
    if isinstance(app.screen, StudyScreen):
        app.show(ReviewScreen(app, app.screen.study))
    elif isinstance(app.screen, PlayScreen) and app.screen.state == "over":
        app.show(ReviewScreen(app, Study.of_own(app, app.screen.match)))
