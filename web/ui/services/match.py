"""A game, and who sits at it: all that is saved."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from random import SystemRandom
from time import time
from typing import Any, NamedTuple

from knocksnatch._page import LEVELS, MAX_SEED, OpenGame
from ui.kit.i18n import _, page_language, pgettext, speaking

HUMAN = "human"
KINDS = (HUMAN, *LEVELS)
COMMENTS = "comments"
"""Their key in a record."""
STAND_IN = "normal"
"""The bot that plays for someone who is not at the device."""
LESSON, DAILY, LINK = "lesson", "daily", "link"
"""How a match's `origin` begins. A colon and the game, date or checksum follow. A file is a link."""
LONGEST_NAME = 24
ANIMALS = range(6)
# Controls, marks that turn the text around them, invisible spaces, and halves of surrogate pairs.
_UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ufeff\ud800-\udfff]"


class Player(NamedTuple):
    name: str = ""
    """Empty for the name of the seat's animal."""
    kind: str = HUMAN
    language: str = ""
    """Of this seat's prompts and buttons. Empty for the page's."""
    turned: bool = False
    """The seat faces the far side of the tablet."""
    guest: bool = False
    """The name came with a link, so the result counts for nobody here."""
    animal: int | None = None
    """None for the one that goes with the seat."""
    steady_help: bool = False
    """The hint is always shown to this seat."""
    assisted: bool = False
    """It has had steady help, which makes only this seat's result an assisted one."""

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN


def random_seed() -> int:
    return SystemRandom().randint(0, MAX_SEED)


def seat_by_lot(players: int) -> int:
    return SystemRandom().randrange(players)


def clean_name(text: str) -> str:
    printable = text if text.isprintable() else re.sub(_UNPRINTABLE, "", " ".join(text.split()))
    return " ".join(printable.split())[:LONGEST_NAME].rstrip()


def new_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"


@dataclass
class Match:
    game: OpenGame
    players: tuple[Player, ...]
    id: str = field(default_factory=new_id)
    bot_seed: int = field(default_factory=random_seed)
    """Never derived from the deal's seed."""
    started: int = field(default_factory=lambda: int(time()))
    origin: str = ""
    """What began it, if not the menu: an address, a link, a daily deal or a lesson."""
    assisted: bool = False
    """A hint was shown, or an undo took back what had been seen."""
    open_hands: bool = False
    by_lot: bool = False
    """The starter was drawn by lot."""
    last_round: int | None = None
    """A plan to end early, after so many rounds. The game itself changes only when they are over."""
    planned_rounds: int | None = None
    """The rounds there would have been, had the game not ended early."""
    handovers: tuple[tuple[int, int], ...] = ()
    """Each time that a seat passed between a person and a bot: the moves made by then, and the seat."""
    let_go: tuple[int, ...] = ()
    """The moves made whenever people chose not to knock. The record cannot tell that from waiting."""
    sheets_seen: int = 0
    """The score sheets that were put away. The next round waits for that."""
    notes: dict[str, Any] = field(default_factory=dict)
    """The table's own plain data that is not in the record yet, such as knocks."""

    @property
    def names(self) -> tuple[str, ...]:
        return names_of(self.players)

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_human]

    @property
    def rounds(self) -> int:
        return self.last_round or self.game.rounds

    def rewind(self, game: OpenGame) -> None:
        """To an earlier position of its game. Who made the moves up to there stays known."""
        made = len(game.moves)
        self.game, self.sheets_seen = game, min(self.sheets_seen, len(game.round_scores))
        self.handovers = tuple((min(moves, made), seat) for moves, seat in self.handovers)
        self.let_go = tuple(moves for moves in self.let_go if moves < made)

    def reseat(self, players: tuple[Player, ...]) -> None:
        changed = [seat for seat, player in enumerate(players) if player.is_human != (seat in self.humans)]
        self.handovers += tuple((len(self.game.moves), seat) for seat in changed)
        self.players = players

    def is_assisted(self, seat: int) -> bool:
        return self.assisted or self.players[seat].assisted


def taken_up(game: OpenGame, players: tuple[Player, ...], *, assisted: bool, origin: str = "") -> Match:
    """A new match that goes on from a position."""
    return Match(game, players, origin=origin, assisted=assisted, sheets_seen=len(game.round_scores))


def played_on(match: Match, game: OpenGame, players: tuple[Player, ...]) -> Match:
    """A new match from an earlier position of a finished one."""
    game = game.without_extras(COMMENTS)
    new = taken_up(game, match.players, assisted=True)
    new.handovers, new.let_go = match.handovers, match.let_go
    new.rewind(game)
    new.reseat(players)
    return new


def day_of(origin: str) -> date | None:
    """Of a daily deal."""
    kind, _colon, day = origin.partition(":")
    with suppress(ValueError):
        return date.fromisoformat(day) if kind == DAILY else None
    return None


def animals_of(players: tuple[Player, ...]) -> tuple[int, ...]:
    return tuple(seat if player.animal is None else player.animal for seat, player in enumerate(players))


def names_of(players: tuple[Player, ...]) -> tuple[str, ...]:
    return _names_of(players, page_language())


@lru_cache(maxsize=16)
def _names_of(players: tuple[Player, ...], _language: str) -> tuple[str, ...]:
    animals = animals_of(players)
    return tuple(player.name or animal_name(animals[seat]) for seat, player in enumerate(players))


def animal_name(animal: int) -> str:
    """In the page's language, so that a seat has one name whoever is spoken to."""
    with speaking(page_language()):
        return (_("Owl"), _("Fox"), _("Mouse"), _("Frog"), _("Pig"), _("Bear"))[animal]


def level_name(level: str) -> str:
    names = {
        "easy": _("Easy"),
        "normal": pgettext("level", "Normal"),
        "strong": _("Strong"),
        "expert": _("Expert"),
    }
    return names[level]


def kind_name(kind: str) -> str:
    bots = (_("Easy bot"), _("Normal bot"), _("Strong bot"), _("Expert bot"))
    return (_("Person"), *bots)[KINDS.index(kind)]
