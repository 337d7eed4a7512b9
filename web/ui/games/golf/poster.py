"""Golf in the menu."""

from knocksnatch.golf import GolfOptions
from ui.games.golf.cards import faces_for
from ui.kit import markup as h
from ui.kit.art import pine
from ui.kit.i18n import _
from ui.table.catalogue.poster import Poster, backdrop, disc

_MOVES_EACH = 12
"""At any table. tests/ui/features/test_menu.py counts them in games between normal bots."""


def _cloud(x: int, y: int, scale: float) -> h.Element:
    shape = "M0 0a11 11 0 0 1 4-21 17 17 0 0 1 31-7 13 13 0 0 1 21 9A10 10 0 0 1 58 0z"
    return h.path(d=shape, fill="#f4ffd42e", transform=f"translate({x} {y}) scale({scale})")


def _art() -> h.Node:
    card = faces_for(GolfOptions()).card
    trees = "".join(pine(x, 186, height) for x, height in ((18, 62), (46, 44), (252, 48), (282, 70)))
    return [
        backdrop(
            [_cloud(*where) for where in ((34, 44, 0.9), (178, -6, 1.2), (56, -84, 1), (190, -160, 0.8))],
            disc(150, 150, 140, "#ffffff10"),
            disc(150, 150, 108, "#f4ffd422"),
            disc(150, 150, 78, "#fff0b8"),
            h.path(d=trees, fill="#17482a"),
            h.path(d="M0 184q80-30 170-6t130-8v160H0z", fill="#3f9a4f"),
            h.ellipse(cx=150, cy=186, rx=84, ry=17, fill="#86d36f"),
            h.ellipse(cx=150, cy=184, rx=13, ry=4, fill="#0d2a18"),
            h.path(d="M150 184V62", stroke="#24382b", stroke_width=5, stroke_linecap="round"),
            h.path(d="M152 62q20-4 34 8t32 14q-16 14-34 12t-32 10z", fill="#e2493a"),
            disc(116, 184, 7, "#fffaf0"),
            h.path(d="M0 226q90-26 170-2t130-10v116H0z", fill="#2b7a40"),
            h.path(d="M196 236q22-14 50-8t22 15-34 6-38-13z", fill="#ecd9a0"),
            h.path(d="M0 280q70-20 150-4t150-12v66H0z", fill="#1b5630"),
        ),
        h.span(".trio")[card(1), card(13), card(2)],
    ]


def poster() -> Poster:
    return Poster(
        art=_art,
        blurb=_("Swap high cards for low ones, and make pairs. Lowest score wins."),
        credit=_("Golf is a traditional card game."),
        moves_each=lambda _players: _MOVES_EACH,
        turns_seats=True,
        daily_rounds=3,  # One hole is mostly luck.
    )
