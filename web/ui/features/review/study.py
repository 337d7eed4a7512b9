"""A finished game that is being looked at: what its replay and its review have in common."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from markupsafe import Markup

from knocksnatch._page import Analysis, View, check_size, diagram_of, diagrams_of
from ui.features.review.findings import Findings
from ui.features.review.story import Step, Story
from ui.kit import markup as h
from ui.kit.geometry import TAP, Box, is_tablet, is_upright, room_for_text
from ui.kit.i18n import _
from ui.kit.scene import Scene, Size, part, slot
from ui.services.context import AppContext
from ui.services.match import Match, played_on
from ui.services.seating import alone_at, at_this_device, told_apart
from ui.services.sharing.annotations import comments_in, with_comment
from ui.services.sharing.extras import Viewpoint, read_players, read_viewpoint, write_viewpoint
from ui.services.sharing.offer import Subject, fragment_of, link_to, record_of
from ui.shell.route import Route, game_route, view_route
from ui.table.aside import beside, least_table, share_out
from ui.table.bar import round_name
from ui.table.catalogue import GAMES
from ui.table.match_screen import MatchScreen
from ui.table.opening import linked_game, with_saved_game
from ui.table.prompt import short_names
from ui.table.stage import ReadOnlyBoard, Stage
from ui.table.trial import Trial

_LEAST_ROW = 600
_LEAST_UPRIGHT_TABLE = 480


class Study:
    def __init__(self, match: Match, source: str, is_foreign: bool = False) -> None:
        self.match = match
        self.source = source
        """The fragment of a URL that gives the game."""
        self.known_as = {source}
        self.is_foreign = is_foreign
        """It came by a link, so its players are not this device's."""
        self.story = Story(match.game)
        self.seat = next(iter(match.humans), 0)
        """Whose side the game is seen from."""
        self.findings = Findings(match.game)
        self.comments = comments_in(match.game)

    def comment(self, app: AppContext, moves: int, text: str) -> None:
        """Raises `RecordError` rather than save a game that would not open again."""
        commented = with_comment(self.match.game, moves, text)
        check_size(commented.record())
        self.match.game = commented
        self.comments = comments_in(self.match.game)
        if not self.is_foreign:
            app.save(self.match)
        if not self.source.startswith("id="):
            self.source = link_to(record_of(self.match))
            self.known_as.add(self.source)

    def index_of(self, viewpoint: Viewpoint) -> int:
        return self.story.index_after(viewpoint.moves, viewpoint.round_end)

    @property
    def analysis(self) -> Analysis:
        return self.findings.analysis(self.seat)


class _Latest:
    """Moving between a game's replay and its review does no work twice."""

    def __init__(self, _app: AppContext) -> None:
        self.study: Study | None = None


def with_study(app: AppContext, route: Route, screen: Callable[[Study, Viewpoint], "StudyScreen"]) -> None:
    latest, source = app.one(_Latest), route.fragment.partition("&view=")[0]

    def show(study: Study) -> None:
        latest.study, viewpoint = study, read_viewpoint(route.fragment, study.match.game)
        study.seat = next(iter(study.match.humans), 0) if viewpoint.seat is None else viewpoint.seat
        app.router.show(screen(study, viewpoint))

    def show_own(match: Match) -> None:
        if not match.game.is_over:
            app.router.redirect(game_route(match.id))
            return
        # Without storage, a reload has only the URL to go by.
        study = Study(match, link_to(record_of(match)) if app.library.storage.blocked else source)
        if latest.study and source in latest.study.known_as:
            study.findings = latest.study.findings
        show(study)

    if route.kind == "id":
        with_saved_game(app, route.payload, show_own)
    elif latest.study and source in latest.study.known_as:
        show(latest.study)
    elif (game := linked_game(app, route)) and game.is_over:
        show(Study(Match(game, read_players(game)), link_to(game), is_foreign=True))
    elif game:
        app.router.redirect(Route(fragment=link_to(game)))


class StudyScreen(MatchScreen):
    view: ClassVar[str]
    """Its name in an address."""
    all_open = False

    def __init__(self, app: AppContext, study: Study) -> None:
        super().__init__(app)
        self.study = study
        self.match, self.story = study.match, study.story
        self.presenter = GAMES[study.match.game.name].presenter()

    @property
    def state(self) -> str:
        return "replay"

    @property
    def names(self) -> tuple[str, ...]:
        return short_names(self.match.names)

    @property
    @abstractmethod
    def step(self) -> Step:
        """The position on screen."""

    @property
    def route(self) -> Route:
        return self._route_to(self.view, self.step, self.all_open)

    def _route_to(self, view: str, step: Step, all_open: bool = False) -> Route:
        viewpoint = Viewpoint(step.moves, self.study.seat, all_open, step.ends_round)
        return view_route(self.study.source, view, write_viewpoint(viewpoint))

    def go_to(self, view: str, step: Step, replace: bool = False) -> None:
        self.app.router.go(self._route_to(view, step), replace)

    def route_for_another_tab(self) -> Route:
        return Route(fragment=fragment_of(self.subject(), "replay"))

    def position_for_editor(self) -> View:
        """In the middle of a turn, the last moment that a position can hold."""
        for moves in range(self.step.moves - self.step.ends_round, -1, -1):
            game = self.story.after(moves)
            view = game.view(game.to_move or 0)
            with suppress(ValueError):
                diagram_of(diagrams_of(game.setup.rules, game.players, view.options), view)
                break
        return view

    def round_name(self, number: int) -> str:
        return round_name(self.match.game.name, number, self.match.game.rounds)

    def subject(self) -> Subject:
        return Subject(self.match, self.step.moves, self.study.seat, self.all_open, self.step.ends_round)

    @property
    def has_room_aside(self) -> bool:
        size, players = self.app.size, len(self.match.players)
        table, _box = share_out(size._replace(height=size.height - _dock_shape(size)[1]), players)
        return not is_upright(size) or table.height >= least_table(players)

    def docked(
        self,
        shown: ReadOnlyBoard | Trial,
        bar: Markup,
        label: str,
        controls: dict[str, Markup],
        aside: Callable[[Box], Markup] | None = None,
    ) -> Scene:
        """A position, with a strip of controls under it."""
        size = self.app.size
        shape, dock = _dock_shape(size)
        above = size._replace(height=size.height - dock)
        left, box = share_out(above, len(self.match.players))
        stage = Stage(left if aside else above, self.match.players, bar)
        table = shown.draw(stage) if isinstance(shown, Trial) else self.presenter.read_only(stage, shown)
        table = beside(table, "aside", aside(box)) if aside else table
        return Scene(table.frame + _dock(label, shape, dock, tuple(controls)), {**table.parts, **controls})

    def on_play_on(self) -> None:
        game, match, seat = self.story.after(self.step.moves), self.match, self.study.seat
        if game.is_over:
            self.app.notices.show(_("The game is over here. Go back a step to play on."), brief=True)
            return
        players = told_apart(match.players) if seat in match.humans else alone_at(match.players, seat)
        if self.study.is_foreign:
            people = self.app.people()
            players = at_this_device(alone_at(match.players, seat), people)
        self.app.play(played_on(match, game, players))


def _dock_shape(size: Size) -> tuple[str, int]:
    """How the controls under a table are laid out, and their height."""
    line = round(room_for_text(size, TAP / 2, most=(size.height - 520) * 0.1))
    two_rows = 2 * TAP + 12 + line
    if is_upright(size) and size.height - two_rows >= _LEAST_UPRIGHT_TABLE:
        return "two-rows", two_rows
    one_row = TAP + (16 if is_tablet(size) else 8) + line // 2
    return "one-row" if size.width >= _LEAST_ROW else "cramped", one_row


@part
def _dock(label: str, shape: str, height: int, controls: tuple[str, ...]) -> h.Node:
    return h.section(id="dock", class_=["dock", shape], style=f"height:{height}px", aria_label=label)[
        [slot(name) for name in controls]
    ]
