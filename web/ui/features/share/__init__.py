"""A game that came by a link, and sending one."""

from ui.features.play.standard import Standard
from ui.services.match import Match
from ui.services.sharing.challenge import Challenge, challenge_in


class _Shared(Standard):
    def challenge(self, match: Match) -> Challenge | None:
        return challenge_in(match.game)


MODE = _Shared()
