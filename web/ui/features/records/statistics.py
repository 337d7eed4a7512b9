"""The statistics, and the past games."""

from functools import partial
from itertools import groupby, product

from ui.features.records.tally import Heading, Tally, past_games, tallies
from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _, number
from ui.kit.widgets import button
from ui.services.context import AppContext
from ui.services.match import HUMAN, kind_name
from ui.services.results import sameness
from ui.services.storage.requests import UNREADABLE
from ui.services.storage.summaries import Summary
from ui.shell.route import view_route
from ui.shell.screen import Dialog
from ui.table.catalogue import GAMES
from ui.table.deleting import ask_to_delete, delete_button
from ui.table.listing import game_row
from ui.table.terms import term

_GAMES_A_PAGE = 10


class StatisticsDialog(Dialog[AppContext]):
    outlasts_screen = True

    def __init__(self, app: AppContext, summaries: list[Summary]) -> None:
        super().__init__(app)
        self._shown = _GAMES_A_PAGE
        self._was_left = False
        self._count(summaries)

    def closed(self) -> None:
        self._was_left = True

    def resume(self) -> None:
        if self._was_left:  # A game may have been played on from a replay, and finished.
            self._was_left = False
            self.app.library.games.summaries(self._count)

    def _count(self, summaries: list[Summary], was_read: bool = True) -> None:
        if not was_read:
            self.app.notices.show(UNREADABLE)
            return
        self._all, self._games = summaries, past_games(summaries)
        self._tallies = tallies(self.app.library.people, self._games)
        self.wide = bool(self._games)

    def title(self) -> str:
        return _("Statistics")

    def body(self) -> h.Node:
        if not self._games:
            return h.p[_("Finish a game, and your results will show here.")]
        tables = [
            self._table(game, helped, laid)
            for laid, helped in product((False, True), repeat=2)
            for game in GAMES
        ]
        rows = [game_row(game, "replay", "eye", delete_button(game)) for game in self._games[: self._shown]]
        note = _(
            "Each game is listed under its strongest bot. “With help” means that you used a hint, "
            "undid a move after seeing a card, or let a bot move for you."
        )
        return h.div(".statistics")[
            h.div[tables, h.p[h.small[note]]] if self._tallies else None,
            h.div[
                h.h3[_("Past games"), h.small[len(self._games)]],
                h.ul(".game-rows")[rows],
                button(_("Show more"), "more", id="show-more") if len(self._games) > self._shown else None,
            ],
        ]

    def _table(self, game: str, helped: bool, from_position: bool) -> h.Node:
        rows = [
            (heading, tally)
            for heading, tally in self._tallies.items()
            if (heading.game, heading.helped, heading.from_position) == (game, helped, from_position)
        ]
        if not rows:
            return None
        title = GAMES[game].title
        title = _("{game}, started midway").format(game=title) if from_position else title
        title = _("{game}, with help").format(game=title) if helped else title
        columns = (_("Against"), _("Games"), _("Wins"), term(game, "Points a round"))
        people = [
            h.tbody[h.tr[h.th(scope="rowgroup", colspan=len(columns))[name]], [_row(*row) for row in own]]
            for name, own in groupby(rows, key=lambda row: row[0].name)
        ]
        return h.table(class_=f"tallies t-{game}")[
            h.caption[title], h.thead[h.tr[[h.th(scope="col")[column] for column in columns]]], people
        ]

    def footer(self) -> h.Node:
        return (
            button(_("Progress"), "progress.open", picture=icon("chart"), main=True)
            if self._tallies
            else None
        )

    def on_more(self) -> None:
        self._shown += 2 * _GAMES_A_PAGE

    def on_replay(self, arg: str) -> None:
        self.app.router.go(view_route(f"id={arg}", "replay"))

    def on_delete(self, arg: str) -> None:
        for game in (each for each in self._games if each.id == arg):
            doubles = [each for each in self._all if each.is_over and sameness(each) == sameness(game)]
            gone = [game, *(each for each in doubles if each not in self._games)]
            left = [each for each in self._all if each not in gone]
            ask_to_delete(self.app, gone, partial(self._count, left))


def _row(heading: Heading, tally: Tally) -> h.Node:
    share = round(100 * tally.wins / tally.games)
    return h.tr[
        h.th(scope="row")[_("No bots") if heading.level == HUMAN else kind_name(heading.level)],
        h.td[tally.games],
        h.td[h.b[tally.wins], " ", h.small[f"({share}%)"], h.i(".share", style=f"--share:{share}%")],
        h.td[number(round(tally.points / tally.rounds))],
    ]


def on_open(app: AppContext) -> None:
    is_wanted = app.router.if_still_wanted(lambda found: app.open(StatisticsDialog(app, found)))
    app.library.refresh()
    app.library.games.summaries(
        lambda found, was_read: is_wanted(found) if was_read else app.notices.show(UNREADABLE)
    )
