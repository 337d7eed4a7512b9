"""Golf in three pictures."""

from knocksnatch.golf import GolfOptions
from ui.games.golf.cards import CANCELLED, faces_for
from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _
from ui.table.catalogue.rulebook import IntroStep, Variant

_QUEEN, _KING = 12, 13


def intro(variant: Variant) -> list[IntroStep]:
    options = variant.options
    assert isinstance(options, GolfOptions)
    card, rows = faces_for(options).card, options.cards // 3
    goal = IntroStep(
        h.div(".small-sets")[card(_QUEEN), icon("swap"), card(_KING)],
        _("The lowest score wins."),
        _("Swap your high cards for low ones. A joker (X) is worth −5, a king 0, and a jack or queen 10.")
        if options.jokers
        else _("Swap your high cards for low ones. A 2 is worth −2, a king 0, and a jack or queen 10."),
    )
    columns = IntroStep(
        h.div(".small-sets.upright")[[card(8, CANCELLED)] * rows],
        _("Match a column."),
        _("Two of the same card, one above the other, count 0. A jack and a queen don’t match.")
        if rows == 2
        else _("Three of the same card in a column count 0. A jack and a queen don’t match."),
    )
    ending = IntroStep(
        h.div(".small-sets")[card(3), card("?"), icon("next"), icon("flag")],
        _("Flip your last card to end the round."),
        _("The others get one last turn. In Golf, a round is called a hole.")
        if options.last_turn
        else _("Then everyone adds up their cards. In Golf, a round is called a hole."),
    )
    return [goal, columns, ending]
