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
                "The next player can take your discard. Check their cards, so that "
                "you don’t give them just what they need."
            ),
        ),
        "finish": Idea(
            _("Finish when you lead"),
            _("When you’re well ahead, flip your last card before the others can catch up."),
        ),
        "wait": Idea(
            _("Don’t finish too soon"),
            _("Keep one card face down while you’re behind. Every extra turn is a chance to catch up."),
        ),
    }
