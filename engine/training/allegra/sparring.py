"""Partners who play by rules of thumb, each with habits of its own."""

from dataclasses import dataclass
from random import random, uniform

from knocksnatch.allegra._bots._plans import Workspace
from knocksnatch.allegra._bots._position import (
    ASKED,
    CELLS,
    DISCARD,
    DOWN,
    DRAW,
    FLIP,
    GIVE,
    KNOCK,
    NOBODY,
    PASS,
    PICK,
    PLACE,
    PLANS,
    RECEIVE,
    Position,
    hurry,
    is_allowed,
)
from knocksnatch.allegra._bots._shortlist import givens, holes, lowest_bit, places
from knocksnatch.allegra._bots._stats import gain_of


@dataclass(slots=True)
class Style:
    """The weights of a rule-based opponent. Points count in the deck's scale."""

    learns: bool = False
    pairs: float = 0.0
    flip: float = 0.0
    """What turning up a card is worth."""
    draw: float = 0.0
    """The gain at which the top discard is taken."""
    knocks_for: float = 0.0
    gives: bool = False
    careful: bool = False
    """Whether it minds finishing from behind."""
    noise: float = 0.0


def draw_style(style: Style) -> None:
    """Draw a random style. Some are like the baseline, which builds no pairs, and never knocks or gives."""
    is_plain = random() < 0.4
    style.pairs, style.flip, style.draw = uniform(0, 1.3) * (not is_plain), uniform(0, 3), uniform(3.5, 7)
    style.knocks_for, style.gives = 99.0 if is_plain else uniform(1, 8), not is_plain and random() < 0.8
    style.careful, style.noise = not is_plain and random() < 0.7, 0.1 + 5 * random() ** 4


def _gain_by_knocking(workspace: Workspace) -> float:
    """What a knock gains if the seat's lowest card is picked in return."""
    position, me, lowest = workspace.position, workspace.position.me, workspace.position.points[DOWN]
    for card in position.grids[me]:
        if card < DOWN:
            lowest = min(lowest, position.points[card])
    factor = 2 if workspace.all_stats[me].triples[position.card] else -1
    return lowest + position.points[position.card] * factor


def partner_plan(workspace: Workspace, style: Style) -> int:
    position = workspace.position
    if position.phase == ASKED:
        return KNOCK if _gain_by_knocking(workspace) > style.knocks_for * position.scale else PASS
    if position.phase == RECEIVE:
        return lowest_bit(givens(workspace, position.me, 1))
    if position.phase == PICK:
        return lowest_bit(holes(workspace, position.receiver, position.given, 1))
    if position.phase == PLACE:
        return lowest_bit(places(workspace, position.receiver, position.given, position.hole, 1))
    best, chosen = -1e9, DRAW
    for plan in range(PLANS):
        if is_allowed(position, plan):
            points = _score(workspace, style, plan) + hurry(position, plan)
            points += style.noise * position.scale * random()
            if points > best:
                best, chosen = points, plan
    return chosen


def _score(workspace: Workspace, style: Style, plan: int) -> float:
    position, own = workspace.position, workspace.all_stats[workspace.position.me]
    if plan >= GIVE:
        best = 0.0
        for card in position.grids[plan - GIVE]:
            best = max(best, own.gains[card] if card < DOWN else 0.0)
        return best - 12 * position.scale / (position.players - 1) if style.gives else -1e6
    if plan >= DISCARD:
        return style.draw * position.scale * (plan == DRAW)
    is_open, points = position.finisher == NOBODY, 0.0
    if plan < FLIP:
        points = gain_of(position, position.me, plan, position.card, style.pairs * is_open)
    if position.grids[position.me][plan % CELLS] == DOWN and is_open:
        if style.careful and own.hidden == 1 and _is_behind(workspace, position, own.points - points):
            return points - max(own.points - points, 0.0)
        points += style.flip * position.scale
    return points


def _is_behind(workspace: Workspace, position: Position, points: float) -> bool:
    for seat in range(position.players):
        if seat != position.me and workspace.all_stats[seat].points - 3 * position.scale < points:
            return True
    return False
