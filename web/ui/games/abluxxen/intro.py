"""Abluxxen in three pictures."""

from ui.games.abluxxen.cards import card
from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _
from ui.table.catalogue.rulebook import IntroStep, Variant


def _set(value: int, copies: int) -> h.Node:
    return h.span(".fan")[[card(value)] * copies]


def intro(_variant: Variant) -> list[IntroStep]:
    return [
        IntroStep(
            h.div(".small-sets")[_set(7, 3), h.b["= +3"]],
            _("The highest score wins."),
            _(
                "Play one card, or several of the same number. X is a joker. "
                "Each card that you play is worth 1 point."
            ),
        ),
        IntroStep(
            h.div(".small-sets")[_set(9, 2), icon("claw"), _set(5, 2)],
            _("Snatch!"),
            _(
                "Did someone just play two 5s? Play two of a higher number to "
                "snatch them. That player loses those points."
            ),
        ),
        IntroStep(
            h.div(".small-sets")[card(2), card(11), h.b["= −2"]],
            _("Empty your hand."),
            _(
                "Each card in your hand costs 1 point, so you start at −13. The "
                "round ends when someone has none left."
            ),
        ),
    ]
