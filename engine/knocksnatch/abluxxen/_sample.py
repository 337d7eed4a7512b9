"""Dealing a round of Abluxxen that agrees with a view."""

from knocksnatch._core.rules import Shuffle
from knocksnatch.abluxxen._cards import DECK, joined
from knocksnatch.abluxxen._round import AbluxxenRound
from knocksnatch.abluxxen._view import AbluxxenView

_PRIVATE_KINDS = ("hand", "draw_pile")


def sample_round(view: AbluxxenView, shuffle: Shuffle) -> AbluxxenRound:
    """The other seats get hands that fit, but no memory of which cards they were dealt or drew."""
    sample = AbluxxenRound(view.players, view.options, DECK, view.round)
    sample.row, sample.stacks, sample.known = list(view.row), list(view.stacks), list(view.known_cards)
    sample.discards, sample.victims, sample.draws_left = view.discards, list(view.victims), view.draws_left
    sample.phase, sample.to_move, sample.active = view.phase, view.to_move, view.active

    sample.events, sample.private = list(view.events), []
    for index, event in enumerate(view.events):
        seen = tuple(card for card in event.cards if card is not None)
        if event.kind in _PRIVATE_KINDS and seen:
            sample.private.append((index, view.seat, seen))
            sample.events[index] = event._replace(cards=(None,) * len(event.cards))

    sample.pile = list(view.unseen())
    shuffle(sample.pile)
    for seat, known in enumerate(view.known_cards):
        if seat == view.seat:
            sample.hands[seat] = view.hand
        else:
            sample.hands[seat] = joined(
                known, [sample.pile.pop() for _ in range(view.hand_sizes[seat] - len(known))]
            )
    return sample
