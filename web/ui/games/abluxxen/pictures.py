"""The pictures in Abluxxen's rules: positions of the example round."""

from collections.abc import Collection

from knocksnatch.abluxxen import AbluxxenView
from knocksnatch.abluxxen._page import Cards
from ui.games.abluxxen.cards import card
from ui.games.abluxxen.example import EXAMPLE
from ui.kit import markup as h
from ui.kit.art import face
from ui.kit.i18n import _, number
from ui.table.catalogue.rulebook import Frame, Picture

_OWL = 0


def sets() -> Picture:
    view = EXAMPLE.view(7)
    return Picture(
        _("You’ve played two sets. The joker counts as a third 7."), [Frame(view, "", _stack(view, _OWL))]
    )


def snatch() -> Picture:
    view = EXAMPLE.view(3, 1)
    tops = [_seat(seat, [_fan(stack[-1], seat in view.victims)]) for seat, stack in enumerate(view.stacks)]
    labels = (_("Just played"), _("Snatched"), _("Safe: different size"))
    return Picture(
        _("Two 9s snatch two 5s, but not a single card."),
        [Frame(view, label, top) for label, top in zip(labels, tops, strict=True)],
    )


def row() -> Picture:
    view = EXAMPLE.view(4, 3)
    cards = h.div(".small-sets")[card(None), h.i, [card(value) for value in view.row]]
    return Picture(_("The draw pile and the row of six cards."), [Frame(view, "", cards)])


def scoring() -> Picture:
    end = EXAMPLE.end
    return Picture(
        _("You played 15 cards and have none left, so you score 15."),
        [Frame(end, f"+{number(end.score(_OWL))}", _stack(end, _OWL))],
    )


def _stack(view: AbluxxenView, seat: int) -> h.Node:
    return _seat(seat, [_fan(cards) for cards in view.stacks[seat]])


def _seat(seat: int, fans: Collection[h.Node]) -> h.Node:
    return h.div(".small-sets")[face(seat), fans]


def _fan(cards: Cards, marked: bool = False) -> h.Node:
    return h.span(class_=["fan", {"marked": marked}])[[card(value) for value in cards]]
