"""What a game is given to draw a position."""

from typing import NamedTuple

from markupsafe import Markup

from knocksnatch._page import OpenGame
from ui.kit import markup as h
from ui.kit.scene import Size
from ui.services.match import Player, names_of
from ui.table.prompt import Prompt
from ui.table.you import names_at_table

_NO_SHEET = h.rendered(h.div("#sheet", hidden=True))


class Stage(NamedTuple):
    """What surrounds a position. The table fills `size` exactly, so it can sit beside a panel."""

    size: Size
    players: tuple[Player, ...]
    bar: Markup
    """From `bar.draw_bar`."""
    sheet: Markup = _NO_SHEET
    """From `sheet.draw_sheet`."""
    is_played: bool = False
    """Its players are at the device, so a lone one is "you"."""

    @property
    def names(self) -> tuple[str, ...]:
        return names_at_table(self.players) if self.is_played else names_of(self.players)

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
