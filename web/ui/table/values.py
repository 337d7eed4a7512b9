"""A move's two values in words, and the dialog with the best three moves."""

from collections.abc import Callable, Sequence

from knocksnatch import AnalysedMove
from knocksnatch._page import EQUAL, UNEXPLAINED, Analysis, View, reason_over, short_reason
from ui.kit import markup as h
from ui.kit.i18n import _, number, translated
from ui.kit.widgets import with_tiles
from ui.services.analysis.analyst import Analyst
from ui.services.context import AppContext
from ui.shell.screen import Dialog
from ui.table.presenter import AnyPresenter
from ui.table.terms import term

_SHOWN = 3


def percent(chance: float, is_exact: bool = False) -> str:
    """Only what is certain is called 0 or 100."""
    whole = round(100 * chance)
    return f"{whole}%" if 0 < whole < 100 or (is_exact and chance in (0, 1)) else ">99%" if whole else "<1%"


def signed(points: float) -> str:
    """To a tenth."""
    tenths = round(10 * points)
    sign = "+" if tenths > 0 else "−" if tenths else ""
    return sign + decimal(abs(tenths) / 10)


def decimal(value: float, places: int = 1) -> str:
    """Of a value that is not below zero."""
    whole, tenths = f"{value:.{places}f}".split(".")
    # Translators: a number with decimals.
    return _("{whole}.{tenths}").format(whole=number(int(whole)), tenths=tenths)


class BestMovesDialog(Dialog[AppContext]):
    is_personal = True

    def __init__(
        self,
        app: AppContext,
        presenter: AnyPresenter,
        view: View,
        names: Callable[[], Sequence[str]],
        played: str = "",
    ) -> None:
        super().__init__(app)
        self._presenter, self._view, self._names, self._played = presenter, view, names, played
        self.has_reasons = True
        """Off where they would give a covered hand away."""

    @property
    def _moves(self) -> Analysis:
        analyst = self.app.one(Analyst)
        return analyst.if_ready(self._view, lambda: analyst.moves(self._view)) or ()

    def title(self) -> str:
        return _("Best moves")

    def body(self) -> h.Node:
        shown = [move for rank, move in enumerate(self._moves) if rank < _SHOWN or move == self._played]
        return [
            h.table(".best-moves", aria_busy=str(not shown).lower())[
                h.thead[
                    h.tr[[h.th(scope="col")[each] for each in (_("Move"), _("Ahead by"), _("Chance to win"))]]
                ],
                h.tbody[[self._row(move) for move in shown]],
            ],
            h.p[
                term(
                    self._view.game,
                    "“Ahead by” is how many points you can expect to be in front "
                    "of the others when this round ends.",
                ),
            ],
        ]

    def _reason(self, move: AnalysedMove) -> str:
        """The best move's is what it has over the second. Each other is told what the best has over it."""
        best = self._moves[0]
        if move is best:
            return move.reason
        reason = reason_over(self._view, best, move)
        if reason is EQUAL:
            return _("This is just about as good.")
        if reason is UNEXPLAINED or short_reason(reason) == short_reason(best.reason):
            return ""
        return _("Why the first move is better: {reason}").format(
            reason=translated(short_reason(reason), self._names())
        )

    def _row(self, move: AnalysedMove) -> h.Node:
        words = self._presenter.words.describe(self._view, move, self._names())
        reason = translated(self._reason(move), self._names()) if self.has_reasons else ""
        return h.tr[
            h.th(scope="row")[
                h.b[with_tiles(words)],
                h.span(".tag")[_("Played")] if move == self._played else None,
                [h.small[text] for text in (self._presenter.place_of(move), reason) if text],
            ],
            h.td[signed(move.lead)],
            h.td[percent(move.chance, move.is_exact)],
        ]
