"""Draws a position of Allegra. It knows no rule: what can be tapped, and why, is given as marks."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from knocksnatch.allegra import FACE_DOWN, AllegraView, Cell
from knocksnatch.allegra._table import OWN_COLUMNS, area_sum
from ui.allegra.cards import card, spoken
from ui.allegra.cords import draw_ties
from ui.allegra.layout import Column, Mat, lay_out
from ui.art import face, icon
from ui.i18n import _, language, number, speaking
from ui.match import Player, kind_name, names_of
from ui.play.ask import Ask, draw_ask
from ui.play.bar import largest_font, table_frame
from ui.play.edition import Stage
from ui.play.geometry import Box, card_style, is_tablet
from ui.scene import Classes, Scene, Size, part, slot
from ui.widgets import action


class Mark(NamedTuple):
    playable: bool = False
    style: str = ""
    """ "selected", "advised" or "played"."""
    label: str = ""
    finisher: int | None = None
    """Playing here makes this seat the finisher."""


class Knocker(NamedTuple):
    """A person's own Knock button."""

    live: bool
    knocked: bool


class Marks(NamedTuple):
    area: int = 0
    """The seat whose area the marked `places` are in. It decides which copy of a column shows them."""
    places: Mapping[int, Mark] = {}
    pile: Mark = Mark()
    discards: Mark = Mark()
    knock_buttons: Mapping[int, Knocker] = {}
    beneath: Mapping[int, int] = {}
    """Face-down cards to show all the same, in a replay."""


class _Slot(NamedTuple):
    cell: Cell
    mark: Mark
    moved_by: int | None
    beneath: int | None


_UNMARKED = Mark()
_TURN_STARTS = ("draw", "take")


def place_id(place: int, twin: bool = False) -> str:
    return f"twin-{place}" if twin else f"place-{place}"


def paint(view: AllegraView, stage: Stage, front: int, ask: Ask, marks: Marks) -> Scene:
    players, names = stage.players, names_of(stage.players)
    favour = favours_front(players)
    layout = lay_out(stage.size, view.players, front, favour)
    moved = _last_moves(view)
    parts = {"bar": stage.bar, "ask": draw_ask(ask, layout.ask, largest_font(stage.size))}

    turned = {seat for seat, player in enumerate(players) if player.turned and player.is_human}
    upright = {seat for seat, player in enumerate(players) if player.is_human} - turned
    for column in layout.columns:
        marked = marks.places if marks.area in column.seats else {}
        slots = tuple(
            [
                _Slot(
                    view.table[place],
                    marked.get(place, _UNMARKED),
                    moved.get(place),
                    marks.beneath.get(place),
                )
                for place in column.places
            ]
        )
        faces_away = not turned.isdisjoint(column.seats) and upright.isdisjoint(column.seats)
        parts[_column_id(column)] = _column(column, slots, names, faces_away, front in column.owners)

    in_focus = view.active if view.phase != "receive" else view.receiver
    for mat in layout.mats:
        seat, area = mat.seat, view.places(mat.seat)
        on_turn = seat == in_focus and view.phase != "over"
        hidden = [view.table[place] for place in area].count(FACE_DOWN)
        status = _Status(area_sum(view.table, area), hidden, on_turn, seat == view.finisher)
        knocked = seat in view.knockers and view.phase == "drawn"
        parts[f"mat-{seat}"] = _mat(mat, on_turn)
        parts[f"plate-{seat}"] = _plate(
            mat, players[seat], names[seat], status, knocked, marks.knock_buttons.get(seat)
        )

    parts["piles"] = _piles(
        layout.piles,
        _pile(view.pile_size, marks.pile),
        _discards(view.discards[-1] if view.discards else None, marks.discards),
        _in_hand("drawn", view.card, in_focus, names),
        _in_hand("held", view.held, view.receiver, names),
    )
    return Scene(_frame(stage.size, view.players, front, favour, bool(turned)), parts)


def favours_front(players: tuple[Player, ...]) -> bool:
    """One person gets larger cards than the bots. Several are equals."""
    return sum(player.is_human for player in players) < 2


def _last_moves(view: AllegraView) -> dict[int, int]:
    """The places changed in the last time round the table, with the seat that changed each."""
    moved: dict[int, int] = {}
    turns = 0
    for event in reversed(view.events):
        if event.kind in ("swap", "flip", "receive", "fill") and event.seat is not None:
            moved.setdefault(event.places[0], event.seat)
        turns += event.kind in _TURN_STARTS
        if turns >= view.players - (view.phase == "turn"):
            return moved
    return {place: seat for place, seat in moved.items() if turns}


@part
def _frame(size: Size, players: int, front: int, favour: bool, any_turned: bool) -> h.Node:
    layout = lay_out(size, players, front, favour)
    contents = [
        draw_ties(layout, size, front),
        slot("piles"),
        [[slot(f"mat-{mat.seat}"), slot(f"plate-{mat.seat}")] for mat in layout.mats],
        [slot(_column_id(column)) for column in layout.columns],
    ]
    return table_frame("allegra", size, contents, "two-sided" if any_turned and is_tablet(size) else "")


@lru_cache(maxsize=200)
def _column_id(column: Column) -> str:
    return f"column-{place_id(column.places[0], column.twin)}"


@part
def _column(
    column: Column, slots: tuple[_Slot, ...], names: tuple[str, ...], turned: bool, ours: bool
) -> h.Node:
    cards = [_slot(place, column.twin, row, slots[row]) for row, place in enumerate(column.places)]
    return _empty_column(column, tuple(names[seat] for seat in column.owners), turned, ours, language())[
        cards
    ]


@lru_cache(maxsize=200)
def _empty_column(
    column: Column, names: tuple[str, ...], turned: bool, ours: bool, _language: str
) -> h.Element:
    style = column.box.style + card_style(*column.card)
    if len(names) > 1:
        label = _("Shared column: {name} and {other}").format(name=names[0], other=names[1])
        style += "--c1:var(--seat-{});--c2:var(--seat-{})".format(*column.owners)
    else:
        label = _("{name}, column {number}").format(name=names[0], number=column.places[0] % OWN_COLUMNS + 2)
    classes: Classes = ["col", {"shared": len(names) > 1, "ours": ours, "turned": turned}]
    return h.div(id=_column_id(column), class_=classes, style=style, role="group", aria_label=label)


@part
def _slot(place: int, twin: bool, row: int, state: _Slot) -> h.Node:
    cell, mark, moved_by, beneath = state
    label = _("Row {row}: {card}").format(row=row + 1, card=spoken(cell))
    if beneath is not None:
        label += f" ({number(beneath)})"
    return _tappable(place_id(place, twin), label, mark, "place", place)[
        card(cell) if beneath is None else card(beneath, "beneath"),
        h.i(class_=f"moved seat-{moved_by}") if moved_by is not None and isinstance(cell, int) else None,
        _tag(mark),
    ]


def _tappable(name: str, label: str, mark: Mark, do: str, arg: str | int) -> h.Element:
    """Only what can be played is a button. A tap on anything else is answered with the reason."""
    if mark.label:
        label = f"{label}. {mark.label}"
    if mark.finisher is not None:
        label = f"{label}. {_('Ends the round')}"
    if not mark.playable:
        return h.div(action(do, arg), id=name, class_=["slot", mark.style], role="img", aria_label=label)
    selected = mark.style == "selected"
    return h.button(
        action(do, arg, not selected),
        id=name,
        type="button",
        class_=["slot target", mark.style],
        aria_label=label,
        data_passing=selected,
    )


def _tag(mark: Mark) -> h.Node:
    return [
        h.span(".tag")[mark.label] if mark.label else None,
        h.span(".ends")[icon("flag"), face(mark.finisher)] if mark.finisher is not None else None,
    ]


@part
def _mat(mat: Mat, on_turn: bool) -> h.Node:
    classes: Classes = [f"mat seat-{mat.seat}", {"raised": mat.raised, "turn": on_turn}]
    return h.div(id=f"mat-{mat.seat}", class_=classes, style=mat.box.style)


class _Status(NamedTuple):
    showing: int
    hidden: int
    on_turn: bool
    finished: bool


@part
def _plate(
    mat: Mat, player: Player, name: str, status: _Status, knocked: bool, knocker: Knocker | None
) -> h.Node:
    box = mat.plate
    room = (box.width - (box.height + 4 if knocker or knocked else 0)) / box.height
    tall = box.height >= 40
    if status.finished:
        role = _("Finisher")
    else:
        role = _("Your turn") if player.is_human and status.on_turn else kind_name(player.kind)
    label = _("{name}: {showing} showing, {hidden} face down").format(
        name=name, showing=number(status.showing), hidden=status.hidden
    )
    worded = tall and room > 8.5
    plate = h.div(class_=["plate", {"turn": status.on_turn}], role="img", aria_label=label)[
        face(mat.seat),
        h.i(".now") if status.on_turn and room > 4.4 else None,
        h.span(".who")[h.b[name], h.small[role] if tall else None],
        h.span(".sum")[number(status.showing)],
        h.small[_("showing")] if worded else None,
        icon("flag") if status.finished else h.span(".down")[status.hidden] if room > 4.4 else None,
        h.small[_("hidden")] if worded and not status.finished else None,
    ]
    return h.div(
        id=f"plate-{mat.seat}",
        class_=[f"plate-box seat-{mat.seat}", {"turned": player.turned and player.is_human}],
        style=f"{box.style}--size:{box.height:.0f}px",
    )[
        plate,
        _knock_button(mat.seat, player, name, knocker) if knocker else _knock_badge() if knocked else None,
    ]


def _knock_badge() -> h.Node:
    return h.span(".fist.knocked", role="img", aria_label=_("Knock, knock!"))[icon("knock")]


def _knock_button(seat: int, player: Player, name: str, knocker: Knocker) -> h.Node:
    with speaking(player.language):
        label = _("Knock: {name}").format(name=name)
    return h.button(
        action("knock", seat, knocker.live and not knocker.knocked),
        id=f"knock-{seat}",
        type="button",
        class_=["fist", {"knocked": knocker.knocked}],
        aria_label=label,
        aria_pressed=str(knocker.knocked).lower(),
        lang=player.language or None,
        disabled=not knocker.live,
        data_aside=True,
        data_keys=str(seat + 1),
    )[icon("knock")]


@part
def _piles(box: Box, *piles: Markup) -> h.Node:
    classes: Classes = ["piles", {"bare": box.height < 56}]
    return h.div(id="piles", class_=classes, style=f"{box.style}--size:{box.height:.0f}px")[piles]


@part
def _pile(size: int, mark: Mark) -> h.Node:
    label = _("Draw pile, cards: {count}").format(count=size)
    return h.div(".pile")[
        _tappable("pile", label, mark, "pile", "draw")[card(FACE_DOWN if size else None), _tag(mark)],
        h.span(".cap", aria_hidden="true")[h.span[_("Pile")], " ", h.b[size]],
    ]


@part
def _discards(top: int | None, mark: Mark) -> h.Node:
    label = _("Discards") if top is None else _("Top discard: {card}").format(card=number(top))
    return h.div(".pile")[
        _tappable("discards", label, mark, "pile", "take")[card(top), _tag(mark)],
        h.span(".cap", aria_hidden="true")[h.span[_("Discards")]],
    ]


@part
def _in_hand(name: str, cell: Cell | None, holder: int | None, names: tuple[str, ...]) -> h.Node:
    if cell is None or holder is None:
        return h.div(id=name, class_="in-hand vacant")[card(None)]
    label = _("{name} holds: {card}").format(name=names[holder], card=spoken(cell))
    return h.div(id=name, class_="in-hand", role="img", aria_label=label)[card(cell), face(holder)]
