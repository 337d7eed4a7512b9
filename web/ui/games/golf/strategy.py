"""The ideas of Golf."""

from ui.kit.i18n import _
from ui.table.catalogue.strategy import Idea, Strategy, ideas_of_grids


def strategy() -> Strategy:
    return {
        "pair": Idea(
            _("Pair a column"),
            _("Two equal cards in a column count nothing, however high they are."),
        ),
        "face-down": Idea(
            _("Replace the unknown"),
            _(
                "A face-down card is usually a middling one. A low card often gains more there than on one "
                "you can see."
            ),
        ),
        "draw": Idea(
            _("Pass up a small gain"),
            _("A discard that helps a little uses up your turn. The pile may offer a low card, or a pair."),
        ),
        **ideas_of_grids(),
    }
