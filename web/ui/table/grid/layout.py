"""The parts of a table of grids, with their places on the page."""

from typing import NamedTuple

from ui.kit.geometry import TAP, Box, centred, clamp, is_tablet, room_for_text
from ui.kit.scene import Size


class Column(NamedTuple):
    places: tuple[int, ...]
    seats: tuple[int, ...]
    """The areas that this copy of it lies in."""
    owners: tuple[int, ...]
    """From left to right on the page: two for a shared column."""
    box: Box
    card: tuple[float, float]
    faces_down: bool
    """The middle of the table is below it."""
    twin: bool = False
    """The second copy of a column."""


class Mat(NamedTuple):
    seat: int
    box: Box
    plate: Box
    raised: bool
    """Every other mat is a little taller, so that both show where they overlap."""
    faces_down: bool


class Band(NamedTuple):
    columns: tuple[Column, ...]
    mats: tuple[Mat, ...]
    box: Box


class Layout(NamedTuple):
    bands: tuple[Band, ...]
    piles: Box
    prompt: Box

    @property
    def columns(self) -> list[Column]:
        return [column for band in self.bands for column in band.columns]

    @property
    def mats(self) -> list[Mat]:
        return [mat for band in self.bands for mat in band.mats]

    def smallest_card(self, seat: int) -> float:
        return min(min(column.card) for column in self.columns if seat in column.seats)


def ask_at_the_foot(size: Size, full_at: int = 520) -> Box:
    """The question's place on an upright table. At a height of `full_at`, the cards have no room to give."""
    height = clamp(size.height * 0.13, 92, 124)
    height += room_for_text(size, height - TAP / 2, most=(size.height - full_at) * 0.25)
    return centred(size.width / 2, size.height - height - 6, min(size.width - 20, 720), height)


def plate_height(size: Size) -> float:
    return clamp(min(size.sides) / 19, TAP, 54) if is_tablet(size) else clamp(size.height / 28, 26, 30)
