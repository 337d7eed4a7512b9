"""Which way up a player reads, and in which language."""

from ui.kit.geometry import is_tablet
from ui.kit.scene import Size
from ui.services.match import Player
from ui.shell.screen import Reader


def is_turned(player: Player, size: Size) -> bool:
    """A phone is handed round, not laid between the players."""
    return player.is_human and player.turned and is_tablet(size)


def reader_of(player: Player, size: Size) -> Reader:
    return Reader(player.language, is_turned(player, size))
