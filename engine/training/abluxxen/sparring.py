"""Sparring partners: a family of rule-of-thumb players, drawn afresh for each game."""

from dataclasses import dataclass
from random import gauss, random

from knocksnatch.abluxxen._bots._plans import Plan, victims_of_play
from knocksnatch.abluxxen._bots._position import Position, jokers_in, set_at, size_of, value_of
from knocksnatch.abluxxen._cards import JOKER


@dataclass(slots=True)
class Style:
    """How much a player likes each thing. The default has none of the habits."""

    low_values: float = 0.0
    big_sets: float = 0.0
    snatching: float = 0.0
    snatching_big_sets: float = 0.0
    splitting: float = 0.0
    spending_jokers: float = 0.0
    hurrying_late: float = 0.0
    taking_big_sets: float = 0.0
    taking_high_sets: float = 0.0
    taking_jokers: float = 0.0
    reclaiming: float = 0.0
    drawing_high_cards: float = 0.0
    drawing_pairs: float = 0.0
    noise: float = 0.0


def _habit(chance: float, low: float, high: float) -> float:
    return low + (high - low) * random() if random() < chance else 0.0


def draw_style(style: Style, habits: float) -> None:
    """Draw a style that has each habit with the chance `habits`. With none, it just plays low cards first."""
    style.low_values = 0.05 + 0.4 * random()
    style.big_sets = _habit(habits, -1.5, 1.0)
    sees_snatches = random() < 0.65
    style.snatching = sees_snatches * _habit(habits, 0.0, 3.0)
    style.snatching_big_sets = sees_snatches * _habit(habits, 0.0, 3.0)
    style.splitting = -8.0 + _habit(habits, 0.0, 6.0)
    style.spending_jokers = -6.0 + _habit(habits, 0.0, 5.0)
    style.hurrying_late = _habit(habits, 0.0, 3.0)
    style.taking_big_sets = _habit(habits, 0.0, 0.8)
    style.taking_high_sets = _habit(habits, 0.0, 0.15)
    style.taking_jokers = _habit(habits, 0.0, 4.0)
    style.reclaiming = _habit(habits, 0.0, 2.0)
    style.drawing_high_cards = _habit(habits, 0.0, 0.2)
    style.drawing_pairs = _habit(habits, 0.0, 2.0)
    style.noise = _habit(habits, 0.0, 0.8)


def heuristic_score(position: Position, style: Style, plan: Plan) -> float:
    total = style.noise * gauss(0.0, 1.0) if style.noise else 0.0
    if plan.played:
        total += _play(position, style, plan.played)
    if plan.reclaimed:
        # Scaled so that its sign decides, whatever the row offers.
        return total + 100 * (_take(position, style, plan.reclaimed, 0) + style.reclaiming)
    for seat in range(position.players):
        if plan.kept >> seat & 1:
            total += 0.1 * _take(position, style, set_at(position, seat, 0), plan.played)
    for place in range(position.row_size):
        if plan.from_row >> place & 1:
            card = position.row[place]
            total += 6.0 if card == JOKER else 2.0 + position.hand[card] / 2 if position.hand[card] else -1.0
            total += 0.01 * card + style.drawing_high_cards * (card - 5)
            if place and position.row[place - 1] == card:
                total += 2 * style.drawing_pairs
    return total - 0.01 * plan.from_pile


def _play(position: Position, style: Style, cards: int) -> float:
    value, size, jokers = value_of(cards), size_of(cards), jokers_in(cards)
    if size == position.hand_size[position.me]:
        return 100.0
    total = style.big_sets * size - style.low_values * value + style.spending_jokers * jokers
    total += style.splitting * (size - jokers < position.hand[value])
    victims, is_late = victims_of_play(position, cards), False
    for seat in range(position.players):
        is_late |= seat != position.me and position.hand_size[seat] <= 4
        if victims >> seat & 1:
            total += style.snatching + style.snatching_big_sets * (size - 1)
    return total + style.hurrying_late * size * is_late


def _take(position: Position, style: Style, cards: int, played: int) -> float:
    value = value_of(cards)
    total = 1.0 if position.hand[value] and value != value_of(played) else -1.0
    total += style.taking_big_sets * (size_of(cards) - 1) + style.taking_high_sets * value
    return total + style.taking_jokers * jokers_in(cards)
