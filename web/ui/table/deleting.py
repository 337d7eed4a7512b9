"""Deleting a game from a list, after a question."""

from collections.abc import Callable, Sequence

from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _
from ui.kit.widgets import button, round_button
from ui.services.context import AppContext
from ui.services.match import day_of, names_of
from ui.services.results import delete_game
from ui.services.storage.summaries import Summary
from ui.shell.screen import Dialog
from ui.table.listing import progress


def delete_button(game: Summary) -> h.Node:
    return round_button("trash", _("Delete: {game}").format(game=progress(game)), "delete", game.id)


class DeleteDialog(Dialog[AppContext]):
    is_nested = True

    def __init__(
        self, app: AppContext, games: Sequence[Summary], deleted: Callable[[], None] = lambda: None
    ) -> None:
        """The first of the `games` was chosen, and the others are its doubles."""
        super().__init__(app)
        self._games, self._game, self._deleted = games, games[0], deleted

    def title(self) -> str:
        return _("Delete this game?")

    def body(self) -> h.Node:
        return [
            h.p[h.b[progress(self._game)], h.br, ", ".join(names_of(self._game.players))],
            h.p[_("It will no longer count in the statistics.")] if self._game.is_over else None,
            h.p[_("This try at the daily deal still counts. Another one would be played with help.")]
            if day_of(self._game.origin)
            else None,
            h.p[_("Only an export that holds it can bring it back.")],
        ]

    def footer(self) -> h.Node:
        return [
            button(_("Delete"), "confirm", picture=icon("trash")),
            button(_("Keep it"), "close", main=True),
        ]

    def on_confirm(self) -> None:
        for game in self._games:
            delete_game(self.app.library, game)
        self._deleted()
        self.app.close_top()
