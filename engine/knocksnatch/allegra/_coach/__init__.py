"""What the coach needs to know of Allegra."""

from pathlib import Path

from knocksnatch._ai.levels import GameCoach
from knocksnatch._grid.bots import begins_turn, ends_turn
from knocksnatch.allegra._bots._habits import wants_card
from knocksnatch.allegra._coach._exchange import ExchangeFacts
from knocksnatch.allegra._coach._luck import AllegraLuck
from knocksnatch.allegra._coach._themes import THEMES, AllegraThemes
from knocksnatch.allegra._view import AllegraView


def _takes_thought(view: AllegraView, move: str) -> bool:
    """The opening flips are blind. Most passes are the page's own: it asks only about a helpful card."""
    return view.phase != "open" and (move != "pass" or wants_card(view))


COACH = GameCoach(
    facts=ExchangeFacts,
    luck=AllegraLuck.between,
    correction=Path(__file__).with_name("correction.bin"),
    usual_costs={
        2: (0.86, 0.54, 0.08),
        3: (0.48, 0.23, 0.06),
        4: (0.53, 0.16, 0.06),
        5: (0.47, 0.12, 0.04),
        6: (0.64, 0.1, 0.05),
    },
    themes=THEMES,
    themes_of=AllegraThemes.of,
    begins_turn=begins_turn,
    is_charted=ends_turn,
    takes_thought=_takes_thought,
)
