"""Why a move of Allegra is not legal."""

from knocksnatch._core.message import Message, message
from knocksnatch._grid.refusals import FACE_UP_ALREADY, GAME_IS_OVER, MUST_FLIP, TURN_IS_DUE, VERBS
from knocksnatch.allegra._cards import GAP, HOLE
from knocksnatch.allegra._notation import PARTS
from knocksnatch.allegra._preview import area_in_play
from knocksnatch.allegra._view import AllegraView, has_knocking

_VERBS = VERBS | {
    "drawn": (*VERBS["drawn"], "give"),
    "receive": ("swap",),
    "pick": ("pick",),
    "place": ("swap",),
}


def refusal(view: AllegraView, move: str) -> Message:
    verb, argument = PARTS[move]
    if verb in ("knock", "pass", "give", "pick") and not has_knocking(view):
        return message("There’s no knocking in this game.")
    if verb not in _VERBS.get(view.phase, ()):
        return what_is_due(view)
    if verb == "discard":
        return MUST_FLIP
    if verb == "give":
        return message("You can only give the card to someone who knocked.")
    return place_refusal(view, view.places(area_in_play(view))[argument])


def place_refusal(view: AllegraView, place: int) -> Message:
    """Why nothing can be done with a place in the area that the move is about."""
    if view.table[place] == GAP:
        return message("That’s a gap, and gaps stay empty.")
    if view.table[place] == HOLE:
        return message("That space is saved for the card that the other player is holding.")
    if place == view.given_place:
        return message("That card was just given away, so it has to stay there.")
    return FACE_UP_ALREADY


def what_is_due(view: AllegraView) -> Message:
    match view.phase:
        case "open":
            return message("First everyone flips two of their cards.")
        case "turn":
            return TURN_IS_DUE
        case "taken":
            return message("You took a discard, so you have to swap it for one of your cards.")
        case "knock":
            return message("First the others decide whether to knock.")
        case "drawn" if not has_knocking(view):
            return message("First keep the card that you drew, or discard it.")
        case "drawn":
            return message("First keep the card that you drew, discard it, or give it away.")
        case "receive":
            return message("First put your new card in place of one of yours.")
        case "pick":
            return message("First take one of their cards in return.")
        case "place":
            return message("First swap the card that you took for one of yours.")
        case "over":
            return GAME_IS_OVER
