"""What a game's `rulebook.rulebook()` is given, and what it returns."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from knocksnatch._page import Options, View, rules_of
from ui.kit import markup as h


class Variant(NamedTuple):
    """The game as it is being played, or about to be."""

    options: Options
    players: int
    open_hands: bool = False


def usual_variant(game: str) -> Variant:
    rules = rules_of(game)
    return Variant(rules.default_options, rules.player_counts[1])


class Steps(NamedTuple):
    texts: Sequence[str]
    ordered: bool = False
    """They follow one another. Otherwise they are alternatives."""


class Frame(NamedTuple):
    view: View
    """The real position that is drawn."""
    label: str
    drawing: h.Node


class Picture(NamedTuple):
    caption: str
    frames: Sequence[Frame]


class Chapter(NamedTuple):
    title: str
    passages: Sequence[str | Steps]
    picture: Picture | None = None
    rulings: Sequence[str] = ()
    """Points that the published rules leave open, as they are settled here."""


class Rulebook(NamedTuple):
    summary: str
    chapters: Sequence[Chapter]
    keys: Mapping[str, str]
    credit: str
    is_traditional: bool = False
    """It has no designer or publisher."""


class IntroStep(NamedTuple):
    """One of the three pictures that a game's `intro.intro(variant)` returns."""

    drawing: h.Node
    """None for a line of words under the pictures."""
    title: str
    text: str
