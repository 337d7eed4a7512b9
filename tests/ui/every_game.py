"""Every game that the page offers. A test that takes its games from here covers a new one too."""

import pytest

from knocksnatch._page import rules_of
from ui.table.catalogue import GAMES

each_game = pytest.mark.parametrize("game", GAMES)
each_name = pytest.mark.parametrize("name", GAMES)
MOST_PLAYERS = {game: rules_of(game).player_counts[-1] for game in GAMES}
TABLES = [(game, players) for game in GAMES for players in rules_of(game).player_counts]
