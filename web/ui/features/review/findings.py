"""What the coach has found out about a game so far. Its screens share that, so that no work is done twice."""

from knocksnatch._page import Analysis, Curve, OpenGame, chart_all


class Findings:
    def __init__(self, game: OpenGame) -> None:
        self._game = game
        self._analyses: dict[int, Analysis] = {}
        self.curves: list[Curve] = [[] for _ in range(game.players)]
        self.charting = chart_all(game, self.curves)
        self.is_charted = False

    def analysis(self, seat: int) -> Analysis:
        if seat not in self._analyses:
            self._analyses[seat] = Analysis(self._game, seat)
        return self._analyses[seat]
