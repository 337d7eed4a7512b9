"""The facts that tell two moves apart in Golf."""

from collections.abc import Iterator, Sequence

from knocksnatch._ai.levels import Contrast
from knocksnatch._ai.reasons import MINOR, fact
from knocksnatch._core.message import Message, message
from knocksnatch._grid.facts import Change, GridFacts
from knocksnatch._grid.view import FACE_DOWN, Cell, face_down
from knocksnatch.golf._cards import COLUMNS, PENALTY, cancelled, card_name, grid_sum, points_of
from knocksnatch.golf._notation import PARTS
from knocksnatch.golf._view import GolfView


class GolfFacts(GridFacts[GolfView]):
    def name(self, card: int) -> str:
        return card_name(card)

    def points(self, card: int) -> int:
        return points_of(card, self.view.options)

    def _grid(self, table: Sequence[Cell], seat: int) -> list[Cell]:
        return [table[place] for place in self.view.places(seat)]

    def shown_sum(self, table: Sequence[Cell], seat: int) -> int:
        return grid_sum(self._grid(table, seat), self.view.options)

    def place_of(self, move: str) -> int | None:
        verb, cell = PARTS[move]
        return self.area[cell] if verb in ("swap", "flip") else None

    def finisher_by(self, move: str) -> int | None:
        is_last = self.view.finisher is None and face_down(self.view, self.me) == [self.place_of(move)]
        return self.me if is_last else None

    def risk_of_finishing(self, change: Change) -> Message:
        if self.view.options.penalty:
            return message("You get {penalty} extra points if anyone ends with fewer.", penalty=PENALTY)
        if self.view.options.last_turn:
            return message("Careful: the others get one more turn, and you don’t.")
        return message("Careful: the hole ends straight away, whatever the face-down cards are.")

    def _is_cancelled(self, table: Sequence[Cell], place: int | None) -> bool:
        free = cancelled(self._grid(table, self.me), self.view.options)
        return place is not None and self.area.index(place) in free

    def _cancels(self, change: Change) -> bool:
        return change.card not in (None, change.old) and self._is_cancelled(change.table, change.place)

    def _beside(self, place: int | None) -> list[Cell]:
        """The other cards in a place's column."""
        column = () if place is None else self.area[self.area.index(place) % COLUMNS :: COLUMNS]
        return [self.table[other] for other in column if other != place]

    def _waiting(self, place: int | None) -> int | None:
        """The rank that would cancel this place's column, if that is a gain."""
        beside = set(self._beside(place))
        rank = beside.pop() if len(beside) == 1 else None
        return rank if isinstance(rank, int) and self.points(rank) > 0 else None

    def _outs(self, card: int) -> dict[str, object]:
        return {"card": self.name(card), "outs": self.unseen[card], "unseen": self.unseen.total()}

    def own_contrasts(self, own: Change, rival: Change) -> Iterator[Contrast]:
        if self._cancels(own) and not self._cancels(rival) and own.saved > max(rival.saved, 0.5):
            yield fact(
                1.5 + own.saved - rival.saved,
                "The {card} matches here, so those cards count 0. That saves you about {saved}.",
                card=self.name(self.card),
                saved=round(own.saved),
            )
        if rival.verb == "swap" and own.saved > rival.saved and self.view.phase != "turn":
            yield from self._spoils(own, rival)
        if rival.finisher is not None and own.finisher is None:
            player, gap = self.standing(rival.table, self.me)
            if gap < 0:
                yield fact(
                    1.5 + (PENALTY / 2 if self.view.options.penalty else 0),
                    "Ending the hole now would leave you about {gap} behind {player}.",
                    gap=-gap,
                    player=player,
                )
        if self.view.finisher is None and own.place is not None and self.view.phase != "turn":
            yield from self._hopes(own, rival)
        elif self.view.finisher is not None and own.verb == "discard" and rival.verb == "flip":
            yield fact(MINOR, "On your last turn a flip changes nothing. All the cards get flipped anyway.")

    def _spoils(self, own: Change, rival: Change) -> Iterator[Contrast]:
        edge = own.saved - rival.saved
        if self._cancels(rival) and self.points(self.card) < 0:
            yield fact(
                1 + edge,
                "Matching the {card} would make it count 0, and you’d lose its minus points.",
                card=self.name(self.card),
            )
        elif (
            isinstance(rival.old, int)
            and rival.old != self.card
            and self._is_cancelled(self.table, rival.place)
        ):
            yield fact(
                1 + edge,
                "That {kept} is matched and counts 0, so leave it where it is.",
                kept=self.name(rival.old),
            )

    def _hopes(self, own: Change, rival: Change) -> Iterator[Contrast]:
        beside, theirs = self._beside(own.place), self._beside(rival.place)
        is_second = own.card not in (None, own.old) and beside.count(own.card) == 1 < len(beside)
        if is_second and self.points(self.card) > 0 and self.card not in theirs and self.unseen[self.card]:
            yield fact(
                0.5 + self.points(self.card) / 3,
                "That’s a second {card} in this column, and {outs} of the "
                "{unseen} unseen cards would make it count 0.",
                **self._outs(self.card),
            )
        waiting, kept = self._waiting(own.place), self._waiting(rival.place)
        if own.verb == "flip" == rival.verb:
            if waiting and waiting != kept and self.unseen[waiting] and self.view.known_pile() is None:
                yield fact(
                    MINOR,
                    "This card may match the {card} in its column. {outs} of the {unseen} unseen cards do.",
                    **self._outs(waiting),
                )
            elif set(beside) == {FACE_DOWN} != set(theirs):
                yield fact(MINOR, "A card in a new column gives you one more chance of a match.")
        elif own.verb == "swap" == rival.verb:
            yield from self._what_stays(own, rival, waiting, kept)
        if own.verb == "swap" and isinstance(own.old, int) and self.points(own.old) > 0:
            yield from self._letting_go(own.old, rival.old if rival.verb == "swap" else self.card)

    def _letting_go(self, old: int, kept: Cell | None) -> Iterator[Contrast]:
        """`kept` is what the rival would let go instead."""
        if old != kept and not self.unseen[old]:
            yield fact(0.9, "No unseen card can match the {old} any more, so let it go.", old=self.name(old))
        elif isinstance(kept, int) and self.unseen[kept] > self.unseen[old]:
            yield fact(
                0.7,
                "The {kept} is easier to match than the {old}: {outs} are unseen, against {fewer}.",
                kept=self.name(kept),
                old=self.name(old),
                outs=self.unseen[kept],
                fewer=self.unseen[old],
            )

    def _what_stays(
        self, own: Change, rival: Change, waiting: int | None, kept: int | None
    ) -> Iterator[Contrast]:
        if kept and kept not in (waiting, self.card) and self.unseen[kept] > self.unseen[waiting or 0]:
            yield fact(
                0.6,
                "This leaves room to match your {card}, as {outs} of the {unseen} unseen cards do.",
                **self._outs(kept),
            )
        if self.points(self.card) <= 0 and self._beside(own.place) != self._beside(rival.place):
            low = [
                card for card in self._beside(own.place) if isinstance(card, int) and self.points(card) < 4
            ]
            if low:
                yield fact(
                    0.5,
                    "Beside the {low}, the {card} makes a low column that needs no more work.",
                    low=self.name(low[0]),
                    card=self.name(self.card),
                )
