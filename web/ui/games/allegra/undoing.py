"""What an undo takes back in Allegra: answers enter the record together, and few passes are chosen."""

from collections.abc import Sequence

from knocksnatch.allegra import AllegraView
from ui.games.allegra.knocks import ANSWERS, KnockWindow, State, notes_for
from ui.kit.i18n import _, number
from ui.services.match import Match
from ui.table.table import UndoPoint


def last_decision(match: Match, window: KnockWindow, people: Sequence[int | None]) -> UndoPoint | None:
    moves = match.game.moves
    if window.people and window.state is State.CLOSED:  # It is given, but not in the record yet.
        return _answer(match, len(moves), len(moves), window.people[0], window.people_knocking)
    for index in reversed(range(len(moves))):
        if (seat := people[index]) is None:
            continue
        start = index
        while start and moves[start - 1] in ANSWERS:
            start -= 1
        if moves[index] not in ANSWERS:
            knockers = _knockers(match, start)
            return UndoPoint(start, index + 1, seat, notes_for(knockers, knockers) if start < index else {})
        if moves[index] == "knock" or start in match.let_go:
            return _answer(match, start, start + match.game.players - 1, seat, _knockers(match, start))
    return None


def _knockers(match: Match, start: int) -> list[int]:
    replay, knockers = match.game.rewound(start), []
    for move in match.game.moves[start:]:
        if move not in ANSWERS or replay.to_move is None:
            break
        knockers += [replay.to_move] * (move == "knock")
        replay.play(move)
    return knockers


def _answer(match: Match, start: int, end: int, seat: int, knockers: Sequence[int]) -> UndoPoint:
    """To a bot's card. Several people close the window with "Go on", so their knocks stand."""
    several = len(match.humans) > 1
    view = match.game.rewound(start).view_as(AllegraView, seat)

    def words() -> str:
        answer = _("Go on") if several else _("Knock") if seat in knockers else _("Pass")
        return _("“{answer}”, when {name} drew {card}.").format(
            answer=answer, name=match.names[view.active], card=number(view.card or 0)
        )

    standing = [other for other in knockers if several and other in match.humans]
    return UndoPoint(start, end, seat, notes_for(standing), words)
