"""The ideas of Allegra."""

from ui.kit.i18n import _
from ui.table.catalogue.strategy import Idea, Strategy, ideas_of_grids


def strategy() -> Strategy:
    return {
        "triple": Idea(
            _("Complete a triple"),
            _(
                "Three equal cards side by side leave the table. Their gaps "
                "count 0 for the rest of the round."
            ),
        ),
        "pair": Idea(
            _("Build towards a triple"),
            _("Line up two equal cards, even high ones. A third gets rid of them all."),
        ),
        "shared-column": Idea(
            _("Use the shared column"),
            _(
                "A card there counts for your neighbour too. Think about who it "
                "helps more, and who you need to beat."
            ),
        ),
        "knock": Idea(
            _("Knock, and trade"),
            _("In a trade you get a card and you lose one. Think about both before you knock or give."),
        ),
        **ideas_of_grids(),
    }
