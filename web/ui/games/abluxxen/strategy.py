"""The ideas of Abluxxen."""

from ui.kit.i18n import _
from ui.table.catalogue.strategy import Idea, Strategy


def strategy() -> Strategy:
    return {
        "snatch": Idea(
            _("Snatch on purpose"),
            _(
                "Match the size of a lower set. Its owner loses those points, and must take cards into the "
                "hand."
            ),
        ),
        "collect": Idea(
            _("Collect big sets"),
            _(
                "Keep or take back cards that match your hand. A big set leaves in one turn, and is hard to "
                "snatch."
            ),
        ),
        "let-go": Idea(
            _("Let odd cards go"),
            _("A card that matches nothing costs a whole turn to play. Do not take it just because you can."),
        ),
        "bait": Idea(
            _("Lay bait"),
            _("Lead a low card when the row has what you need. If it is snatched, you get to draw."),
        ),
        "split": Idea(
            _("Split a set"),
            _("You need not play all of a value. Fewer cards may be just the number that snatches."),
        ),
        "jokers": Idea(
            _("Spend a joker in time"),
            _(
                "A joker makes a set the size that you need. In your hand at the end, it is one more point "
                "lost."
            ),
        ),
        "race": Idea(
            _("Watch the race"),
            _("When a hand is nearly empty, stop collecting. Put down as many cards as you can."),
        ),
    }
