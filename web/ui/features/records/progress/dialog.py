"""A person's progress in a game: a chart, the mistakes made most, and the next level of bot."""

from ui.features.records.progress.chart import draw_chart
from ui.features.records.progress.record import RECENT, PersonProgress, cost_of, progress_of
from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _, ngettext
from ui.kit.widgets import button, chooser, setting
from ui.services.analysis.reviews import Reviewer
from ui.services.context import AppContext
from ui.services.match import level_name
from ui.shell.route import show_route
from ui.shell.screen import Dialog
from ui.table.catalogue import GAMES
from ui.table.values import decimal

_TASK = "progress"
_KINDS_SHOWN = 3


class ProgressDialog(Dialog[AppContext]):
    outlasts_screen = True

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._reviewer, self._chosen, self._is_known = app.one(Reviewer), "", False

    def resume(self) -> None:
        self._reviewer.load_index(self._start)

    def _start(self) -> None:
        self._is_known = True
        if self.app.dialog is self:
            self.app.tasks.start(_TASK, self._reviewer.work(self.app.redraw))

    def closed(self) -> None:
        self.app.tasks.stop(_TASK)

    def title(self) -> str:
        return _("Progress")

    def _records(self) -> dict[str, PersonProgress]:
        return {
            f"{each.person.label} · {GAMES[each.game].title}": each for each in progress_of(self._reviewer)
        }

    def _record(self) -> PersonProgress | None:
        records = self._records()
        return records.get(self._chosen) or next(iter(records.values()), None)

    def body(self) -> h.Node:
        records, record, waiting = self._records(), self._record(), len(self._reviewer.waiting)
        status = h.p(role="status")[_("Still looking at your games…") if waiting else None]
        if record is None:
            return (
                h.p[_("Finish a game, and your results will show here.")]
                if self._is_known and not waiting
                else status
            )
        label, chosen = _("Player and game"), next(name for name, each in records.items() if each == record)
        return [
            setting(label, chooser(label, "record", {name: name for name in records}, chosen)),
            _cost(record),
            _level_due(record),
            _missed(record),
            status,
        ]

    def on_record(self, value: str) -> None:
        self._chosen = value

    def on_practise(self, arg: str) -> None:
        if record := self._record():
            self.app.router.go(
                show_route(
                    "puzzles", record.game, theme=arg, person=self.app.library.people.stored(record.person).id
                )
            )


def _cost(record: PersonProgress) -> h.Node:
    if not record.unaided:
        return h.p[_("Games played with help don’t show here. Finish one on your own to see your level.")]
    recent = record.unaided[-RECENT:]
    text = _("Lately your moves have cost you about {cost} points each.")
    legend = _(
        "Each dot is one game, and the line follows your last {count}. "
        "The higher it goes, the better you played."
    )
    return [
        h.p[h.b[text.format(cost=decimal(cost_of(recent), 2))]],
        draw_chart(record),
        h.p[h.small[legend.format(count=RECENT)]],
    ]


def _level_due(record: PersonProgress) -> h.Node:
    if not (levels := record.level_due()):
        return None
    text = _("You now play as well as the {level} bot. Try {following} next!")
    return h.p(".challenge")[
        icon("crown"), h.span[text.format(level=level_name(levels[0]), following=level_name(levels[1]))]
    ]


def _missed(record: PersonProgress) -> h.Node:
    ideas = GAMES[record.game].strategy()
    buttons = [
        button(
            ideas[theme].title,
            "practise",
            theme,
            picture=icon("hint"),
            detail=ngettext("You missed this {count} time.", "You missed this {count} times.", count).format(
                count=count
            ),
        )
        for theme, count in record.missed()[:_KINDS_SHOWN]
    ]
    return [h.h3[_("What to practise")], h.div(".choices")[buttons]] if buttons else None
