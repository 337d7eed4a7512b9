"""What a replay and a review need to know about Allegra."""

from collections.abc import Sequence

from markupsafe import Markup

from knocksnatch import Game
from knocksnatch.allegra import FACE_DOWN, AllegraView
from knocksnatch.allegra._bots import wants_card
from knocksnatch.allegra._table import CELL_NAMES, area_sum
from ui.allegra.cards import card
from ui.i18n import _


def hidden_cards(game: Game, names: Sequence[str]) -> list[tuple[str, list[Markup]]]:
    """What an open table has no room for, in titled groups."""
    pile = reversed(vars(game._round)["pile"])
    return [(_("The pile at this step, from the top"), [card(value) for value in pile])]


def deserves_judging(view: AllegraView, move: str) -> bool:
    """The opening flips are blind. Most passes are the game's own: it asks only about a helpful card."""
    return view.phase != "open" and (move != "pass" or wants_card(view))


def begins_turn(move: str) -> bool:
    return move in ("take", "draw")


def place_of(move: str) -> str:
    """Where a move's marked card lies, for a list that has no table beside it."""
    cell = move.partition(" ")[2]
    if cell not in CELL_NAMES:
        return ""
    return _("Column {column}, row {row}").format(column="abcde".index(cell[0]) + 1, row=cell[1])


def standing(view: AllegraView) -> list[float]:
    """By seat, in points. Higher is better."""
    banked = [sum(result.scores[seat] for result in view.results) for seat in range(view.players)]
    if view.phase == "over":
        return [-total for total in banked]
    unseen = view.unseen()
    average = sum(unseen) / max(1, len(unseen))
    areas = [view.places(seat) for seat in range(view.players)]
    return [
        -(total + area_sum(view.table, area) + average * sum(view.table[at] == FACE_DOWN for at in area))
        for total, area in zip(banked, areas, strict=True)
    ]


def standing_note() -> str:
    return _("Points ahead of the table’s average. A face-down card counts as an average unseen card.")
