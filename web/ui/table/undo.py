"""Taking a decision back: at once while it revealed nothing, and otherwise only after asking."""

from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple

from knocksnatch._page import OpenGame
from ui.kit import markup as h
from ui.kit.art import face, icon
from ui.kit.i18n import _, ngettext
from ui.kit.widgets import button, with_tiles
from ui.services.context import AppContext
from ui.services.match import Match
from ui.shell.screen import Dialog
from ui.table.table import Table, UndoPoint
from ui.table.terms import term

_MOST_SENTENCES = 2


class Undo(NamedTuple):
    decision: UndoPoint
    game: OpenGame
    """As it was before it."""
    words: Callable[[], str]
    moves_after: int
    free: bool

    def apply(self, match: Match) -> None:
        match.rewind(self.game)
        match.notes = dict(self.decision.notes)
        if not self.free:
            match.count_help(self.decision.seat)


def undo_at(table: Table[Any]) -> Undo | None:
    game = table.match.game
    humans = table.match.humans
    people = [seat if by_a_person and seat in humans else None for seat, by_a_person in table.match.movers()]
    decision = table.last_decision(people)
    if decision is None:
        return None
    earlier, moves_after = game.rewound(decision.start), len(game.moves) - decision.end
    then, now = earlier.view(decision.seat), game.view(decision.seat)
    nothing_seen = (then.round, then.pile_size, then.unseen()) == (now.round, now.pile_size, now.unseen())
    # Another player's reply tells something too.
    free = nothing_seen and not moves_after
    return Undo(decision, earlier, decision.words or _teller(table, earlier, decision), moves_after, free)


def _teller(table: Table[Any], earlier: OpenGame, decision: UndoPoint) -> Callable[[], str]:
    replay, moves = earlier.copy(), table.match.game.moves[decision.start : decision.end]
    own = [event for event in [replay.play(move) for move in moves][-1] if event.seat == decision.seat]
    return lambda: " ".join(islice(filter(None, map(table.prompter.tell, own)), _MOST_SENTENCES))


class UndoDialog(Dialog[AppContext]):
    def __init__(self, table: Table[Any], undo: Undo, take_back: Callable[[Undo], None]) -> None:
        super().__init__(table.host.app)
        self._match, self._undo, self._take_back = table.match, undo, take_back

    def title(self) -> str:
        if count := self._undo.moves_after:
            return ngettext(
                "Take back this move, and {count} move after it?",
                "Take back this move, and {count} moves after it?",
                count,
            ).format(count=count)
        return _("Take back this move?")

    def body(self) -> h.Node:
        game, seat, scored = self._match.game, self._undo.decision.seat, len(self._undo.game.round_scores)
        reopened = term(game.name, "Round {number} has been scored. It would be opened again.")
        again = _("{name} would decide again, knowing cards or replies that came afterwards.")
        helped = _("The result then counts as played with help.")
        if len(self._match.humans) > 1:
            helped = _("That counts as help for {name}.")
        return [
            h.p(".taken-back")[face(seat), h.b[with_tiles(self._undo.words())]],
            h.p[h.b[reopened.format(number=scored + 1)]] if scored < len(game.round_scores) else None,
            h.p[again.format(name=self._match.names[seat]), " ", helped.format(name=self._match.names[seat])],
        ]

    def footer(self) -> h.Node:
        return [
            button(_("Keep the move"), "close"),
            button(_("Take it back"), "confirm", picture=icon("undo"), main=True),
        ]

    def on_confirm(self) -> None:
        self._take_back(self._undo)
        self.app.close()
