"""How a game swung: each seat's lead, at steps spread evenly over the game."""

from typing import NamedTuple

from ui.games import game_module
from ui.replay.story import Story

_SAMPLES = 80


class Swing(NamedTuple):
    steps: tuple[int, ...]
    leads: tuple[tuple[float, ...], ...]
    """For each of these steps, by seat: the points ahead of the table's average."""
    round_ends: tuple[int, ...]
    """The steps at which a round ends, but the last."""


def swing_of(story: Story) -> Swing:
    last = len(story.steps) - 1
    ends = [index for index, step in enumerate(story.steps) if step.ends_round]
    steps = sorted({*ends, *(last * sample // _SAMPLES for sample in range(_SAMPLES + 1))})
    return Swing(tuple(steps), tuple(leads_at(story, index) for index in steps), tuple(ends[:-1]))


def leads_at(story: Story, index: int) -> tuple[float, ...]:
    game = story.position(index)
    standing = game_module(game.name, "review").standing(game.view(0))
    average = sum(standing) / len(standing)
    return tuple(points - average for points in standing)
