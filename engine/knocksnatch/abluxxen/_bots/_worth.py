"""What the end of a round is worth to a seat."""

from math import sqrt

from knocksnatch._ai.chance import share_of_win, win_weight
from knocksnatch.abluxxen._bots._plans import Afterstate
from knocksnatch.abluxxen._bots._position import Position

LEAD_UNIT = 10.0
"""The network's second output counts in this many points."""
_WIN_POINTS = 28.0
_LEAD_SHARE = 0.15
ROUND_SPREAD = 8.0
"""The lead that makes a win e times as likely, with one round still to come."""


def worth(position: Position, chance: float, lead: float) -> float:
    """Winning counts most, but the lead keeps play sensible in a game that is as good as decided.

    In an open game, one more point on the score sheet adds about 1.
    """
    return _WIN_POINTS * sqrt(1 + position.rounds_left) * chance + _LEAD_SHARE * lead


def banked_lead(position: Position, after: Afterstate) -> float:
    """The part of the final lead that is on the table already. The network predicts the rest."""
    others = 0
    for seat in range(position.players):
        others += (seat != position.me) * after.banked[seat]
    return after.banked[position.me] - others / (position.players - 1)


def final_lead(position: Position, after: Afterstate) -> float:
    """My lead over the others' average once the round is over."""
    others = 0
    for seat in range(position.players):
        others += (seat != position.me) * after.hand_size[seat]
    return banked_lead(position, after) - after.hand_size[position.me] + others / (position.players - 1)


def final_chance(position: Position, after: Afterstate) -> float:
    """My share of the win: exact after the last round, and a guess before it."""
    me, total_weight = position.me, 0.0
    for seat in range(position.players):
        more_cards = after.hand_size[seat] - after.hand_size[me]
        ahead = after.banked[seat] - after.banked[me] - more_cards
        if ahead == 0 and not position.rounds_left:
            ahead = position.left_over[me] - position.left_over[seat] - more_cards
        total_weight += win_weight(ahead, ROUND_SPREAD * sqrt(position.rounds_left))
    return share_of_win(total_weight)
