"""How Abluxxen's moves are written."""

import re
from functools import cache

from knocksnatch.abluxxen._cards import COPIES, JOKER, JOKERS, VALUES, Cards, card_name

_CARDS_BY_NAME = {card_name(card).lower(): card for card in (*VALUES, JOKER)}
_WORDS = ("keep", "leave", "reclaim", "discard", "pass", "draw pile")
_WORDS_BY_LETTERS = {word.replace(" ", ""): word for word in _WORDS}
_LONGEST_SET = COPIES + JOKERS

DRAW = {card: f"draw {card_name(card)}" for card in _CARDS_BY_NAME.values()}


def play_move(cards: Cards) -> str:
    return " ".join(["play", *map(card_name, cards)])


def parts(move: str) -> tuple[str, Cards]:
    """A well-written move's verb and cards. `draw pile` has none."""
    verb, *names = move.split()
    return verb, tuple(_CARDS_BY_NAME[name.lower()] for name in names if name != "pile")


legal_parts = cache(parts)
"""A cached `parts`. Pass only legal moves, which are few enough to remember."""


@cache
def plays_with(jokers: int) -> dict[int, list[list[str]]]:
    """By value and number of copies: the ways to play exactly those, with up to this many jokers."""
    return {
        value: [
            [play_move((value,) * copies + (JOKER,) * added) for added in range(spare + 1)]
            for copies in range(COPIES + 1)
        ]
        for value, spare in (dict.fromkeys(VALUES, jokers) | {JOKER: 0}).items()
    }


def read_move(text: str) -> str | None:
    text = text.lower().strip()
    if word := _WORDS_BY_LETTERS.get("".join(text.split())):
        return word
    verb, names = text[:4], re.findall(r"[0-9]+|\S", text[4:])
    if not 0 < len(names) <= _LONGEST_SET or not all(name in _CARDS_BY_NAME for name in names):
        return None
    cards = tuple(sorted(_CARDS_BY_NAME[name] for name in names))
    if verb == "play":
        return play_move(cards)
    return DRAW[cards[0]] if verb == "draw" and len(cards) == 1 else None
