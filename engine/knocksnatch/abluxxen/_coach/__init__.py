"""What the coach needs to know of Abluxxen."""

from pathlib import Path

from knocksnatch._ai.levels import GameCoach
from knocksnatch.abluxxen._coach._facts import AbluxxenFacts
from knocksnatch.abluxxen._coach._luck import luck_between
from knocksnatch.abluxxen._coach._themes import THEMES, themes_of


def _is_play(move: str) -> bool:
    return move.startswith("play")


COACH = GameCoach(
    facts=AbluxxenFacts,
    luck=luck_between,
    correction=Path(__file__).with_name("correction.bin"),
    usual_costs={
        2: (1.02, 0.44, 0.17),
        3: (0.61, 0.22, 0.13),
        4: (0.66, 0.24, 0.13),
        5: (0.55, 0.21, 0.11),
    },
    themes=THEMES,
    themes_of=themes_of,
    begins_turn=_is_play,
    is_charted=lambda _view, move: _is_play(move),
)
