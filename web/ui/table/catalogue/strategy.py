"""A game's ideas, by the coach's themes. What each is worth is measured, and not written here."""

from typing import NamedTuple

from ui.kit.i18n import _


class Idea(NamedTuple):
    title: str
    text: str


Strategy = dict[str, Idea]


def ideas_of_grids() -> Strategy:
    return {
        "deny": Idea(
            _("Mind what you discard"),
            _(
                "The next player may take your discard. Look at their cards before you hand them the one "
                "that they need."
            ),
        ),
        "finish": Idea(
            _("Finish when you lead"),
            _(
                "Your last face-down card ends the play. When you are well ahead, use it before the others "
                "catch up."
            ),
        ),
        "wait": Idea(
            _("Do not finish too soon"),
            _("Keep one card face down while you are behind. Each further turn is a chance to improve."),
        ),
    }
