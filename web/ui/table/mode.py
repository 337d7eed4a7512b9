"""A way to play. A match's `origin` names its mode, and `ui.features.play` has them all."""

from knocksnatch._page import message
from ui.kit import markup as h
from ui.services.context import AppContext
from ui.services.match import Match
from ui.services.sharing.challenge import Challenge


class Mode:
    name = ""
    """A message that stands in place of the round."""
    again: str = message("Play again")
    counts_in_statistics = True
    may_end_early = True

    def challenge(self, match: Match) -> Challenge | None:
        return None

    def final_note(self, app: AppContext, match: Match) -> h.Node:
        """For the last score sheet."""
        return None

    def final_buttons(self) -> h.Node:
        """Further ones for the last score sheet."""
        return None
