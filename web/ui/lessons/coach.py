"""The coach's panel. It takes its room from the table, so it never covers a card."""

from typing import NamedTuple

import htpy as h

from ui.art import icon
from ui.i18n import _
from ui.play.geometry import Box, clamp, is_tablet, lines_of
from ui.scene import Size, part
from ui.widgets import button

_LOWEST_TABLE = 380
_NARROW = 560
"""Below this width, the button shares a line with the title."""
_SMALLEST_FONT = 13
_LINE_HEIGHT = 1.25
_MARGINS = 36
"""Around the panel and inside it, both sides together."""
_BUTTON = Size(170, 56)


class Note(NamedTuple):
    title: str
    text: str
    met: int
    topics: int
    waits: bool
    """For a tap on "Go on"."""


def share_out(size: Size) -> tuple[Size, Box]:
    """The table's size, and the panel's place: below the table if that leaves it room, or else beside it."""
    width, height = size
    strip = 112 if is_tablet(size) else 100 if width >= _NARROW else 132 if height >= 700 else 120
    above = Size(width, height - strip)
    if width < height or (above.height >= _LOWEST_TABLE and is_tablet(above) == is_tablet(size)):
        return above, Box(0, above.height, width, strip)
    side = round(clamp(width * 0.24, 170, 240))
    return Size(width - side, height), Box(width - side, 0, side, height)


@part
def draw_coach(note: Note, box: Box) -> h.Node:
    shape = "column" if box.height > box.width else "narrow" if box.width < _NARROW else "strip"
    progress = _("Rules met: {met} of {all}").format(met=note.met, all=note.topics)
    go_on = button(_("Go on"), "go_on", main=True, plays=True, id="go-on", data_first=True, data_keys="p")
    return h.aside(
        "#coach",
        class_=["coach", shape],
        style=f"{box.style}font-size:{_fitting_font(note, box, shape)}px",
        aria_label=_("Coach"),
    )[
        h.div(".note.paper")[
            h.span(".badge")[icon("learn")],
            h.h2[note.title],
            h.p[note.text],
            go_on if note.waits else None,
            h.span(".progress", role="img", aria_label=progress)[
                h.i(style=f"width:{note.met / note.topics:.0%}")
            ],
        ]
    ]


def _fitting_font(note: Note, box: Box, shape: str) -> int:
    width, height = box.width - _MARGINS, box.height - 22
    if shape == "strip":
        width = min(width, 960) - 56 - _BUTTON.width * note.waits
    elif shape == "column":
        height -= 130 + _BUTTON.height
    for font in range(19 if box.width >= _NARROW or box.height >= 700 else 17, _SMALLEST_FONT, -1):
        title = 34 if shape == "narrow" else font * 1.4
        # The text is less bold than a table's, and so a little narrower.
        if title + lines_of(note.text, width, font * 0.92) * font * _LINE_HEIGHT <= height:
            return font
    return _SMALLEST_FONT
