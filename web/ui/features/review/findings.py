"""What the coach has found out about a game so far. Its screens share that, so that no work is done twice."""

from knocksnatch._page import Analysis, Curve, chart_all
from ui.services.match import Match


class Findings:
    def __init__(self, match: Match) -> None:
        self._match, game = match, match.game
        self._analyses: dict[int, Analysis] = {}
        self.curves: list[Curve] = [[] for _ in range(game.players)]
        self.charting = chart_all(game, self.curves)
        self.is_charted = False

    def analysis(self, seat: int) -> Analysis:
        if seat not in self._analyses:
            self._analyses[seat] = Analysis(self._match.game, seat, self._match.moves_by_stand_in(seat))
        return self._analyses[seat]
