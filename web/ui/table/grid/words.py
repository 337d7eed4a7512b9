"""What happened at a table of grids, and what a move is, in words."""

from collections.abc import Callable, Sequence

from knocksnatch import Event
from knocksnatch._page import Cell, GridView
from ui.kit.i18n import _


def told(event: Event, template: str, names: Sequence[str], name_of: Callable[[int], str]) -> str:
    cards = [name_of(card) for card in event.cards if card is not None]
    return template.format(
        name="" if event.seat is None else names[event.seat],
        other="" if event.other is None else names[event.other],
        card=cards[0] if cards else "",
        old=cards[-1] if cards else "",
        cards=" ".join(cards),
    )


def template_of(event: Event) -> str:
    match event.kind:
        case "deal":
            return _("{name} starts.")
        case "position":
            return _("It is {name}’s turn.")
        case "flip":
            return _("{name} turns up {card}.")
        case "take":
            return _("{name} takes {card} from the discards.")
        case "draw":
            return _("{name} draws {card}.")
        case "reshuffle":
            return _("The discards are shuffled into a new pile.")
        case "swap":
            return _("{name} swaps in {card} and discards {old}.")
        case "discard":
            return _("{name} discards {card}.")
        case "reveal":
            return _("All cards are turned up.")
    return ""


def last_turn(events: Sequence[Event], tell: Callable[[Event], str]) -> str:
    """How the last turn ended, in one or two sentences."""
    ending: list[str] = []
    for event in reversed(events):
        if event.kind in ("draw", "take", "knock") or len(ending) == 2:
            break
        ending.insert(0, tell(event))
    return " ".join(ending)


def advised(
    view: GridView, verb: str, cell: Cell | None, name_of: Callable[[int], str], template: str = ""
) -> str:
    """`cell` is what lies where the move is made."""
    card = view.discards[-1] if verb == "take" else view.card
    return (template or _advice(verb, view.phase == "open", cell == "?")).format(
        card="" if card is None else name_of(card), old=name_of(cell) if isinstance(cell, int) else ""
    )


def _advice(verb: str, opening: bool, face_down: bool) -> str:
    match verb:
        case "take":
            return _("Take the {card} from the discards.")
        case "draw":
            return _("Draw from the pile.")
        case "discard":
            return _("Discard the {card}.")
        case "flip" if opening:
            return _("Turn up the marked card.")
        case "flip":
            return _("Discard the {card} and flip the marked card.")
    return (
        _("Put the {card} on the marked face-down card.")
        if face_down
        else _("Put the {card} on the marked {old}.")
    )


def place_of(move: str) -> str:
    """Where a move's marked card lies."""
    cell = move.partition(" ")[2]
    if len(cell) != 2:
        return ""
    return _("Column {column}, row {row}").format(column="abcde".index(cell[0]) + 1, row=cell[1])
