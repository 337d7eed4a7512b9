"""The ideas of Allegra."""

from ui.kit.i18n import _
from ui.table.catalogue.strategy import Idea, Strategy, ideas_of_grids


def strategy() -> Strategy:
    return {
        "triple": Idea(
            _("Complete a triple"),
            _("Three equal cards side by side leave the table, and their places can never cost you again."),
        ),
        "pair": Idea(
            _("Build towards a triple"),
            _("Put a card in line with its equal, even a high one. A third removes both."),
        ),
        "shared-column": Idea(
            _("Use the shared column"),
            _(
                "A card there counts for your neighbour too. Ask whom it helps more, and whom you need to "
                "beat."
            ),
        ),
        "knock": Idea(
            _("Knock, and trade"),
            _(
                "Whoever gives a drawn card to a knocker picks one of theirs. On either side, count both "
                "halves of the trade."
            ),
        ),
        **ideas_of_grids(),
    }
