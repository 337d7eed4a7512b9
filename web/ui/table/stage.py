"""What a game is given to draw a position."""

from typing import NamedTuple

from markupsafe import Markup

from knocksnatch._page import OpenGame
from ui.kit import markup as h
from ui.kit.scene import Size
from ui.services.match import Player
from ui.table.prompt import Prompt

_NO_SHEET = h.rendered(h.div("#sheet", hidden=True))


class Stage(NamedTuple):
    """What surrounds a position. The table fills `size` exactly, so it can sit beside a panel."""

    size: Size
    players: tuple[Player, ...]
    bar: Markup
    """From `bar.draw_bar`."""
    sheet: Markup = _NO_SHEET
    """From `sheet.draw_sheet`."""

    @property
    def parts(self) -> dict[str, Markup]:
        return {"bar": self.bar, "sheet": self.sheet}


class ReadOnlyBoard(NamedTuple):
    """A position to look at, not to play."""

    game: OpenGame
    seat: int
    prompt: Prompt
    all_open: bool = False
    advised: str = ""
    """A legal move to mark as the better one."""
    played: str = ""
    """A legal move to mark as the one that was made."""
    label: str = ""
    """Of the advised move, if "Better" does not fit."""
