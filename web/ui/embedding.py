"""A game in another site's frame: its strip of buttons, and carrying the game into a tab of its own."""

import base64
import zlib
from typing import TYPE_CHECKING

from knocksnatch._message import message
from knocksnatch._record import MAX_BYTES
from ui import markup as h
from ui.art import icon
from ui.i18n import _, language
from ui.library.address import Address
from ui.library.saves import read_save, write_save
from ui.match import Match, new_id
from ui.play.screen import PlayScreen
from ui.sharing import replay_fragment
from ui.widgets import action

if TYPE_CHECKING:
    from ui.app import App


def poster_label() -> str:
    return _("Play")


def frame_bar() -> h.Node:
    return [
        h.button(".full-screen", action("embedding.full_screen"), type="button")[
            icon("expand"), h.span(".enter")[_("Full screen")], h.span(".leave")[_("Leave full screen")]
        ],
        h.button(".new-tab", action("embedding.new_tab"), type="button")[
            icon("external"), _("Open in a new tab")
        ],
    ]


def on_full_screen(app: "App") -> None:
    app.page.effect("full_screen")


def on_new_tab(app: "App") -> None:
    """A frame's storage is not the tab's, so the whole save travels in the address."""
    if isinstance(app.screen, PlayScreen):
        fragment = f"carry={_packed(app.screen.match)}"
    else:
        fragment = replay_fragment(app.screen)
    query = {"lang": language()} | ({} if app.pace else {"speed": app.settings.speed})
    app.page.effect("new_tab", address=f"index.html{Address(query, fragment).written()}")


def on_refused(app: "App") -> None:
    app.notices.show(_("The page around this game does not allow that."), brief=True)


def receive(app: "App", fragment: str) -> None:
    """Go on with a game that was carried here. It never replaces a saved one."""
    try:
        carried = _unpacked(fragment.removeprefix("carry="))
    except (ValueError, zlib.error):
        app.library.show_menu(
            message("The game did not arrive whole in this tab. It is still where you left it.")
        )
        return

    def choose(saved: Match) -> None:
        if saved.game.moves[: len(carried.game.moves)] == carried.game.moves:
            app.library.open(saved)
        else:
            carried.id = new_id()
            app.library.open(carried)

    app.library.shelf.fetch(carried.id, choose, lambda _set_aside: app.library.open(carried))


def _packed(match: Match) -> str:
    return base64.urlsafe_b64encode(zlib.compress(write_save(match).encode())).decode()


def _unpacked(text: str) -> Match:
    unpacker = zlib.decompressobj()
    save = unpacker.decompress(base64.urlsafe_b64decode(text), 2 * MAX_BYTES)
    if not unpacker.eof:
        raise ValueError("The save is cut off, or too large.")
    return read_save(save.decode())
