"""What lies in place of a hand that must not be seen: the story of what its owner has missed."""

from collections.abc import Sequence
from typing import NamedTuple

from knocksnatch import Event
from ui.games.abluxxen.words import tell
from ui.kit import markup as h
from ui.kit.art import face
from ui.kit.geometry import Box, lines_of
from ui.kit.i18n import _
from ui.kit.scene import part
from ui.kit.widgets import action, with_tiles
from ui.table.buttons import Button, draw_button

_WIDEST = 900


class Line(NamedTuple):
    seat: int | None
    words: str
    own: bool
    """It concerns the reader."""


class Cover(NamedTuple):
    title: str
    lines: tuple[Line, ...]
    """Oldest first."""
    button: Button | None = None
    """It shows the hand. Here no other button ever stands, so no late tap can meet it."""


def story(events: Sequence[Event], names: Sequence[str], reader: int | None = None) -> tuple[Line, ...]:
    """One line for each seat's run of actions."""
    lines: list[Line] = []
    for event in events[-40:]:
        if sentence := tell(event, names):
            line = Line(event.seat, sentence, reader is not None and event.other == reader)
            if lines and lines[-1].seat == event.seat:
                begun = lines.pop()
                line = Line(event.seat, f"{begun.words} {sentence}", begun.own or line.own)
            lines.append(line)
    return tuple(lines)


@part
def draw_cover(box: Box, cover: Cover, text_scale: float) -> h.Node:
    box = box._replace(x=box.middle_x - min(box.width, _WIDEST) / 2, width=min(box.width, _WIDEST))
    font = round((18 if box.height * text_scale > 160 and box.width > 600 else 13) * text_scale)
    place = _place_of_button(box, text_scale)
    width = place.x + 8 if cover.button else box.width
    room = int((box.height - 14) / (font * 1.35)) - lines_of(f"{cover.title} +00", width - 28, font)
    shown = _fitting(cover.lines, room, width - 56, font)
    left_out = len(cover.lines) - len(shown)
    more = (
        h.span(".more", role="img", aria_label=_("More under Scores and moves"))[f"+{left_out}"]
        if left_out
        else None
    )
    style = f"{box.style}font-size:{font}px;padding-right:{box.width - width + 14:.0f}px"
    return h.div("#hand.cover", action("look_closer"), style=style)[
        h.b[cover.title, more],
        h.ol(".log")[
            [
                h.li(class_={"own": own})[h.i if seat is None else face(seat), h.span[with_tiles(words)]]
                for seat, words, own in shown
            ]
        ],
        h.div(".acts")[draw_button(cover.button, False, place, text_scale)] if cover.button else None,
    ]


def _place_of_button(cover: Box, text_scale: float) -> Box:
    width, height = min(cover.width * 0.38, 220 * text_scale), min(cover.height - 16, 72 * text_scale)
    return Box(cover.width - width - 10, (cover.height - height) / 2 - 2, width, height)


def _fitting(lines: Sequence[Line], room: int, width: float, font: int) -> list[Line]:
    """What concerns the reader comes first, then the newest. They are told in their order."""
    chosen = []
    for index in sorted(range(len(lines)), key=lambda index: (lines[index].own, index), reverse=True):
        needed = lines_of(lines[index].words, width, font)
        if needed <= room:
            chosen.append(index)
            room -= needed
        elif not lines[index].own:
            break
    return [lines[index] for index in sorted(chosen)]
