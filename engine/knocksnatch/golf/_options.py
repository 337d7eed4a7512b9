"""Golf's options."""

from typing import Annotated, NamedTuple

from knocksnatch._core.message import message
from knocksnatch._core.options import ChoiceOption, Switch


def _extra(label: str, rule: str) -> Switch:
    """A switch that is off by default, so that its rule also explains it in the menu."""
    return Switch(label, rule, detail=rule)


_CARDS = ChoiceOption(
    message("Cards for each player"),
    rules={
        9: message(
            "You get nine cards and flip three at the start. A column only counts 0 with three equal cards."
        )
    },
    values={6: message("Six"), 9: message("Nine")},
)
_FLIP = ChoiceOption(
    message("Flip after discarding"),
    rules={
        "must": message("If you discard the card that you drew, you must flip one of yours."),
        "never": message("If you discard the card that you drew, you can’t flip one of yours."),
    },
    values={"may": message("If you like"), "must": message("Always"), "never": message("Never")},
    detail=message("Do you flip one of your cards when you discard the one that you drew?"),
)
_LAST_TURN = Switch(
    message("One last turn"),
    rule=message("The hole ends as soon as one player’s cards are all face up."),
    detail=message("When someone finishes, the others get one more turn."),
)
_JOKERS = _extra(
    message("Jokers"),
    message("Each pack has two jokers (X), worth −5 each. They only match each other. A 2 is worth 2."),
)
_ROWS = _extra(message("Matching rows"), message("A whole row of the same card counts 0."))
_PENALTY = _extra(
    message("Penalty for ending the hole"),
    message("If you end the hole and someone has fewer points, you get 10 extra."),
)


class GolfOptions(NamedTuple):
    first: int = 0
    rounds: int = 9
    cards: Annotated[int, _CARDS] = 6
    flip: Annotated[str, _FLIP] = "may"
    """Whether discarding a drawn card turns up one of the grid: "may", "must" or "never"."""
    last_turn: Annotated[bool, _LAST_TURN] = True
    jokers: Annotated[bool, _JOKERS] = False
    rows: Annotated[bool, _ROWS] = False
    penalty: Annotated[bool, _PENALTY] = False
