"""The menu's small dialogs."""

from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _
from ui.kit.widgets import button
from ui.services.context import AppContext
from ui.shell.screen import Dialog
from ui.table.catalogue import GAMES
from ui.table.listing import game_panel


class LearnDialog(Dialog[AppContext]):
    outlasts_screen = True

    def __init__(self, app: AppContext, game: str) -> None:
        super().__init__(app)
        self._game = game

    def title(self) -> str:
        return _("Learn {game}").format(game=GAMES[self._game].title)

    def body(self) -> h.Node:
        ways = (
            (_("Puzzles"), "practice.open", "hint", _("Find the best move")),
            (_("Strategy"), "practice.strategy", "chart", _("The ideas that win")),
            (_("Editor"), "editor.open", "edit", _("Lay out a position, and ask the expert")),
        )
        return [
            game_panel(self._game, h.p[GAMES[self._game].poster().blurb]),
            h.p[
                _("New to it? A coach takes you through a short game, and explains each rule as it comes up.")
            ],
            h.h3[_("Getting better")],
            h.div(".choices")[
                [button(name, do, self._game, picture=icon(art), detail=more) for name, do, art, more in ways]
            ],
        ]

    def footer(self) -> h.Node:
        return [
            button(_("Guided game"), "lesson.start", self._game, picture=icon("play"), main=True),
            button(_("Rules"), "rules.open", self._game, picture=icon("learn")),
        ]


class AboutDialog(Dialog[AppContext]):
    def title(self) -> str:
        return _("About")

    def body(self) -> h.Node:
        return [
            h.p[
                _(
                    "Knock & Snatch is unofficial. The games’ designers and publishers have no part in it. "
                    "If you enjoy a game here, buy the real cards."
                )
            ],
            [h.p[GAMES[game].poster().credit] for game in GAMES],
            h.p[_("The translations are model-made and may have mistakes.")],
            h.p[_("Your games stay on this device. Nothing is tracked.")],
            h.p[_("This is free software under the MIT licence.")],
            h.div(".buttons.spaced")[
                _link("share", _("Put a game on your site"), "embed.html"),
                _link("external", _("Third-party notices"), "THIRD-PARTY-NOTICES.txt"),
            ],
        ]


def _link(picture: str, label: str, address: str) -> h.Element:
    return h.a(".btn", href=address, target="_blank", rel="noopener")[icon(picture), h.span[label]]
