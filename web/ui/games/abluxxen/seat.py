"""A seat at Abluxxen: who it is, its top set, and the sets beneath."""

from typing import NamedTuple

from knocksnatch.abluxxen._page import Cards, Stack
from ui.games.abluxxen.cards import card, chip, spoken
from ui.games.abluxxen.layout import CARD_SHAPE
from ui.games.abluxxen.stacks import by_value
from ui.kit import markup as h
from ui.kit.art import face, icon
from ui.kit.geometry import Box, card_style, clamp
from ui.kit.i18n import _, number
from ui.kit.scene import part
from ui.kit.widgets import action
from ui.table.role import Role

_CHIP_SHAPE = 0.76
_SMALLEST_CHIP = 25
_FLAT_CHIP_BELOW, _FLAT_CHIP_WIDTH = 22, 34
"""A lower chip has no room for two lines, so its dots stand beside its value."""
_FORECAST_WIDTH = 96
_LOW_SET = 38
_NARROW_PLATE = 200


class Forecast(NamedTuple):
    """What a play does to a seat."""

    words: str
    short: str
    icon: str

    @property
    def prey(self) -> bool:
        return self.icon == "claw"


class SeatState(NamedTuple):
    name: str
    role: Role
    stack: Stack
    hand_size: int
    score: int
    on_turn: bool
    played_last: bool
    forecast: Forecast | None
    open_hand: Cards | None = None
    """Shown in place of the earlier sets, in a replay with all cards open."""


def signed(score: int) -> str:
    return f"+{score}" if score > 0 else number(score)


@part
def draw_seat(seat: int, box: Box, state: SeatState, as_row: bool, text_scale: float) -> h.Node:
    """In a row, the top set stands beside the plate; otherwise below it."""
    pad = clamp(min(box.height * 0.07, box.width * 0.04), 3, 14)
    inner = Box(pad + 2, pad, box.width - 2 * pad - 4, box.height - 2 * pad)
    # A row gives up height for a larger question, but its plate does not.
    share = 0.42 * text_scale**0.5 if as_row else 0.24
    plate = inner._replace(height=clamp(inner.height * share, 17, 46))
    below = Box(inner.x, plate.bottom + pad * 0.6, inner.width, inner.height - plate.height - pad * 0.6)
    if not as_row:
        below = below._replace(height=below.height - max(8, pad))  # The forecast hangs over the lower edge.
    beside = inner if as_row else below
    top_width = min(beside.height * 1.5, inner.width * (0.27 if as_row else 0.48))
    top = Box(inner.right - top_width, beside.y, top_width, beside.height)
    old = below._replace(width=inner.width - top_width - pad - 4)
    if as_row:
        plate = plate._replace(width=old.width)
    inline = state.forecast and as_row
    if inline:
        old = old._replace(width=old.width - _FORECAST_WIDTH * text_scale)
    prey = bool(state.forecast and state.forecast.prey)
    return h.div(
        action("look_closer"),
        id=f"seat-{seat}",
        class_=[f"seat seat-{seat}", {"prey": prey}],
        data_turn=state.on_turn,
        style=box.style,
        role="group",
        aria_label=state.name,
    )[
        _plate(seat, plate, state.name, state.role, state.hand_size, state.score, state.on_turn, text_scale),
        _earlier_sets(old, state.stack[:-1]) if state.open_hand is None else _open_hand(old, state.open_hand),
        _top_set(seat, top, state.stack[-1] if state.stack else (), state.played_last),
        _forecast(state.forecast, old if inline else None, box.width, text_scale) if state.forecast else None,
    ]


@part
def _plate(
    seat: int, box: Box, name: str, role: Role, hand_size: int, score: int, on_turn: bool, text_scale: float
) -> h.Node:
    size = min(box.height, box.width / 6.8)
    tall = size >= 36
    worded = box.width > (240 if tall else 220) * text_scale
    two_lines = box.width < _NARROW_PLATE and box.height >= 26
    snug = text_scale > 1 and box.width < _NARROW_PLATE and box.height < 36
    label = _("{name}: {count} in hand, score {score}").format(
        name=name, count=hand_size, score=signed(score)
    )
    return h.div(
        id=f"plate-{seat}",
        class_=["plate", {"two-lines": two_lines, "snug": snug}],
        style=f"{box.style}--size:{size:.0f}px",
        role="img",
        aria_label=label,
    )[
        face(seat),
        h.i(".now") if on_turn else None,
        h.span(".who")[h.b[name], h.small(lang=role.language)[role.words] if tall and role.words else None],
        h.span(".stat")[h.span(".down")[hand_size], h.small[_("in hand")] if tall and worded else None],
        h.span(class_=["stat", {"inline": not tall}])[
            h.span[signed(score)],
            h.small[_("points")] if worded else None,
        ],
    ]


@part
def _top_set(seat: int, box: Box, cards: Cards, played_last: bool) -> h.Node:
    width = min(box.height * (CARD_SHAPE if box.height > 70 else 0.82), box.width * 0.66)
    # A count on a very small card would hide its value, so there it stands beside a single card.
    low = box.height < _LOW_SET
    shown = cards[:1] if low else cards
    strip = min(0.38, (box.width - width - 4) / width / max(1, len(shown) - 1))
    style = box.style + card_style(width, min(box.height, width / 0.68)) + f"--strip:{strip:.2f}"
    label = _("Top set: {cards}").format(cards=spoken(cards)) if cards else _("No set yet")
    classes: h.Classes = ["top fan", {"tight": strip < 0.3, "low": low, "played-last": played_last}]
    return h.div(id=f"top-{seat}", class_=classes, style=style, role="img", aria_label=label)[
        [card(value) for value in reversed(shown)],
        h.span(".count")[f"×{len(cards)}"] if cards else None,
    ]


def _tiles(box: Box, sets: Stack, label: str, extra: str = "") -> h.Node:
    """As large as they fit. If even small ones do not, the oldest give way to a count."""
    flat = box.height < _FLAT_CHIP_BELOW
    for height in range(int(min(41, box.height)), min(_SMALLEST_CHIP, int(box.height)) - 1, -1):
        width = _FLAT_CHIP_WIDTH if flat else height * _CHIP_SHAPE
        room = int((box.width + 3) / (width + 3)) * int((box.height + 3) / (height + 3) + 0.05)
        if room >= len(sets):
            break
    hidden = len(sets) - room + 1 if len(sets) > room else 0
    return h.div(
        class_=["old", extra, {"flat": flat}],
        style=f"{box.style}--chip:{height}px",
        role="img",
        aria_label=label,
    )[
        h.span(".chip.more")[f"+{hidden}"] if hidden and room else None,
        [chip(cards) for cards in sets[hidden:]],
    ]


@part
def _earlier_sets(box: Box, sets: Stack) -> h.Node:
    return (
        _tiles(box, sets, _("Earlier sets: {sets}").format(sets=", ".join(map(spoken, sets))))
        if sets
        else None
    )


def _open_hand(box: Box, hand: Cards) -> h.Node:
    return _tiles(box, by_value(hand), _("Hand: {cards}").format(cards=spoken(hand)), "open-hand")


def _forecast(forecast: Forecast, beside: Box | None, room: float, text_scale: float) -> h.Node:
    words = (
        forecast.words
        if beside is None and room / text_scale > 60 + 9 * len(forecast.words)
        else forecast.short
    )
    style = (
        None
        if beside is None
        else f"left:{beside.right + _FORECAST_WIDTH * text_scale:.0f}px;top:{beside.middle_y:.0f}px"
    )
    return h.span(class_=["tag forecast", {"hot": forecast.prey, "inline": beside is not None}], style=style)[
        icon(forecast.icon), words
    ]
