"""Golf in the position editor."""

from knocksnatch.golf import GolfView
from ui.catalogue.grid_editing import GridEditing
from ui.games.golf.asking import GAME


class GolfEditing(GridEditing[GolfView]):
    game = GAME


editing = GolfEditing
