"""How Allegra's cards look."""

from ui.kit import markup as h
from ui.kit.i18n import number
from ui.table.grid.faces import Faces

_TONE_LIMITS = (0, 3, 7)


def tone_of(value: int) -> int:
    return sum(value > limit for limit in _TONE_LIMITS)


def _draw(value: int, extra: str) -> h.Node:
    tone = tone_of(value)
    shape = {"two": not 0 <= value <= 9, "turnable": value in (6, 9)}
    return h.span(class_=["card al", f"tone-{tone}", shape, extra], style=f"--v:{value}")[h.b[number(value)]]


FACES = Faces(_draw, name=number, spoken=lambda value, _extra: number(value))
card = FACES.card
