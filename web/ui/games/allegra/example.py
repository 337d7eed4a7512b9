"""The round that Allegra's lesson plays and its rules show. Owl learns, with Fox and Mouse."""

from knocksnatch.allegra import AllegraView
from ui.table.catalogue.script import Script

_OWL = """
     9  2  3  4
     1 10  6  8
     7  2  0  3"""
_FOX = """
    -1  3  1  8
     9  5 11  8
     2  1  1  7"""
_MOUSE = """
     5  1  3  0
     4  9  6  2
     0  1  5 10"""
_DISCARD = " 10"
_PILE = " 11 10 6   6 11   4 0 3   0 9 2"

EXAMPLE = Script(
    "allegra",
    AllegraView,
    3,
    _OWL + _FOX + _MOUSE + _DISCARD + _PILE,
    (
        "flip d2, flip a1",
        "flip b1, flip c1",
        "flip e1, flip e2",
        # 3: Owl turns up a second 8, and Mouse discards a third.
        "draw, pass, pass, flip a2",
        "draw, pass, pass, flip d1",
        "draw, pass, pass, swap a2",
        # 6: Owl makes a triple, and then knocks for another.
        "take, swap a3",
        "draw, pass, knock, give 0, swap c2, pick c3, swap b2",
        "draw, pass, pass, flip c2",
        # 9: Fox knocks twice.
        "draw, knock, pass, give 1, swap c2, pick b1, swap c3",
        "draw, pass, pass, swap d2",
        "draw, pass, knock, give 1, swap b3, pick c3, swap e3",
        # 12: Fox finishes too soon.
        "draw, pass, pass, swap b1",
        "draw, pass, pass, flip d3",
        "draw, pass, pass, swap b3",
        "take, swap b3",
    ),
)
