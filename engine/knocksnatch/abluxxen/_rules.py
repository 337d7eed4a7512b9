"""Abluxxen's deck, options and winner."""

from collections.abc import Sequence

from knocksnatch._core.rules import Rules, Shuffle
from knocksnatch.abluxxen._cards import DECK, JOKER, card_name
from knocksnatch.abluxxen._notation import read_move
from knocksnatch.abluxxen._options import AbluxxenOptions
from knocksnatch.abluxxen._round import AbluxxenRound
from knocksnatch.abluxxen._sample import sample_round
from knocksnatch.abluxxen._view import AbluxxenResult, AbluxxenView


class AbluxxenRules(Rules):
    name = "abluxxen"
    player_counts = range(2, 6)
    default_options = AbluxxenOptions()
    lowest_wins = False

    def deck(self, players: int, options: AbluxxenOptions) -> list[int]:
        return list(DECK)

    def write_card(self, card: int) -> int | str:
        return card_name(card) if card == JOKER else card

    def read_move(self, text: str) -> str | None:
        return read_move(text)

    def deal(
        self, players: int, options: AbluxxenOptions, deck: Sequence[int], seed: int, number: int
    ) -> AbluxxenRound:
        return AbluxxenRound(players, options, deck, number)

    def sample(self, view: AbluxxenView, seed: int, shuffle: Shuffle) -> AbluxxenRound:
        return sample_round(view, shuffle)

    def rank_key(
        self, earlier: Sequence[int], results: Sequence[AbluxxenResult], seat: int
    ) -> tuple[int, ...]:
        """A tie goes to the fewest cards left in hand, added over the rounds."""
        return (*super().rank_key(earlier, results, seat), sum(result.hand_sizes[seat] for result in results))


RULES = AbluxxenRules()
