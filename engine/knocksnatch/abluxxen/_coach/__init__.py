"""What the coach needs to know of Abluxxen."""

from knocksnatch._ai.levels import GameCoach
from knocksnatch.abluxxen._coach._facts import AbluxxenFacts
from knocksnatch.abluxxen._coach._luck import luck_between
from knocksnatch.abluxxen._coach._themes import THEMES, themes_of


def _is_play(move: str) -> bool:
    return move.startswith("play")


COACH = GameCoach(
    facts=AbluxxenFacts,
    luck=luck_between,
    shows_luck=False,
    usual_costs={
        2: (1.13, 0.46, 0.24),
        3: (0.76, 0.33, 0.22),
        4: (0.79, 0.29, 0.2),
        5: (0.68, 0.24, 0.18),
    },
    themes=THEMES,
    themes_of=themes_of,
    begins_turn=_is_play,
    is_charted=lambda _view, move: _is_play(move),
)
