"""The small print under a name on a plate."""

from typing import NamedTuple

from ui.kit.i18n import _, speaking
from ui.services.match import Player, kind_name


class Role(NamedTuple):
    words: str
    language: str | None = None


def role_of(player: Player, on_turn: bool) -> Role:
    if not (on_turn and player.is_human):
        return Role(kind_name(player.kind))
    with speaking(player.language):
        return Role(_("Your turn"), player.language or None)
