"""Why a move might be made: one sentence that is true of the position, whoever ranks the move."""

from knocksnatch._message import Message, message
from knocksnatch.allegra._bots._reading import completed, face_down, paired, place_of
from knocksnatch.allegra._notation import PARTS
from knocksnatch.allegra._table import FACE_DOWN, GAP, HOLE
from knocksnatch.allegra._view import AllegraView


class Reasons:
    def __init__(self, view: AllegraView) -> None:
        self.view, self.table = view, view.table

    def of(self, move: str) -> Message:
        view = self.view
        verb, argument = PARTS[move]
        if verb in ("take", "draw"):
            return self._take(view.discards[-1]) if verb == "take" else self._draw(view.discards[-1])
        if verb == "pick":
            return self._pick(place_of(view, move))
        if view.card is None:
            return self._flip(place_of(view, move))
        if verb == "knock":
            return self._take(view.card)
        if verb == "pass":
            return message("If you pass, {player} cannot pick a card from your area.", player=view.active)
        if verb == "give":
            return message("In return you pick a card from the area that {player} plays.", player=argument)
        if verb == "discard":
            return message("This leaves your cards as they are.")
        place = place_of(view, move)
        return self._flip(place) if verb == "flip" else self._swap(place, view.card)

    def _open_places(self, seat: int) -> list[int]:
        return [place for place in self.view.places(seat) if self.table[place] not in (GAP, HOLE)]

    def _take(self, card: int) -> Message:
        places = self._open_places(self.view.seat)
        if any(completed(self.table, place, card) for place in places):
            return message("With this card you can complete a triple of {card}.", card=card)
        highest = max((cell for place in places if isinstance(cell := self.table[place], int)), default=card)
        if highest > card:
            return message("You could put {card} in place of {old}.", card=card, old=highest)
        return message("This card is no lower than any of your face-up cards.")

    def _draw(self, top: int) -> Message:
        return message("Unlike the top discard, a drawn card need not be kept.")

    def _pick(self, place: int) -> Message:
        cell = self.table[place]
        if isinstance(cell, int):
            return message("This gets you a card worth {card}.", card=cell)
        return message("This takes a chance on a face-down card.")

    def _flip(self, place: int) -> Message:
        if self.view.finisher is None and face_down(self.view, self.view.seat) == [place]:
            return message("This turns up your last face-down card and ends the round.")
        return message("Turning up a card shows you what to build on or replace.")

    def _swap(self, place: int, card: int) -> Message:
        old = self.table[place]
        if self.view.phase in ("taken", "drawn") and completed(self.table, place, card):
            return message("This completes a triple of {card}.", card=card)
        if paired(self.table, place, card):
            return message("This lines up a pair of {card}, one short of a triple.", card=card)
        if old == FACE_DOWN:
            return message("This puts {card} in place of an unknown card.", card=card)
        return message("This puts {card} in place of {old}.", card=card, old=old)
