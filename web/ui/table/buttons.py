"""A table's buttons, whose labels fit themselves to the room."""

from typing import Literal, NamedTuple

from ui.kit import markup as h
from ui.kit.art import face, icon
from ui.kit.geometry import TAP, Box, clamp, lines_of
from ui.kit.scene import part
from ui.kit.widgets import action, with_tiles

SMALLEST_FONT = 11


class Button(NamedTuple):
    label: str
    do: str
    arg: str | int | None = None
    picture: str | int | None = None
    """An icon's name, or a seat for its face."""
    detail: str = ""
    short: str = ""
    """The label where room is scarce."""
    main: bool = False
    role: Literal["play", "first", "aside", "hold", "plain", "vacant"] = "play"
    """The first three take play forward. "first" draws the keyboard's focus, and "aside" never does.

    "vacant" is no control, but keeps a place for one that may come.
    """
    key: str = ""
    brief: str = ""
    """The detail where room is scarce."""
    pressed: bool | None = None


VACANT = Button("", "", role="vacant")


class _Label(NamedTuple):
    text: str
    detail: str
    font: int
    picture: Literal["beside", "above", "none"]


@part
def draw_button(button: Button, advised: bool, box: Box, text_scale: float) -> h.Node:
    if button.role == "vacant":
        return None
    picture = (
        face(button.picture) if isinstance(button.picture, int) else button.picture and icon(button.picture)
    )
    label = _fitting_label(button, box) if text_scale == 1 else _enlarged_label(button, box, text_scale)
    shortened = (label.text, label.detail) != (button.label, button.detail)
    plays = button.role in ("play", "first", "aside") and not button.pressed
    looks = {"go": button.main, "advised": advised}
    return h.button(
        {"data-hold": button.do} if button.role == "hold" else action(button.do, button.arg, plays),
        id=f"ask-{button.do}-{button.arg}".replace(" ", "-"),
        type="button",
        class_=["btn", looks, {"stacked": label.picture == "above"}],
        style=f"{box.style}font-size:{label.font}px",
        aria_pressed=None if button.pressed is None else str(button.pressed).lower(),
        data_first=button.role == "first",
        data_aside=button.role == "aside",
        data_keys=button.key or None,
    )[
        None if label.picture == "none" else picture,
        h.span(aria_hidden="true" if shortened else None)[
            with_tiles(label.text), h.small[label.detail] if label.detail else None
        ],
        h.span(".unseen")[f"{button.label} {button.detail}"] if shortened else None,
    ]


def _fitting_label(button: Button, box: Box) -> _Label:
    if label := _fullest_label(button, box, range(18 if box.height > 48 else 16, 12, -1)):
        return label
    return _barest_label(button, box, range(13, 10, -1))


def _enlarged_label(button: Button, box: Box, text_scale: float) -> _Label:
    """It says less rather than stay small. A tall button owes its height to the larger text."""
    plain = _fitting_label(button, box._replace(height=clamp(TAP, box.height / text_scale, box.height)))
    wanted = round(plain.font * text_scale)
    if label := _fullest_label(button, box, range(wanted, plain.font + 1, -1)):
        return label
    labels = [plain, _fullest_label(button, box, range(plain.font + 1, plain.font, -1)) or plain]
    if isinstance(button.picture, int) or " " not in (button.short or button.label):
        labels.append(_barest_label(button, box, range(min(wanted, int(box.height) - 24), plain.font, -1)))
    return max(labels, key=lambda label: label.font)


def _fullest_label(button: Button, box: Box, fonts: range) -> _Label | None:
    """The fullest form that fits. A face says for whom a button is, so it stays, and so does a word."""
    has_face = isinstance(button.picture, int)
    forms = [
        (button.label, button.detail, True),
        (button.label, button.detail, has_face),
        (button.label, button.brief, has_face),
        (button.label, "", has_face),
        (button.short or button.label, "", has_face),
    ]
    for text, detail, with_picture in forms:
        for font in fonts:
            room = box.width - 14 - (2.1 * font if with_picture and button.picture is not None else 0)
            small = max(SMALLEST_FONT, font * 0.7)
            height = lines_of(text, room, font) * font + lines_of(detail, room, small) * small
            if _is_unbroken(text, room, font) and height * 1.1 <= box.height - 3:
                return _Label(text, detail, font, "beside" if with_picture else "none")
    return None


def _barest_label(button: Button, box: Box, fonts: range) -> _Label:
    short = button.short or button.label
    font = next((font for font in fonts if _is_unbroken(short, box.width - 2, font)), 10)
    return _Label(short, "", font, "above" if isinstance(button.picture, int) else "none")


def _is_unbroken(text: str, room: float, font: int) -> bool:
    return all(lines_of(word, room, font) == 1 for word in text.split())
