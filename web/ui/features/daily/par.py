"""A daily deal's par: what the expert scores in the person's seat, with the same cards and opponents."""

from datetime import date

from knocksnatch import make_bot
from knocksnatch._page import Analysis, OpenGame, rules_of
from ui.features.daily.deal import daily_match
from ui.kit.i18n import _, number
from ui.services.context import AppContext
from ui.services.match import Match
from ui.shell.tasks import Task
from ui.table.costs import verdict


def played_by_expert(match: Match) -> Task:
    """The others decide just as they do at the table, so the same moves would meet the same answers."""
    game = match.game
    while (seat := game.to_move) is not None:
        level = match.players[seat].kind if seat else "expert"
        ranking = yield from make_bot(game.name, level, match.bot_seed + seat).think(game.view(seat))
        game.play(str(ranking[0]))
        yield None


class Pars:
    """Asking for what is not known yet starts the work, and the page is redrawn when that is done."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._games: dict[tuple[str, date], OpenGame] = {}
        self._reviews: dict[str, Analysis] = {}

    def _start(self, name: str, work: Task) -> None:
        def told() -> Task:
            yield from work
            self._app.redraw()

        self._app.tasks.start(name, told(), lasting=True)

    def game(self, name: str, day: date) -> OpenGame | None:
        """The expert's."""
        if (name, day) not in self._games:
            match = daily_match(name, day)
            self._games[name, day] = match.game
            self._start(f"par {name} {day}", played_by_expert(match))
        return game if (game := self._games[name, day]).is_over else None

    def told(self, name: str, day: date, score: int) -> str:
        if (game := self.game(name, day)) is None:
            return _("The expert is playing your cards, for the par…")
        ahead = (game.totals[0] - score) * (1 if rules_of(name).lowest_wins else -1)
        sentences = (
            _("Par, the expert’s score in this seat: {par}. That is {gap} better than yours."),
            _("Par, the expert’s score in this seat: {par}. You matched it."),
            _("Par, the expert’s score in this seat: {par}. You beat it by {gap}."),
        )
        return sentences[(ahead >= 0) + (ahead > 0)].format(par=number(game.totals[0]), gap=abs(ahead))

    def verdict(self, match: Match) -> str:
        """The review's sentence. Empty until that is done."""
        record = match.game.record()
        if record not in self._reviews:
            self._reviews[record] = Analysis(match.game, 0, match.moves_by_stand_in(0))
            self._start(f"verdict {len(self._reviews)}", self._reviews[record].work)
        return verdict(match, 0, self._reviews[record]) if self._reviews[record].finished else ""
