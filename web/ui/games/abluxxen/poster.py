"""Abluxxen in the menu."""

from ui.games.abluxxen.cards import card
from ui.kit import markup as h
from ui.kit.art import pine
from ui.kit.i18n import _
from ui.table.catalogue.poster import Poster, backdrop, disc, stars

_MOVES_EACH = {2: 21, 3: 28, 4: 30, 5: 21}
"""By players. tests/ui/features/test_menu.py counts them in games between normal bots."""


def _art() -> h.Node:
    far = "".join(pine(tree * 38, 322, 90 + abs(tree - 4) * 20) for tree in range(9))
    near = "".join(pine(tree * 44 - 4, 324, 44 + abs(tree - 3.5) * 14) for tree in range(8))
    return [
        backdrop(
            stars(),
            disc(150, 140, 132, "#ffffff10"),
            disc(150, 140, 106, "#f5e9ff22"),
            h.path(d=f"{far}M0 262h300v60H0z", fill="#2c2247"),
            h.use(href="#lynx", x=48, y=30, width=204, height=204),
            h.path(d=near, fill="#17122b"),
        ),
        h.span(".trio")[[card(7)] * 3],
    ]


def poster() -> Poster:
    return Poster(
        art=_art,
        blurb=_("Play your cards in sets, and snatch lower ones. Highest score wins."),
        credit=_(
            "Abluxxen (Linko!) is a game by Wolfgang Kramer and Michael Kiesling, "
            "published by Ravensburger and by Amigo."
        ),
        moves_each=_MOVES_EACH.__getitem__,
        has_secret_hands=True,
    )
