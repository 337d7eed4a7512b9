"""From an address back to the replay, review or decision that wrote it."""

from ui.features.review.replay import ReplayScreen
from ui.features.review.study import Study, StudyScreen
from ui.services.context import AppContext
from ui.services.sharing.extras import read_viewpoint
from ui.shell.route import view_in


def reopen(app: AppContext, study: Study, fragment: str) -> None:
    viewpoint, view = read_viewpoint(fragment, study.match.game), view_in(fragment)
    if viewpoint.seat is not None:
        study.seat = viewpoint.seat
    if isinstance(app.screen, StudyScreen) and app.screen.match.game.record() == study.match.game.record():
        study.findings = app.screen.study.findings
    index = study.story.index_after(viewpoint.moves, viewpoint.round_end)
    if view not in ("review", "decision"):
        app.show(ReplayScreen(app, study, index, viewpoint.all_open))
        return
    # A shared replay starts sooner without these.
    from ui.features.review.decision import DecisionScreen
    from ui.features.review.screen import ReviewScreen

    if view == "decision" and viewpoint.moves < len(study.match.game.moves):
        app.show(DecisionScreen(app, study, viewpoint.moves))
    else:
        app.show(ReviewScreen(app, study, index))
