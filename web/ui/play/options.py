"""The menu of a game in play: who holds each seat, when the game ends, and the way out."""

from typing import TYPE_CHECKING, Any

from knocksnatch._game import ended_after, setup_of, with_rounds
from ui import markup as h
from ui.art import face, icon
from ui.i18n import LANGUAGES, _
from ui.match import KINDS, kind_name
from ui.screen import Dialog
from ui.widgets import button, chooser, switch

if TYPE_CHECKING:
    from ui.play.screen import PlayScreen


class OptionsDialog(Dialog):
    def __init__(self, screen: "PlayScreen") -> None:
        super().__init__(screen.app)
        self._screen, self._match = screen, screen.match

    def title(self) -> str:
        return _("This game")

    def body(self) -> h.Node:
        unfinished = self._match.game.to_move is not None
        return [
            [self._seat(seat) for seat in range(len(self._match.players))] if unfinished else None,
            [self._ending(), self._screen.table.settings()] if unfinished else None,
            h.div(".buttons.spaced")[
                button(_("Settings"), "settings.open", picture=icon("sliders")),
                button(_("Share"), "share.open", picture=icon("share")),
            ],
        ]

    def footer(self) -> h.Node:
        return [
            button(_("Main menu"), "menu.open", picture=icon("home")),
            button(_("Back to the game"), "close", picture=icon("play"), main=True),
        ]

    def _seat(self, seat: int) -> h.Node:
        player, name = self._match.players[seat], self._match.names[seat]
        kinds = {kind: kind_name(kind) for kind in KINDS}
        languages = {"": _("Same language as the page"), **LANGUAGES}
        return h.div(".seat-options")[
            h.div(".seat-row")[
                face(seat),
                h.b[name],
                chooser(_("Who plays this seat: {name}").format(name=name), "kind", kinds, player.kind, seat),
            ],
            h.div(".seat-row")[
                chooser(
                    _("Language of this seat: {name}").format(name=name),
                    "language",
                    languages,
                    player.language,
                    seat,
                ),
                self._screen.table.seat_settings(seat),
            ]
            if player.is_human
            else None,
        ]

    def _ending(self) -> h.Node:
        match = self._match
        planned = match.planned_rounds or setup_of(match.game).options.rounds
        if not self._screen.in_play:
            return h.div(".buttons.spaced")[
                button(_("End the game after this round"), "end_now", picture=icon("flag"))
            ]
        if len(match.game.round_scores) + 1 >= planned:
            return None
        return switch(_("End the game after this round"), "end_early", match.planned_rounds is not None)

    def _change_player(self, seat: int, **changes: Any) -> None:
        players = list(self._match.players)
        players[seat] = players[seat]._replace(**changes)
        self._match.players = tuple(players)
        self._screen.changed()

    def on_kind(self, arg: str, value: str) -> None:
        if value in KINDS:
            self._change_player(int(arg), kind=value)

    def on_language(self, arg: str, value: str) -> None:
        self._change_player(int(arg), language=value if value in LANGUAGES else "")

    def on_turn_seat(self, arg: str) -> None:
        self._change_player(int(arg), turned=not self._match.players[int(arg)].turned)

    def on_open_hands(self) -> None:
        self._match.open_hands = not self._match.open_hands
        self._screen.changed()

    def on_end_early(self) -> None:
        match = self._match
        planned = match.planned_rounds
        match.planned_rounds = None if planned else setup_of(match.game).options.rounds
        match.game = with_rounds(match.game, planned or len(match.game.round_scores) + 1)
        self._screen.changed()

    def on_end_now(self) -> None:
        """At a score sheet, the round in question is over already."""
        match = self._match
        match.planned_rounds = match.planned_rounds or setup_of(match.game).options.rounds
        match.game = ended_after(match.game, len(match.game.round_scores))
        self.app.close()
