"""The card games Allegra, Abluxxen and Golf: exact rules, records and computer players.

The names here and in `knocksnatch.allegra`, `knocksnatch.abluxxen` and `knocksnatch.golf` are public.
Anything that starts with an underscore is private, and may change in any release.
"""

from knocksnatch._ai.analysis import AnalysedMove, analyse
from knocksnatch._ai.bot import Bot, RankedMove
from knocksnatch._ai.levels import make_bot
from knocksnatch._ai.review import review
from knocksnatch._core.catalogue import new_game, sample_game, write_position
from knocksnatch._core.errors import IllegalMove, RecordError
from knocksnatch._core.game import Game
from knocksnatch._core.record import load_record
from knocksnatch._core.rules import Event

__all__ = [
    "AnalysedMove",
    "Bot",
    "Event",
    "Game",
    "IllegalMove",
    "RankedMove",
    "RecordError",
    "analyse",
    "load_record",
    "make_bot",
    "new_game",
    "review",
    "sample_game",
    "write_position",
]
