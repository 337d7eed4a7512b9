"""The pictures in Golf's rules: positions of the example holes."""

from collections.abc import Sequence

from knocksnatch.golf import JOKER, GolfOptions, GolfView
from knocksnatch.golf._page import grid_sum
from ui.games.golf.cards import faces_for, small_grid
from ui.games.golf.example import EXAMPLE, NINE_CARDS
from ui.kit import markup as h
from ui.kit.art import face
from ui.kit.i18n import _, number
from ui.table.catalogue.rulebook import Frame, Picture

_OWL, _FOX = 0, 1


def grid() -> Picture:
    return Picture(_("You’ve flipped an 8 and a queen."), [_frame(EXAMPLE.view(2), _OWL)])


def points(options: GolfOptions) -> Picture:
    view, card = EXAMPLE.view(0), faces_for(options).card
    ranks = h.div(".small-sets")[[card(rank) for rank in range(1, JOKER + options.jokers)]]
    return Picture(
        _("A small number at the bottom of a card shows what it’s worth."), [Frame(view, "", ranks)]
    )


def swap() -> Picture:
    return Picture(_("You swap your queen for a king, and save 10 points."), _before_and_after(2, cell=1))


def pair() -> Picture:
    return Picture(
        _("You put a second 8 in the left column. Now they count 0."), _before_and_after(6, cell=3)
    )


def scoring() -> Picture:
    return Picture(
        _("You win the hole. Fox’s pair of 2s counts 0, and the jack and the queen count 10 each."),
        _with_sums(EXAMPLE.end),
    )


def nine_cards() -> Picture:
    return Picture(_("Your three 7s count 0. Fox’s two 5s still count 5 each."), _with_sums(NINE_CARDS.end))


def _before_and_after(turn: int, cell: int) -> list[Frame]:
    return [
        _frame(EXAMPLE.view(turn, 1), _OWL, _("Before"), [cell]),
        _frame(EXAMPLE.view(turn + 1), _OWL, _("After"), [cell]),
    ]


def _with_sums(view: GolfView) -> list[Frame]:
    sums = [grid_sum([*view.area(seat).values()], view.options) for seat in (_OWL, _FOX)]
    return [_frame(view, seat, number(total)) for seat, total in enumerate(sums)]


def _frame(view: GolfView, seat: int, label: str = "", marked: Sequence[int] = ()) -> Frame:
    cards = small_grid([*view.area(seat).values()], view.options, marked)
    return Frame(view, label, h.div(class_=f"small-mat seat-{seat}")[face(seat), cards])
