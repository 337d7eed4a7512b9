"""Swap and Flip, by the card that was tapped."""

from markupsafe import Markup

from ui.kit import markup as h
from ui.kit.geometry import TAP, Box, centred, clamp, is_tablet
from ui.kit.scene import Size, part
from ui.table.buttons import draw_button
from ui.table.grid.layout import Column, Layout
from ui.table.grid.marks import Bubble, Mark, Marks
from ui.table.prompt import Prompt

NO_BUBBLE = h.rendered(h.div("#bubble", hidden=True))
_RIM, _TAIL = 5, 8


def with_bubble(marks: Marks, layout: Layout, size: Size, prompt: Prompt) -> tuple[Marks, Markup]:
    """The cards that it hides cannot be played."""
    if marks.bubble is None or marks.area is None:
        return marks, NO_BUBBLE
    columns = [column for column in layout.columns if marks.area in column.seats]
    cards = {place: _card_box(column, row) for column in columns for row, place in enumerate(column.places)}
    card = cards[marks.bubble.place]
    box = _place(card, marks.area, layout, size)
    places = {
        place: Mark() if _overlap(box, cards[place]) > cards[place].width * cards[place].height / 5 else mark
        for place, mark in marks.places.items()
    }
    return marks._replace(places=places), _draw(
        marks.bubble, box, card, prompt.turned, prompt.language, size.text_scale
    )


def _card_box(column: Column, row: int) -> Box:
    (width, height), rows = column.card, len(column.places)
    gap = (column.box.height - rows * height) / (rows + 1)
    return centred(column.box.middle_x, column.box.y + gap + row * (height + gap), width, height)


def _overlap(one: Box, other: Box) -> float:
    across = min(one.right, other.right) - max(one.x, other.x)
    return max(0, across) * max(0, min(one.bottom, other.bottom) - max(one.y, other.y))


def _place(card: Box, seat: int, layout: Layout, size: Size) -> Box:
    """Above the card, where the hand does not hide it, unless it would cover what others may reach for."""
    mat = next(mat.box for mat in layout.mats if mat.seat == seat)
    width = clamp(mat.width - 8, 176, 330 if is_tablet(size) else 280) * size.text_scale
    width = min(width, size.width - 4)
    height = (54 if is_tablet(size) else clamp(card.height, 30, TAP)) * size.text_scale + 2 * _RIM + 3
    reach = max(mat.width, width) / 2
    left = clamp(card.middle_x - width / 2, mat.middle_x - reach, mat.middle_x + reach - width)
    above = Box(clamp(left, 2, size.width - width - 2), card.y - _TAIL - height, width, height)
    wanted = [layout.prompt, layout.far_prompt or layout.prompt, *(mat.plate for mat in layout.mats)]

    def cost(box: Box) -> float:
        outside = box.width * box.height - _overlap(box, mat)
        return 100 * sum(_overlap(box, other) for other in wanted) + outside

    return min(above, above._replace(y=card.bottom + _TAIL), key=lambda box: round(cost(box)))


@part
def _draw(bubble: Bubble, box: Box, card: Box, turned: bool, language: str, text_scale: float) -> h.Node:
    width = (box.width - 3 * _RIM) / 2
    first = Box(_RIM, _RIM, width, box.height - 2 * _RIM - 3)
    buttons = [
        draw_button(
            button, button.arg == bubble.advice, first._replace(x=_RIM + index * (width + _RIM)), text_scale
        )
        for index, button in enumerate(bubble.buttons)
    ]
    return h.div(
        id="bubble",
        class_=["bubble", {"below": box.y > card.y}],
        style=f"{box.style}--tail:{clamp(card.middle_x - box.x, 16, box.width - 16):.0f}px",
        lang=language or None,
    )[h.div(class_=["acts", {"turned": turned}])[buttons]]
