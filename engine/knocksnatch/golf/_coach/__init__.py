"""What the coach needs to know of Golf."""

from pathlib import Path

from knocksnatch._ai.levels import GameCoach
from knocksnatch._grid.bots import begins_turn, ends_turn
from knocksnatch.golf._coach._facts import GolfFacts
from knocksnatch.golf._coach._luck import GolfLuck
from knocksnatch.golf._coach._themes import THEMES, GolfThemes

COACH = GameCoach(
    facts=GolfFacts,
    luck=GolfLuck.between,
    correction=Path(__file__).with_name("correction.bin"),
    usual_costs={
        2: (0.69, 0.23, 0.05),
        3: (0.54, 0.26, 0.04),
        4: (0.56, 0.22, 0.04),
        5: (0.49, 0.21, 0.05),
        6: (0.48, 0.21, 0.05),
    },
    themes=THEMES,
    themes_of=GolfThemes.of,
    begins_turn=begins_turn,
    is_charted=ends_turn,
    takes_thought=lambda view, _move: view.phase != "open",  # The opening flips are blind.
)
