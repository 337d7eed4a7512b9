"""The review's sheet: the verdict, the chart, and the mistakes as they are found."""

from markupsafe import Markup

from knocksnatch._page import LuckEvent, Mistake, RunningReview
from ui.features.review import chart, words
from ui.features.review.controls import step_name
from ui.features.review.decision import chosen_in_words
from ui.features.review.story import Step
from ui.features.review.study import Study, StudyScreen
from ui.kit import markup as h
from ui.kit.art import face, icon
from ui.kit.geometry import is_tablet
from ui.kit.i18n import _
from ui.kit.scene import Scene, Size, part, slot
from ui.kit.widgets import action, button, slider, with_tiles
from ui.services.analysis.answers import worst_first
from ui.services.context import AppContext
from ui.shell.tasks import Task
from ui.table.bar import study_bar
from ui.table.catalogue import GAMES
from ui.table.costs import costs, verdict
from ui.table.values import percent

_ANALYSE = "analyse"
_PROGRESS_STEPS = 25
_NUMBERED_PINS = 3
_STROKES, _LEAST_STROKE = 4, 2.5


class ReviewScreen(StudyScreen):
    view = "review"

    def __init__(self, app: AppContext, study: Study, cursor: int) -> None:
        super().__init__(app, study)
        self._round_ends = tuple(index for index, step in enumerate(self.story.steps) if step.ends_round)
        self._last = self._round_ends[-1]
        self._cursor = cursor

    @property
    def step(self) -> Step:
        return self.story.steps[self._cursor]

    @property
    def review(self) -> RunningReview:
        return self.study.review

    def resume(self) -> None:
        self.app.tasks.start(_ANALYSE, self._analyse())

    def _analyse(self) -> Task:
        """The seat's own findings come first, and then the others' lines."""
        shown, review = None, self.review
        for _pause in self.study.findings.complete(self.study.seat):
            if (news := (int(review.progress * _PROGRESS_STEPS), bool(review.mistakes))) != shown:
                shown = news
                self.app.redraw()
            yield None
        self.app.announce(" ".join(self._verdict()))
        self.app.redraw()
        yield from self.study.findings.chart()
        self.app.redraw()

    def draw(self) -> Scene:
        game, seat, review, last = self.match.game, self.study.seat, self.review, self._last
        curves = [*self.study.findings.curves]
        curves[seat] = review.curve
        lines = tuple(chart.line_of(self.story, curve) for curve in curves)
        mistakes, strokes = worst_first(review), self._strokes()
        progress = None if self.study.is_reviewed else int(review.progress * _PROGRESS_STEPS)
        chance = percent(chart.chance_at(lines[seat], self._cursor), self._cursor == last)
        chance = chance if self._cursor <= lines[seat][-1][0] else "…"
        spoken = f"{step_name(self._cursor, last)}: {chance}"
        parts = {
            "bar": study_bar(_("Review"), GAMES[game.name].title, ("share", _("Share"), "share.open")),
            "verdict": _verdict(*self._verdict(), progress),
            "lines": chart.lines(lines, seat, self._round_ends),
            "pins": chart.pins(lines[seat], last, self._marks(mistakes, strokes)),
            "cursor": h.rendered(slider("cursor", self._cursor, last, _("Move through the game"), spoken)),
            "leads": _seats(self.match.names, seat, chance),
            "findings": _findings(
                tuple(self._entry(rank, mistake) for rank, mistake in enumerate(mistakes, 1)),
                tuple((stroke.points > 0, words.stroke_of_luck(game.name, stroke)) for stroke in strokes),
                self.study.is_reviewed,
            ),
            "watch": _watch_button(self._cursor == last),
        }
        return Scene(_frame(game.name, self.app.size), parts)

    def _verdict(self) -> tuple[str, str, str]:
        if not self.study.is_reviewed:
            return words.still_looking(), "", ""
        return verdict(self.match, self.study.seat, self.review), *words.grade(self.match, self.review)

    def _strokes(self) -> list[LuckEvent]:
        """The greatest, in the order of play."""
        great = (stroke for stroke in self.review.strokes if abs(stroke.points) >= _LEAST_STROKE)
        return sorted(sorted(great, key=lambda stroke: -abs(stroke.points))[:_STROKES])

    def _marks(self, mistakes: list[Mistake], strokes: list[LuckEvent]) -> tuple[chart.Pin, ...]:
        at = self.story.index_after
        slips = (
            chart.Pin(
                at(each.decision.number + 1, True),
                f"grade-{max(each.grades)}",
                rank * (rank <= _NUMBERED_PINS),
            )
            for rank, each in enumerate(mistakes, 1)
        )
        luck = (
            chart.Pin(at(each.moves, True), "lucky" if each.points > 0 else "unlucky") for each in strokes
        )
        return (*slips, *luck)

    def _entry(self, rank: int, mistake: Mistake) -> Markup:
        decision = mistake.decision
        return _decision(
            rank,
            max(mistake.grades),
            words.grade_name(mistake),
            words.when(self.match.game.name, mistake.view.round, mistake.turn),
            tuple(costs(decision.played, decision.best)),
            chosen_in_words(self, mistake),
            self.presenter.place_of(decision.played),
            decision.number,
        )

    # Actions

    def on_seat(self, arg: str) -> None:
        self.study.seat = int(arg)
        self.resume()

    def on_slide(self, value: str) -> None:
        self._cursor = int(value)

    def on_decision(self, arg: str) -> None:
        """`arg` counts the moves before it. A rank could have changed since the tap was aimed."""
        if any(mistake.decision.number == int(arg) for mistake in self.review.mistakes):
            self.go_to("decision", Step(int(arg), 0, ()))

    def on_watch(self) -> None:
        self.go_to("replay", self.story.steps[0] if self._cursor == self._last else self.step)


@part
def _frame(game: str, size: Size) -> h.Node:
    swing = h.section(".swing", aria_labelledby="swing-title")[
        h.div(".swing-head")[h.h2("#swing-title")[_("The chance of winning")], slot("watch")],
        h.div(".chart")[h.div(".plot")[slot("lines"), slot("cursor"), slot("pins")]],
        slot("leads"),
        h.p[
            _("Each line shows the chance between equally good players, from what that player could know."),
            " ",
            _("Points are points of lead: a score against the others’ average."),
        ],
    ]
    return h.main(
        "#review",
        class_=["table results review", f"t-{game}", {"tablet": is_tablet(size)}],
        style=f"width:{size.width}px;height:{size.height}px",
    )[
        slot("bar"),
        h.div(".sheet.paper")[
            h.div(".sheet-body", tabindex=0, role="group", aria_label=_("Review"))[
                slot("verdict"), swing, slot("findings")
            ],
        ],
    ]


@part
def _verdict(sentence: str, level: str, doubt: str, progress: int | None) -> h.Node:
    return h.div(id="verdict", class_=["summing-up", {"waiting": progress is not None}])[
        h.p("#summary")[sentence],
        h.p[h.b(".level")[level], " ", doubt]
        if progress is None
        else h.progress(max=_PROGRESS_STEPS, value=progress, aria_labelledby="summary"),
    ]


@part
def _seats(names: tuple[str, ...], chosen: int, chance: str) -> h.Node:
    return h.div("#leads.leads", role="group", aria_label=_("Whose decisions to review"))[
        [
            h.button(
                action("seat", seat),
                id=f"review-seat-{seat}",
                type="button",
                aria_pressed=str(seat == chosen).lower(),
            )[face(seat), h.b[name], h.span[chance] if seat == chosen else None]
            for seat, name in enumerate(names)
        ]
    ]


@part
def _findings(decisions: tuple[Markup, ...], strokes: tuple[tuple[bool, str], ...], finished: bool) -> h.Node:
    clean = h.p(".clean")[icon("check"), _("The expert found no move that was clearly better.")]
    luck = [
        h.h2[_("Strokes of luck")],
        h.ul(".strokes")[
            [
                h.li[h.i(class_=["dot", "lucky" if is_lucky else "unlucky"]), text]
                for is_lucky, text in strokes
            ]
        ],
    ]
    return h.section("#findings.findings", aria_labelledby="findings-title")[
        h.h2("#findings-title")[_("Mistakes, the worst first")],
        clean if finished and not decisions else h.ol(".decisions")[decisions],
        h.p[_("Small losses count only in the total.")],
        luck if strokes else None,
    ]


@part
def _decision(
    rank: int, grade: int, name: str, when: str, costs: tuple[str, ...], chosen: str, place: str, moves: int
) -> h.Node:
    return h.li(id=f"mistake-{moves}")[
        h.button(".decision", action("decision", moves), id=f"decision-{moves}", type="button")[
            h.b(class_=f"pin grade-{grade}")[rank],
            h.span[
                h.span[h.strong[name], " ", h.small[when]],
                [h.b[cost] for cost in costs],
                h.span(".chosen")[with_tiles(chosen), [" ", h.small[f"({place})"]] if place else None],
                h.span(".again")[_("Try again")],
            ],
            icon("next"),
        ]
    ]


@part
def _watch_button(from_the_start: bool) -> h.Node:
    label = _("Replay") if from_the_start else _("Replay from here")
    return button(label, "watch", picture=icon("play"), id="watch")
