"""Allegra in the menu."""

from ui.games.allegra.cards import card
from ui.kit import markup as h
from ui.kit.i18n import _
from ui.table.catalogue.poster import Poster, backdrop, disc, stars

_MOVES_EACH = 30
"""At any table. tests/ui/features/test_menu.py counts them in games between normal bots."""


def _wave(top: int, shift: int, fill: str) -> h.Element:
    return h.path(d=f"M{-shift} {top}q37-18 75 0t75 0 75 0 75 0 75 0 75 0V330H{-shift}z", fill=fill)


def _ray(step: int) -> h.Element:
    shape = "M150 52l7 22h-14z" if step % 2 else "M150 36l7 38h-14z"
    return h.path(d=shape, fill="#ffc98a", transform=f"rotate({step * 23} 150 170)")


def _art() -> h.Node:
    glow = [disc(150, 170, 150, "#ffffff0d"), disc(150, 170, 118, "#ffe0b018")]
    sun = [*map(_ray, range(-3, 4)), disc(150, 170, 88, "#ff9d6e"), disc(150, 170, 72, "#ffb981")]
    return [
        backdrop(stars(), glow, sun, _wave(214, 20, "#35a0a0"), _wave(244, 70, "#22818a")),
        h.span(".trio.afloat")[[card(3)] * 3],
        backdrop(_wave(276, 36, "#17626d"), _wave(300, 84, "#0d3f4c")),
    ]


def poster() -> Poster:
    return Poster(
        art=_art,
        blurb=_("Swap cards, make triples and knock to trade. Lowest score wins."),
        credit=_("Allegra is a game by Bella Lucca, published by Drei Hasen in der Abendsonne."),
        moves_each=lambda _players: _MOVES_EACH,
        turns_seats=True,
    )
