"""A true sentence about a move, from the mover's view alone."""

from knocksnatch._message import Message, message, plural_message
from knocksnatch.abluxxen._bots._facts import snatched_set
from knocksnatch.abluxxen._cards import JOKER, Cards, card_name, victims_of, without
from knocksnatch.abluxxen._notation import legal_parts
from knocksnatch.abluxxen._view import AbluxxenView


def reason_for(view: AbluxxenView, move: str) -> Message:
    verb, cards = legal_parts(move)
    match verb:
        case "play":
            return _play(view, cards)
        case "keep" | "reclaim":
            return _take(view, snatched_set(view))
        case "leave":
            return message(
                "You take no extra cards, and {player} still loses the set.", player=view.victims[0]
            )
        case "discard":
            return message("You draw new cards in place of this set.")
        case "draw" if cards:
            return _draw(view, cards[0])
        case "draw":
            return message("Nobody sees the card that you draw from the pile.")
    return message("You take no extra card.")


def _play(view: AbluxxenView, cards: Cards) -> Message:
    if cards == view.hand:
        return message("This empties your hand and ends the round.")
    if victims := victims_of(cards, view.seat, view.stacks):
        return message("This snatches the top set of {player}.", player=victims[0])
    if cards[0] not in without(view.hand, cards):
        return message("This clears a value from your hand: {card}.", card=card_name(cards[0]))
    return plural_message(
        "This puts {count} card on your stack.", "This puts {count} cards on your stack.", len(cards)
    )


def _take(view: AbluxxenView, cards: Cards) -> Message:
    return _draw(view, cards[0], cards.count(cards[0]))


def _draw(view: AbluxxenView, card: int, copies: int = 1) -> Message:
    if card == JOKER:
        return message("A joker fits any set.")
    return plural_message(
        "You will hold {count} card of value {card}.",
        "You will hold {count} cards of value {card}.",
        view.hand.count(card) + copies,
        card=card_name(card),
    )
