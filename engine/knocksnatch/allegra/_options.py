"""Allegra's options."""

from typing import Annotated, NamedTuple

from knocksnatch._core.message import message
from knocksnatch._core.options import Numbers, Switch
from knocksnatch.allegra._cards import OWN_CARDS, VALUES

_SPARE_CARDS = 12


def smallest_deck(players: int) -> int:
    return OWN_CARDS * players + _SPARE_CARDS


_COUNTS = Numbers(
    message("Cards in the deck"),
    rule=message("A deck with other numbers of copies."),
    each_for=VALUES,
    most=30,
    least_sum=smallest_deck,
    detail=message("The copies of each value."),
)
_TWO_PLAYER_KNOCK = Switch(
    message("Knocking in a game of two"), rule=message("No knocking when only two play.")
)
_DOUBLE_ON_TIE = Switch(
    message("Double on a tie"),
    rule=message("A finisher who ties for lowest, above zero, is doubled too."),
    detail=message("The finisher also pays double when sharing the lowest sum."),
)
_DOUBLE_IF_FORCED = Switch(
    message("Double a forced finisher"),
    rule=message("Finishing on someone else’s turn is never doubled."),
    detail=message("Also when another player’s turn made you the finisher."),
)
_KNOCKING = Switch(
    message("Knocking"),
    rule=message("Nobody knocks."),
    detail=message("Switch it off for a simpler game."),
)


class AllegraOptions(NamedTuple):
    first: int = 0
    rounds: int = 3
    counts: Annotated[tuple[int, ...], _COUNTS] = (8, 8, 9, 9, 10, 10, 12, 10, 10, 9, 9, 8, 8)
    """The number of copies of each value, from -1 up."""
    two_player_knock: Annotated[bool, _TWO_PLAYER_KNOCK] = True
    double_on_tie: Annotated[bool, _DOUBLE_ON_TIE] = False
    double_if_forced: Annotated[bool, _DOUBLE_IF_FORCED] = True
    knocking: Annotated[bool, _KNOCKING] = True


def allows_knocking(options: AllegraOptions, players: int) -> bool:
    return options.knocking and (players > 2 or options.two_player_knock)
