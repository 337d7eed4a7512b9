"""What the deal and the cards from the pile bring a seat, less the mean over what could have come.

The expert's network puts a value on the cards, as if the seat had just finished drawing. What could have
come is what was in the pile: players keep some cards and shed others, so the unseen ones are no fair sample.
"""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from random import Random
from typing import TypeAlias

from knocksnatch.abluxxen._bots._expert import judge
from knocksnatch.abluxxen._bots._odds import Odds, work_out_odds
from knocksnatch.abluxxen._bots._plans import Plan, list_plans
from knocksnatch.abluxxen._bots._position import DRAW, KINDS, Position
from knocksnatch.abluxxen._bots._reading import position_of
from knocksnatch.abluxxen._cards import DECK, HAND_SIZE, ROW_SIZE
from knocksnatch.abluxxen._view import AbluxxenView

Weighing: TypeAlias = Generator[None, None, float]
_OTHER_DEALS = 64
_NOTHING = Plan(0, 0, 0, 0, 0)
_DRAW_SHARE, _REFILL_SHARE = 0.7, 0.25
"""The share of the network's value for a card that shows in the results of bots' games."""


def luck_between(before: AbluxxenView | None, after: AbluxxenView, pile: Sequence[int]) -> Weighing:
    if before is None:
        return (yield from _deal(after))
    points = 0.0
    if after.to_move is None:  # A last card counts the same, whatever it is.
        return points
    events = after.events[len(before.events) :]
    drawn = [event.cards[0] for event in events if event.kind == "draw_pile" and event.cards[0]]
    refilled = [card for event in events if event.kind == "refill" for card in event.cards if card]
    if drawn or refilled:
        position, left = position_of(before), Counter([*pile, *drawn, *refilled])
        for card in drawn:
            points += _DRAW_SHARE * (yield from _draw(position, left, card))
        if refilled:
            points += _REFILL_SHARE * (yield from _refill(position, after, left, refilled))
    return points


def _deal(view: AbluxxenView) -> Weighing:
    """The luck of a deal, against other deals that the real one seeds, so that the error averages out."""
    position, odds, rng = position_of(view), Odds(), Random(bytes([*view.hand, *view.row]))
    position.phase, position.active = DRAW, (view.seat - 1) % view.players

    def value(cards: list[int]) -> float:
        hand, position.row = cards[:HAND_SIZE], sorted(cards[HAND_SIZE:])
        position.hand = [hand.count(card) for card in range(KINDS)]
        position.unseen = [DECK.count(card) - cards.count(card) for card in range(KINDS)]
        return judge(position, odds, _NOTHING).lead

    # One set of odds serves all deals, so it must not rest on the real one.
    position.unseen = [round(DECK.count(card) * sum(position.unseen) / len(DECK)) for card in range(KINDS)]
    work_out_odds(position, odds)
    total = 0.0
    for _ in range(_OTHER_DEALS):
        yield
        total += value(sorted(DECK, key=lambda _: rng.random())[: HAND_SIZE + ROW_SIZE])
    return value([*view.hand, *view.row]) - total / _OTHER_DEALS


def _draw(position: Position, pile: Counter[int], card: int) -> Weighing:
    """The luck of a card from the pile. Any draws still owed follow the plan that seemed best before."""
    odds, plans, leads = Odds(), [plan for plan in list_plans(position) if plan.from_pile], []
    work_out_odds(position, odds)
    for plan in plans:
        yield
        leads.append(judge(position, odds, plan).lead)
    plan = plans[leads.index(max(leads))]

    def value(card: int) -> float:
        position.hand[card] += 1
        lead = judge(position, odds, plan._replace(from_pile=plan.from_pile - 1)).lead
        position.hand[card] -= 1
        return lead

    position.hand_size[position.me] += 1
    position.pile_size -= 1
    points = yield from _surprise(pile, card, value)
    position.unseen[card] -= 1
    return points


def _refill(earlier: Position, view: AbluxxenView, pile: Counter[int], cards: list[int]) -> Weighing:
    """The luck of new cards in the row. Each is valued with the later ones still among the unseen."""
    position, odds, points = position_of(view), Odds(), 0.0
    position.phase, position.active, position.victims = DRAW, earlier.active, 0
    row, position.unseen = [*view.row[: -len(cards)]], earlier.unseen
    position.pile_size += len(cards)
    work_out_odds(position, odds)

    def value(card: int) -> float:
        position.row, position.row_size = sorted([*row, card]), len(row) + 1
        return judge(position, odds, _NOTHING).lead

    for card in cards:
        position.pile_size -= 1
        points += yield from _surprise(pile, card, value)
        position.unseen[card] -= 1
        row.append(card)
    return points


def _surprise(pile: Counter[int], card: int, value: Callable[[int], float]) -> Weighing:
    """A card's value less the mean value of the pile's cards. This removes the card from `pile`."""
    points, total = 0.0, pile.total()
    for other, copies in sorted((+pile).items()):
        yield
        points += ((other == card) - copies / total) * value(other)
    pile[card] -= 1
    return points
