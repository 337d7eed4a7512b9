"""After a game: its replay, what the decisions cost, and what the cards gave."""

from ui.features.review.replay import ReplayScreen
from ui.features.review.study import Study, StudyScreen, with_study
from ui.services.context import AppContext
from ui.services.sharing.extras import Viewpoint, write_viewpoint
from ui.shell.route import Route, view_route
from ui.table.screen import PlayScreen


def open_replay(app: AppContext, route: Route) -> None:
    with_study(app, route, lambda study, at: ReplayScreen(app, study, study.index_of(at), at.all_open))


def open_review(app: AppContext, route: Route) -> None:
    from ui.features.review.screen import ReviewScreen  # A shared replay starts sooner without it.

    with_study(app, route, lambda study, at: ReviewScreen(app, study, study.index_of(at)))


def open_decision(app: AppContext, route: Route) -> None:
    from ui.features.review.decision import DecisionScreen

    def screen(study: Study, at: Viewpoint) -> StudyScreen:
        return DecisionScreen(app, study, min(at.moves, len(study.match.game.moves) - 1))

    with_study(app, route, screen)


def on_open(app: AppContext) -> None:
    screen = app.screen
    if isinstance(screen, StudyScreen):
        screen.go_to("review", screen.story.steps[-1])
    elif isinstance(screen, PlayScreen) and screen.state == "over":
        end = write_viewpoint(Viewpoint(screen.moves, round_end=True))
        app.router.go(view_route(f"id={screen.match.id}", "review", end))
