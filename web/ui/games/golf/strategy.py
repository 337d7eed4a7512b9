"""The ideas of Golf."""

from ui.kit.i18n import _
from ui.table.catalogue.strategy import Idea, Strategy, ideas_of_grids


def strategy() -> Strategy:
    return {
        "pair": Idea(
            _("Pair a column"),
            _("Two equal cards in a column count 0, however high they are."),
        ),
        "face-down": Idea(
            _("Replace a face-down card"),
            _(
                "A face-down card is usually worth about 5. Replacing it often saves "
                "more than replacing a low card that you can see."
            ),
        ),
        "draw": Idea(
            _("Pass up a small gain"),
            _(
                "Taking a discard that only helps a little uses up your turn. "
                "You might draw something much better."
            ),
        ),
        **ideas_of_grids(),
    }
