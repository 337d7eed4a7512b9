"""A way to play. A match's `origin` names its mode, and `app/routes.py` lists them."""

from knocksnatch._page import message
from ui.kit import markup as h
from ui.kit.i18n import _
from ui.services.context import AppContext
from ui.services.match import DAILY, LESSON, Match
from ui.table.match_screen import MatchScreen


class Mode:
    again: str = message("Play again")
    may_end_early = True

    screen: type[MatchScreen] | None = None
    """A kind of `PlayScreen` of its own."""

    def final_note(self, app: AppContext, match: Match) -> h.Node:
        """For the last score sheet."""
        return None

    def final_buttons(self) -> h.Node:
        """Further ones for the last score sheet."""
        return None


def mode_name(origin: str) -> str:
    """It stands in place of the round. Empty for an ordinary game."""
    return {DAILY: _("Daily deal"), LESSON: _("Lesson")}.get(origin.partition(":")[0], "")
