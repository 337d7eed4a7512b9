"""Allegra's deck."""

from knocksnatch._core.message import message
from knocksnatch._grid.rules import GridRules
from knocksnatch.allegra._cards import VALUES
from knocksnatch.allegra._options import AllegraOptions, smallest_deck
from knocksnatch.allegra._round import AllegraRound


class AllegraRules(GridRules):
    name = "allegra"
    default_options = AllegraOptions()
    round_type = AllegraRound

    def check_options(self, players: int, options: AllegraOptions) -> None:
        needed = smallest_deck(players)
        if sum(options.counts) < needed:
            raise ValueError(
                message(
                    "counts must add up to at least {needed} for this many players, not {found}.",
                    needed=needed,
                    found=sum(options.counts),
                )
            )

    def deck(self, players: int, options: AllegraOptions) -> list[int]:
        return [value for value, copies in zip(VALUES, options.counts, strict=True) for _ in range(copies)]


RULES = AllegraRules()
