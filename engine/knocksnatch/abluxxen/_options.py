"""Abluxxen's options."""

from typing import Annotated, NamedTuple

from knocksnatch._core.message import message
from knocksnatch._core.options import Switch

_BONUS_DRAW = Switch(
    message("Bonus draw"),
    rule=message("If your set doesn’t snatch anything, you may draw one card, as in the 2022 edition."),
    detail=message("If you don’t snatch anything, you may draw a card. This is from the 2022 edition."),
)


class AbluxxenOptions(NamedTuple):
    first: int = 0
    rounds: int = 1
    bonus_draw: Annotated[bool, _BONUS_DRAW] = False
