"""Where cards lie: the places of the columns, the piles, and the cards in hand."""

from collections.abc import Mapping
from functools import lru_cache

from markupsafe import Markup

from knocksnatch._page import Cell
from ui.kit import markup as h
from ui.kit.art import face, icon
from ui.kit.i18n import _, language, pgettext
from ui.kit.scene import part
from ui.kit.widgets import tappable
from ui.table.grid.faces import Faces
from ui.table.grid.layout import Column
from ui.table.grid.marks import UNMARKED, Mark
from ui.table.piles import pile_label
from ui.table.terms import term
from ui.table.you import about

Lying = tuple[Cell, Mark, int | None, int | None, str]
"""The cell, its mark, who changed it last, the card beneath a back if it is to show, and a further class."""


def place_id(place: int, twin: bool = False) -> str:
    return f"twin-{place}" if twin else f"place-{place}"


def draw_places(game: str, faces: Faces, column: Column, lying: tuple[Lying, ...]) -> Mapping[str, Markup]:
    return _places(game, faces, column.places, column.twin, lying, language())


@lru_cache(maxsize=400)
def _places(
    game: str, faces: Faces, places: tuple[int, ...], twin: bool, lying: tuple[Lying, ...], _language: str
) -> Mapping[str, Markup]:
    # Places look alike, so one drawing of a card serves them all, and a tap seldom has to make a new one.
    return {
        (name := place_id(place, twin)): Markup(
            str.format(_any_place(game, faces, lying[row]), id=name, place=place, row=row + 1)
        )
        for row, place in enumerate(places)
    }


@part
def _any_place(game: str, faces: Faces, lying: Lying) -> h.Node:
    """With `{id}`, `{place}` and `{row}` left open. It holds no text of a user's."""
    cell, mark, moved_by, beneath, extra = lying
    label = _("Row {row}: {card}").format(row="{row}", card=faces.said(cell, extra))
    if beneath is not None:
        label += f" ({faces.said(beneath)})"
    if mark.label:
        label += f". {mark.label}"
    if mark.finisher is not None:
        label += ". " + term(game, "Ends the round")
    return _slot(
        tappable("{id}", "place", "{place}", mark.playable, _plays(mark)),
        label,
        mark,
        faces.card(cell, extra) if beneath is None else faces.card(beneath, "beneath"),
        moved_by if isinstance(cell, int) else None,
    )


def _plays(mark: Mark) -> bool:
    return mark.playable and mark.plays and mark.style != "selected"


def _slot(
    control: Mapping[str, h.Attribute], label: str, mark: Mark, shown: h.Node, moved_by: int | None = None
) -> h.Node:
    badges = [
        h.i(class_=f"moved face seat-{moved_by}") if moved_by is not None else None,
        h.span(".tag")[mark.label] if mark.label else None,
        h.span(".ends")[icon("flag"), face(mark.finisher)] if mark.finisher is not None else None,
    ]
    return h.div(
        {"role": "img"},
        control,
        class_=["slot", {"badged": any(badges)}, mark.style],
        aria_label=label,
        data_passing=mark.playable and mark.plays and not _plays(mark),
    )[shown, badges]


def _pile_slot(name: str, move: str, label: str, mark: Mark, top: h.Node) -> h.Node:
    label = f"{label}. {mark.label}" if mark.label else label
    return _slot(tappable(name, "pile", move, mark.playable, _plays(mark)), label, mark, top)


@part
def draw_pile(faces: Faces, size: int, mark: Mark, turned: bool) -> h.Node:
    label = pile_label(size)
    return h.div(id="draw-pile", class_=["pile", {"turned": turned}], lang=language())[
        _pile_slot("pile", "draw", label, mark, faces.card("?" if size else None)),
        h.span(".cap", aria_hidden="true")[h.span[pgettext("under the draw pile", "Draw")], " ", h.b[size]],
    ]


@part
def draw_discards(faces: Faces, top: int | None, mark: Mark, turned: bool) -> h.Node:
    label = _("Discard pile") if top is None else _("Discard pile: {card}").format(card=faces.said(top))
    return h.div(id="discard-pile", class_=["pile", {"turned": turned}], lang=language())[
        _pile_slot("discards", "take", label, mark, faces.card(top)),
        h.span(".cap", aria_hidden="true")[h.span[pgettext("under the discard pile", "Discards")]],
    ]


def draw_in_hand(
    faces: Faces,
    name: str,
    cell: Cell | None,
    holder: int | None,
    names: tuple[str, ...],
    mark: Mark = UNMARKED,
    turned: bool = False,
) -> Markup:
    holds = "" if holder is None else about(names[holder], _("You hold: {card}"), _("{name} holds: {card}"))
    said = "" if cell is None or holder is None else holds.format(name=names[holder], card=faces.said(cell))
    return _in_hand(faces, name, cell, holder, said, mark, turned)


@part
def _in_hand(
    faces: Faces, name: str, cell: Cell | None, holder: int | None, label: str, mark: Mark, turned: bool
) -> h.Node:
    if mark.playable:
        label = _("Drawn card") if cell is None else f"{_('Drawn card')}: {faces.said(cell)}"
        return h.div(id=name, class_="in-hand")[
            _pile_slot("hand-slot", "draw", label, mark, faces.card(cell))
        ]
    if cell is None or holder is None:
        return h.div(id=name, class_="in-hand vacant")[faces.card(None)]
    return h.div(id=name, class_=["in-hand", {"turned": turned}], role="img", aria_label=label)[
        faces.card(cell), face(holder)
    ]
