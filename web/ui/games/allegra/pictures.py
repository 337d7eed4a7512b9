"""The pictures in Allegra's rules: positions of the example round."""

from collections.abc import Collection

from knocksnatch.allegra import AllegraView
from ui.games.allegra.cards import card
from ui.games.allegra.example import EXAMPLE
from ui.kit import markup as h
from ui.kit.art import face
from ui.kit.i18n import _, number
from ui.table.catalogue.rulebook import Frame, Picture

_OWL, _FOX = 0, 1


def own_cards() -> h.Node:
    return _frame(EXAMPLE.view(3), _OWL).drawing


def area() -> Picture:
    return Picture(
        _("You share your left column with Fox, and your right column with Mouse."),
        [_frame(EXAMPLE.view(3), _OWL)],
    )


def triple() -> Picture:
    return Picture(
        _("You put a third 8 in the left column. Fox gets rid of them too."),
        [
            _frame(EXAMPLE.view(6, 1), _OWL, _("Before"), ["a3"]),
            _frame(EXAMPLE.view(7), _OWL, _("After"), ["a1", "a2", "a3"]),
        ],
    )


def knock() -> Picture:
    return Picture(
        _("You get a 6, and Fox takes one of your cards. Your 10 fills the space, and your triple leaves."),
        [
            _frame(EXAMPLE.view(7, 5), _OWL, _("Step {number}").format(number=1), ["c2"]),
            _frame(EXAMPLE.view(7, 6), _OWL, _("Step {number}").format(number=2), ["c3"]),
            _frame(EXAMPLE.view(8), _OWL, _("Step {number}").format(number=4), ["c3"]),
        ],
    )


def doubling() -> Picture:
    end = EXAMPLE.end
    sums, scores = end.results[0].sums, end.results[0].scores
    return Picture(
        _("Fox ends the round, but you have fewer points. So Fox’s points are doubled."),
        [
            _frame(end, _OWL, number(scores[_OWL])),
            _frame(end, _FOX, f"{number(sums[_FOX])} × 2 = {number(scores[_FOX])}"),
        ],
    )


def _frame(view: AllegraView, seat: int, label: str = "", marked: Collection[str] = ()) -> Frame:
    left, right = (seat + 1) % view.players, (seat - 1) % view.players
    drawing = h.div(class_=f"small-area seat-{seat}")[
        h.i(class_=f"band left seat-{left}"),
        h.i(class_=f"band right seat-{right}"),
        [face(owner) for owner in (left, seat, right)],
        [card(cell, "marked" if name in marked else "") for name, cell in view.area(seat).items()],
    ]
    return Frame(view, label, drawing)
