"""Golf's options."""

from typing import Annotated, NamedTuple

from knocksnatch._core.message import message
from knocksnatch._core.options import ChoiceOption, Switch


def _extra(label: str, rule: str) -> Switch:
    """A switch that is off by default, so that its rule also explains it in the menu."""
    return Switch(label, rule, detail=rule)


_CARDS = ChoiceOption(
    message("Cards in a grid"),
    rules={
        9: message(
            "Nine cards each, from two packs, and three are turned up at the start. "
            "A column cancels only with three of a kind."
        )
    },
    values={6: message("Six"), 9: message("Nine")},
)
_FLIP = ChoiceOption(
    message("Turning up after a discard"),
    rules={
        "must": message("Whoever discards a drawn card must turn up a face-down card."),
        "never": message("Whoever discards a drawn card may not turn up a card."),
    },
    values={"may": message("Optional"), "must": message("Always"), "never": message("Never")},
    detail=message("Whether you turn up a card when you discard the one that you drew."),
)
_LAST_TURN = Switch(
    message("One last turn"),
    rule=message("The hole ends as soon as one grid is all face up."),
    detail=message("When someone finishes, the others get one more turn."),
)
_JOKERS = _extra(
    message("Jokers"), message("Each pack has two jokers (X), worth −5. They are not wild. A 2 is worth +2.")
)
_ROWS = _extra(message("Rows cancel too"), message("A row of three cards of one rank counts 0."))
_PENALTY = _extra(
    message("Finisher’s penalty"), message("The finisher adds 10 if another player’s sum is lower.")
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
