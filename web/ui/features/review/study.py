"""A finished game that is being looked at: what its replay and its review have in common."""

from abc import abstractmethod
from collections.abc import Callable
from copy import copy
from typing import ClassVar

from markupsafe import Markup

from knocksnatch._page import Analysis, check_size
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
from ui.services.sharing.extras import Viewpoint, write_viewpoint
from ui.services.sharing.offer import Subject, link_to, record_of
from ui.table.aside import beside, least_table, share_out
from ui.table.bar import round_name
from ui.table.catalogue import GAMES
from ui.table.match_screen import MatchScreen
from ui.table.prompt import short_names
from ui.table.stage import ReadOnlyBoard, Stage
from ui.table.trial import Trial

_LEAST_ROW = 600
_LEAST_UPRIGHT_TABLE = 480


class Study:
    def __init__(self, match: Match, source: str, is_foreign: bool = False) -> None:
        self.match = match
        self._source = [source]
        """In a list, so that its copies share it."""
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
        self.comments.clear()  # Its copies share them.
        self.comments.update(comments_in(self.match.game))
        if not self.is_foreign:
            app.save(self.match)
        if not self.source.startswith("id="):
            self._source[0] = link_to(record_of(self.match))

    @property
    def source(self) -> str:
        """The fragment of an address that gives the game. Empty if there is none."""
        return self._source[0]

    @classmethod
    def of_own(cls, app: AppContext, match: Match) -> "Study":
        """Without storage, a reload has only the address to go by."""
        blocked = app.library.storage.blocked
        return cls(match, link_to(record_of(match)) if blocked else f"id={match.id}")

    @property
    def analysis(self) -> Analysis:
        return self.findings.analysis(self.seat)


class StudyScreen(MatchScreen):
    view: ClassVar[str]
    """Its name in an address."""
    all_open = False

    def __init__(self, app: AppContext, study: Study) -> None:
        super().__init__(app)
        self.study = copy(study)
        """Its own, so that it is still at its seat when Back returns to it."""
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
    def fragment(self) -> str:
        study, step = self.study, self.step
        viewpoint = Viewpoint(step.moves, study.seat, self.all_open, step.ends_round)
        return study.source and f"{study.source}&view={self.view}{write_viewpoint(viewpoint)}"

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

    def on_back(self) -> None:
        self.app.router.back()

    def on_play_on(self) -> None:
        game, match, seat = self.story.after(self.step.moves), self.match, self.study.seat
        if game.is_over:
            self.app.notices.show(_("The game is over here. Go back a step to play on."), brief=True)
            return
        players = told_apart(match.players) if seat in match.humans else alone_at(match.players, seat)
        if self.study.is_foreign:
            people = self.app.router.people()
            players = at_this_device(alone_at(match.players, seat), people)
        self.app.router.open(played_on(match, game, players))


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
