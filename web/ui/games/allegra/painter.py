"""Draws a position of Allegra."""

from collections.abc import Mapping

from knocksnatch.allegra import AllegraView
from knocksnatch.allegra._page import OWN_COLUMNS, area_sum
from ui.games.allegra.cards import FACES
from ui.games.allegra.cords import draw_ties
from ui.games.allegra.fists import plate_end
from ui.games.allegra.layout import lay_out
from ui.kit import markup as h
from ui.kit.i18n import _
from ui.kit.scene import Scene, Size, part
from ui.services.match import Player
from ui.table.grid.frame import draw_column, frame_of
from ui.table.grid.layout import Column
from ui.table.grid.marks import Marks
from ui.table.grid.painter import Seat, parts_of
from ui.table.grid.places import draw_in_hand
from ui.table.prompt import Prompt
from ui.table.stage import Stage


def paint(
    view: AllegraView, stage: Stage, front: int, prompt: Prompt, marks: Marks, fists: Mapping[int, bool] = {}
) -> Scene:
    """`fists` are the seats that have a Knock button, with whether it is live."""
    players, names = stage.players, stage.names
    layout = lay_out(stage.size, players, front)
    in_focus = view.receiver if view.phase == "receive" else None if view.phase == "over" else view.active
    knockers = view.knockers if view.phase == "drawn" else ()
    plates = {mat.seat: mat.plate for mat in layout.mats}
    seats = [
        Seat(
            area_sum(view.table, view.places(seat)),
            seat == in_focus,
            plate_end(seat, plates[seat], player, names[seat], fists.get(seat), seat in knockers),
        )
        for seat, player in enumerate(players)
    ]
    parts = parts_of(view, stage, layout, FACES, prompt, marks, seats)
    parts["held"] = draw_in_hand(FACES, "held", view.held, view.receiver, names, turned=prompt.turned)
    return Scene(_frame(stage.size, players, names, front), parts)


@part
def _frame(size: Size, players: tuple[Player, ...], names: tuple[str, ...], front: int) -> h.Node:
    layout = lay_out(size, players, front)
    columns = [
        _column(column, players, [names[seat] for seat in column.owners], front) for column in layout.columns
    ]
    return frame_of("allegra", size, players, layout, [draw_ties(layout, size), columns], "held")


def _column(column: Column, players: tuple[Player, ...], names: list[str], front: int) -> h.Node:
    if len(names) == 1:
        label = _("{name}, column {number}").format(name=names[0], number=column.places[0] % OWN_COLUMNS + 2)
        return draw_column(column, players, label)
    label = _("Shared column: {name} and {other}").format(name=names[0], other=names[1])
    colours = "--c1:var(--seat-{});--c2:var(--seat-{})".format(*column.owners)
    return draw_column(column, players, label, "shared ours" if front in column.owners else "shared", colours)
