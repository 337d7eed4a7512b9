"""The card games Allegra and Abluxxen: exact rules, records and computer players.

The names here and in `knocksnatch.allegra` and `knocksnatch.abluxxen` are public.
Anything that starts with an underscore is private, and may change in any release.
"""

from knocksnatch._bot import Bot, RankedMove
from knocksnatch._catalogue import make_bot, new_game, sample_game
from knocksnatch._errors import IllegalMove, RecordError
from knocksnatch._game import Game
from knocksnatch._record import load_record
from knocksnatch._rules import Event

__all__ = [
    "Bot",
    "Event",
    "Game",
    "IllegalMove",
    "RankedMove",
    "RecordError",
    "load_record",
    "make_bot",
    "new_game",
    "sample_game",
]
