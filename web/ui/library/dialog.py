"""The saved games: going on with one, deleting one, export and import, and what was set aside."""

from datetime import date
from typing import TYPE_CHECKING, Any

from knocksnatch._message import cause_of, message
from ui import markup as h
from ui.art import icon
from ui.files import file_button
from ui.i18n import _
from ui.library.backup import read_aside, read_backup, write_backup
from ui.library.importing import ImportDialog
from ui.library.listing import game_row, progress
from ui.library.summaries import Summary
from ui.match import names_of
from ui.screen import Dialog
from ui.widgets import button, round_button

if TYPE_CHECKING:
    from ui.app import App

_LARGEST_BACKUP = 100_000_000
_GAMES_A_PAGE = 20
_JSON = "application/json"


class SavedDialog(Dialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._aside: list[dict[str, Any]] = []
        self._shown = _GAMES_A_PAGE
        app.library.storage.ask("aside", lambda entries: self._aside.extend(map(read_aside, entries)))

    def title(self) -> str:
        return _("Saved games")

    def body(self) -> h.Node:
        games = self.app.library.shelf.unfinished
        rows = [game_row(game, "menu.resume", "play", _delete_button(game)) for game in games[: self._shown]]
        return [
            self._set_aside(),
            h.h3[_("Unfinished games")],
            h.ul(".game-rows")[rows]
            if rows
            else h.p[_("There are none. Every game is saved after each move.")],
            button(_("Show more"), "more", id="show-more") if len(games) > self._shown else None,
            h.h3[_("Files")],
            h.p[
                _("An export holds all your games, statistics and settings. An import adds to what is here.")
            ],
            h.div(".buttons.file-buttons")[
                button(_("Export"), "export", picture=icon("download")),
                file_button(_("Import"), "saved.import", _LARGEST_BACKUP),
                file_button(_("Open a record"), "share.open_file"),
            ],
        ]

    def _set_aside(self) -> h.Node:
        if not self._aside:
            return None
        rows = [
            h.li[
                h.span(".way-text")[
                    h.b[_("From a newer release") if entry["reason"] == "newer" else _("Damaged")],
                    h.small[entry["name"]],
                ],
                button(_("Download"), "download", index, picture=icon("download")),
            ]
            for index, entry in enumerate(self._aside)
        ]
        return [
            h.h3[_("Set aside")],
            h.p[_("These could not be read. They stay here, and are part of every export.")],
            h.ul(".game-rows.set-aside")[rows],
        ]

    def on_more(self) -> None:
        self._shown += _GAMES_A_PAGE

    def on_delete(self, arg: str) -> None:
        for game in self.app.library.shelf.unfinished:
            if game.id == arg:
                self.app.open(DeleteDialog(self, game))

    def on_download(self, arg: str) -> None:
        name, text = f"knock-snatch-set-aside-{int(arg) + 1}.json", self._aside[int(arg)]["text"]
        self.app.page.effect("download", name=name, text=text, type=_JSON)

    def on_export(self) -> None:
        def download(everything: dict[str, Any]) -> None:
            name = f"knock-snatch-{date.today()}.json"
            self.app.page.effect("download", name=name, text=write_backup(everything), type=_JSON)

        self.app.library.storage.ask("everything", download)


def _delete_button(game: Summary) -> h.Node:
    return round_button("trash", _("Delete: {game}").format(game=progress(game)), "delete", game.id)


class DeleteDialog(Dialog):
    def __init__(self, below: SavedDialog, game: Summary) -> None:
        super().__init__(below.app)
        self._below, self._game = below, game

    def title(self) -> str:
        return _("Delete this game?")

    def body(self) -> h.Node:
        return [
            h.p[h.b[progress(self._game)], h.br, ", ".join(names_of(self._game.players))],
            h.p[_("It cannot be brought back.")],
        ]

    def footer(self) -> h.Node:
        return [
            button(_("Delete"), "confirm", picture=icon("trash")),
            button(_("Keep it"), "close", main=True),
        ]

    def on_confirm(self) -> None:
        self.app.library.shelf.delete(self._game.id)
        self.on_close()

    def on_close(self) -> None:
        self.app.open(self._below)


def on_open(app: "App") -> None:
    app.open(SavedDialog(app))


def on_import(app: "App", name: str, text: str) -> None:
    try:
        backup = read_backup(text)
    except ValueError as error:
        app.notices.show(
            message("This file cannot be opened: {file}. {reason}", file=name, reason=cause_of(error))
        )
    else:
        app.library.storage.ask("everything", lambda here: app.open(ImportDialog(app, backup, here)))
