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
    rule=message("You can change how many of each card the deck has."),
    each_for=VALUES,
    most=30,
    least_sum=smallest_deck,
    detail=message("How many there are of each card."),
)
_TWO_PLAYER_KNOCK = Switch(
    message("Knocking with two players"), rule=message("There’s no knocking with only two players.")
)
_DOUBLE_ON_TIE = Switch(
    message("Double on a tie"),
    rule=message("If you end the round and tie for the lowest score, your points are doubled too."),
    detail=message("If you end the round, a tie for lowest doubles your points too."),
)
_DOUBLE_IF_FORCED = Switch(
    message("Double on someone else’s turn"),
    rule=message("If someone else flips your last card, your points are never doubled."),
    detail=message("Your points can double even if someone else flips your last card."),
)
_KNOCKING = Switch(
    message("Knocking"),
    rule=message("You play without knocking."),
    detail=message("Players can ask for the card that someone drew. Switch it off for a simpler game."),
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
