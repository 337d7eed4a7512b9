"""Chooses the fact that best tells a move from its rivals."""

from collections.abc import Sequence
from typing import TypeAlias

from knocksnatch._ai.levels import Contrast, Steps, coach_of
from knocksnatch._core.message import Message, message
from knocksnatch._core.message import message as unmarked  # `fact` marks its text for the catalogues.
from knocksnatch._core.rules import View

Rival: TypeAlias = tuple[Steps, bool]
"""Another move, and whether the two are too close to call."""

MINOR = 0.4
"""A fact that is worth no more than this is told only for want of a better one."""
ONLY_MOVE = message("It’s your only move.")
EQUAL = message("Another move is just about as good.")
ANOTHER_IS_EQUAL = message("Another move works too.")
UNEXPLAINED = message("There’s no simple reason, but this tends to work out best.")


def fact(points: float, template: str, /, **values: object) -> Contrast:
    return points, unmarked(template, **values)


def joined(first: Message, second: Message) -> Message:
    return message("{first} {second}", first=first, second=second)


def short_reason(reason: str) -> str:
    """A reason without its remark that another move is about as good, for where space is short."""
    parts = reason.values if isinstance(reason, Message) else {}
    first = parts.get("first")
    return first if isinstance(first, str) and parts["second"] is ANOTHER_IS_EQUAL else reason


def reason_for(view: View, move: Steps, rivals: Sequence[Rival]) -> Message:
    """The reason for a move against its rivals, which come best first. Equivalent rivals are skipped."""
    facts = coach_of(view.game).facts(view)
    if risk := facts.risk(move):
        return risk
    minor, has_twin = None, False
    for rival, is_close in rivals:
        worth, words = max(facts.contrasts(move, rival), default=(0, None), key=lambda found: found[0])
        if words and (worth > MINOR or not is_close):
            return joined(words, ANOTHER_IS_EQUAL) if has_twin else words
        if not is_close:
            return minor or (EQUAL if has_twin else UNEXPLAINED)
        minor, has_twin = minor or words, has_twin or not words
    return minor or (EQUAL if rivals else ONLY_MOVE)
