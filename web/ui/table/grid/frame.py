"""What stays as it is while a table of grids is played on: the places of its parts."""

from collections.abc import Sequence

from ui.kit import markup as h
from ui.kit.geometry import card_style
from ui.kit.scene import Size, slot
from ui.services.match import Player
from ui.table.bar import table_frame
from ui.table.grid.layout import Column, Layout
from ui.table.grid.places import place_id


def frame_of(
    game: str, size: Size, players: Sequence[Player], layout: Layout, cards: h.Node, *more_piles: str
) -> h.Node:
    box = layout.piles
    stacked = box.height > box.width * 0.5
    scale = min(box.width / 1.8, box.height / 2.2) if stacked else box.height
    piles: h.Classes = ["piles", {"stacked": stacked, "bare": scale < 56}]
    contents: h.Node = [
        h.div(class_=piles, style=f"{box.style}--size:{scale:.0f}px")[
            [slot(name) for name in ("draw-pile", "discard-pile", "drawn", *more_piles)]
        ],
        cards,
        [[slot(f"mat-{mat.seat}"), slot(f"plate-{mat.seat}")] for mat in layout.mats],
        slot("ask"),
        slot("report") if layout.far_prompt else None,
        slot("bubble"),
    ]
    two_sided = any(player.turned and player.is_human for player in players)
    return table_frame(game, size, contents, "grids two-sided" if two_sided else "grids")


def draw_column(
    column: Column, players: Sequence[Player], label: str, kind: str = "", style: str = ""
) -> h.Node:
    turned = {players[seat].turned for seat in column.seats if players[seat].is_human} == {True}
    style = column.box.style + card_style(*column.card) + style
    return h.div(class_=["col", kind, {"turned": turned}], style=style, role="group", aria_label=label)[
        [slot(place_id(place, column.twin)) for place in column.places]
    ]
