"""Golf's deck."""

from knocksnatch._grid.rules import GridRules
from knocksnatch.golf._cards import JOKER, card_name, copies_in_deck
from knocksnatch.golf._options import GolfOptions
from knocksnatch.golf._round import GolfRound


class GolfRules(GridRules):
    name = "golf"
    default_options = GolfOptions()
    round_type = GolfRound
    most_rounds = 18

    def deck(self, players: int, options: GolfOptions) -> list[int]:
        return [card for card, copies in copies_in_deck(players, options).items() for _ in range(copies)]

    def write_card(self, card: int) -> int | str:
        return card_name(card) if card == JOKER else card

    def name_card(self, card: int) -> str:
        return card_name(card)


RULES = GolfRules()
