"""What the cards that show in one move bring a seat, less the mean over all that they could have been.

However rough the values of the cards are, the result averages exactly 0.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from math import sqrt
from typing import Generic, TypeAlias, TypeVar

from knocksnatch._ai.chance import win_weight
from knocksnatch._core.rules import Event
from knocksnatch._grid.view import FACE_DOWN, GridView, maybe_drawn, maybe_face_down

_View = TypeVar("_View", bound=GridView)
Weighing: TypeAlias = Generator[None, None, None]
Value: TypeAlias = Callable[[int], float]
"""Gives the seat's lead, up to a constant, for each card that a hidden card may turn out to be."""
_PER_CARD, _PER_TURN = 4.0, 7.0
"""What a face-down card and a last turn add to the square of a sum's spread."""


def mean_over(cards: Counter[int], value: Value) -> float:
    return sum(value(card) * copies for card, copies in cards.items() if copies) / cards.total()


class GridLuck(ABC, Generic[_View]):
    def __init__(self, before: _View, after: _View) -> None:
        self.before, self.after, self.table = before, after, list(before.table)
        self.hidden = Counter(maybe_face_down(before))
        self.points = 0.0

    @classmethod
    def between(
        cls, before: _View | None, after: _View, _pile: Sequence[int]
    ) -> Generator[None, None, float]:
        if before is None:
            deal = cls(after, after)
            deal.hidden[after.discards[-1]] += 1
            yield from deal.weigh(deal.hidden, after.discards[-1], deal.if_discarded())
            return deal.points
        events = [each for each in after.events[len(before.events) :] if each.places or each.kind == "draw"]
        if not events:
            return 0.0
        luck = cls(before, after)
        for event in events:
            yield from luck.follow(event)
        return luck.points

    @abstractmethod
    def if_drawn(self) -> Value: ...

    @abstractmethod
    def if_discarded(self) -> Value:
        """The value of each card that a swap may discard from a face-down place."""

    @abstractmethod
    def cost_at(self, seat: int, cell: int) -> Callable[[int], float]:
        """What a card at this cell would add to the seat's sum."""

    @abstractmethod
    def likely_sum(self, seat: int) -> float: ...

    @abstractmethod
    def surcharge(self, finishers_sum: float) -> float:
        """What the finisher pays on top of their sum if another sum is lower."""

    def follow(self, event: Event) -> Weighing:
        cards = [card for card in event.cards if card is not None]
        if event.kind == "draw":
            yield from self.weigh(Counter(maybe_drawn(self.before)), cards[0], self.if_drawn())
        elif event.kind == "swap":
            old, self.table[event.places[0]] = self.table[event.places[0]], cards[0]
            if old == FACE_DOWN and self.after.to_move is not None:
                yield from self.weigh(self.hidden, cards[1], self.if_discarded())
            self.hidden[cards[1]] -= old == FACE_DOWN
        elif event.kind in ("flip", "reveal"):
            for place, card in zip(event.places, cards, strict=True):
                yield from self.face_up_count(place, card)

    def face_up_count(self, place: int, card: int) -> Weighing:
        self.table[place] = FACE_DOWN
        yield from self.weigh(self.hidden, card, self.if_at(place))
        self.hidden[card] -= 1
        self.table[place] = card

    def weigh(self, cards: Counter[int], card: int, value: Value) -> Weighing:
        total = cards.total()
        for other, copies in cards.items():
            if copies:
                yield
                self.points += ((other == card) - copies / total) * value(other)

    def if_at(self, place: int, share: float = 1) -> Value:
        """The value of each card at a place. `share` is how much of its cost is left by the end."""
        areas = {seat: self.before.places(seat) for seat in range(self.before.players)}
        costs = {seat: self.cost_at(seat, area.index(place)) for seat, area in areas.items() if place in area}
        means = {seat: mean_over(self.hidden, cost) for seat, cost in costs.items()}
        lead = self.lead_by_sums()
        return lambda card: lead({seat: share * (means[seat] - costs[seat](card)) for seat in costs})

    def lead_by_sums(self) -> Callable[[Mapping[int, float]], float]:
        """A function that gives the seat's lead from the points that come off some seats' sums."""
        view, seats = self.after, range(self.after.players)
        finisher = view.finisher if self.surcharge(1) else None
        sums, variances = [0.0] * view.players, [0.0] * view.players
        if finisher is not None:
            waiting = () if view.to_move is None else (view.active, *view.last_turns)
            for seat in seats:
                hidden = sum(self.table[place] == FACE_DOWN for place in view.places(seat))
                sums[seat] = self.likely_sum(seat)
                variances[seat] = (
                    _PER_CARD * max(hidden - 0.8, 0) + (_PER_TURN if seat in waiting else 0) + 0.01
                )

        def lead(gains: Mapping[int, float]) -> float:
            scores = [sums[seat] - gains.get(seat, 0) for seat in seats]
            if finisher is not None:
                safe = 1.0
                for seat in (seat for seat in seats if seat != finisher):
                    safe /= 1 + win_weight(scores[finisher] - scores[seat] - 0.5, sqrt(variances[seat]))
                scores[finisher] += (1 - safe) * self.surcharge(scores[finisher])
            return (sum(scores) - view.players * scores[view.seat]) / (view.players - 1)

        return lead
