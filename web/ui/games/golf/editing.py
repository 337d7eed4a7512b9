"""Golf in the position editor."""

from knocksnatch.golf import GolfView
from ui.games.golf.asking import GAME
from ui.table.catalogue.grid_editing import GridEditing


class GolfEditing(GridEditing[GolfView]):
    game = GAME


editing = GolfEditing
