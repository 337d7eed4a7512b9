"""Abluxxen in words: what happened, what a move is, and how a round ended."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from knocksnatch import Event
from knocksnatch._page import totals_in
from knocksnatch.abluxxen import AbluxxenView
from knocksnatch.abluxxen._page import parts
from ui.games.abluxxen.cards import written
from ui.kit.i18n import _
from ui.kit.widgets import as_tile

DRAWS = ("draw_row", "draw_pile")


def tell(event: Event, names: Sequence[str]) -> str:
    """It never names a card that came from the pile, so that everyone at the device may read it."""
    return _template(event.kind).format(
        name="" if event.seat is None else names[event.seat],
        other="" if event.other is None else names[event.other],
        cards=written(tuple(card for card in event.cards if card is not None)),
    )


def last_move(events: Sequence[Event], names: Sequence[str]) -> str:
    """The last thing that happened to a set."""
    moved = (event for event in reversed(events) if event.kind in ("play", "keep", "reclaim", "discard"))
    return next((tell(event, names) for event in moved), "")


def last_draws(events: Sequence[Event], names: Sequence[str]) -> str:
    """One sentence for the draws that have just travelled together. Empty if there were not several."""
    latest = [*dropwhile(lambda event: event.kind in ("refill", "snatch"), reversed(events))]
    seat = latest[0].seat
    draws = [*takewhile(lambda event: event.kind in DRAWS and event.seat == seat, latest)][::-1]
    if len(draws) < 2:
        return ""
    cards = (written((event.cards[0] or 0,)) if event.kind == "draw_row" else as_tile("?") for event in draws)
    return _("{name} draws {card}.").format(name=names[seat or 0], card=" ".join(cards))


def _template(kind: str) -> str:
    match kind:
        case "deal":
            return _("{name} starts.")
        case "position":
            return _("It is {name}’s turn.")
        case "play":
            return _("{name} plays {cards}.")
        case "snatch":
            return _("{name} snatches {cards} from {other}.")
        case "keep":
            return _("{name} keeps {cards}.")
        case "leave":
            return _("{name} leaves {cards}.")
        case "reclaim":
            return _("{name} takes {cards} back.")
        case "discard":
            return _("{name} discards {cards}.")
        case "draw_row":
            return _("{name} draws the {cards} from the row.")
        case "draw_pile":
            return _("{name} draws from the pile.")
        case "pass":
            return _("{name} draws no card.")
    return ""


def describe(view: AbluxxenView, move: str, names: Sequence[str]) -> str:
    verb, cards = parts(move)
    if not cards and view.victims and verb != "draw":
        cards = view.stacks[view.victims[0]][-1]
    match verb:
        case "play":
            advice = _("Play {cards}.")
        case "keep":
            advice = _("Keep {cards}.")
        case "leave":
            advice = _("Leave {cards}.")
        case "reclaim":
            advice = _("Take {cards} back.")
        case "discard":
            advice = _("Discard {cards} and draw.")
        case "draw":
            advice = _("Draw the {cards} from the row.") if cards else _("Draw from the pile.")
        case _:
            advice = _("Draw no card.")
    return advice.format(cards=written(cards))


def verdict(view: AbluxxenView, names: Sequence[str]) -> list[str]:
    finisher = view.results[-1].finisher
    if finisher is None:
        sentences = [_("The pile and the row ran out.")]
    else:
        sentences = [_("{name} has no cards left.").format(name=names[finisher])]
    totals = totals_in(view)
    if view.to_move is None and totals.count(max(totals)) > 1:
        sentences.append(_("A tie goes to the fewest cards left in hand."))
    return sentences
