"""Why a move of Golf is not legal."""

from knocksnatch._core.message import Message, message
from knocksnatch._grid.refusals import FACE_UP_ALREADY, GAME_IS_OVER, MUST_FLIP, TURN_IS_DUE, VERBS
from knocksnatch.golf._notation import PARTS
from knocksnatch.golf._view import GolfView


def refusal(view: GolfView, move: str) -> Message:
    verb, cell = PARTS[move]
    if verb not in VERBS.get(view.phase, ()):
        return what_is_due(view)
    if verb == "discard":
        return MUST_FLIP
    if cell >= view.options.cards:
        return message("With six cards there’s no third row.")
    if view.phase == "drawn" and view.options.flip == "never":
        return message("In this game you can’t flip a card after discarding.")
    return FACE_UP_ALREADY


def what_is_due(view: GolfView) -> Message:
    match view.phase:
        case "open" if view.options.cards == 6:
            return message("First everyone flips two of their cards.")
        case "open":
            return message("First everyone flips three of their cards.")
        case "turn":
            return TURN_IS_DUE
        case "taken":
            return message("You took a discard, so you have to swap it for one of your cards.")
        case "drawn":
            return message("First keep the card that you drew, or discard it.")
        case "over":
            return GAME_IS_OVER
