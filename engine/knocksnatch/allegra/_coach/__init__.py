"""What the coach needs to know of Allegra."""

from knocksnatch._ai.levels import GameCoach
from knocksnatch._grid.bots import begins_turn, ends_turn
from knocksnatch.allegra._bots._habits import wants_card
from knocksnatch.allegra._coach._exchange import ExchangeFacts
from knocksnatch.allegra._coach._luck import luck_between
from knocksnatch.allegra._coach._themes import THEMES, AllegraThemes
from knocksnatch.allegra._view import AllegraView


def _takes_thought(view: AllegraView, move: str) -> bool:
    """The opening flips are blind. Most passes are the page's own: it asks only about a helpful card."""
    return view.phase != "open" and (move != "pass" or wants_card(view))


COACH = GameCoach(
    facts=ExchangeFacts,
    luck=luck_between,
    shows_luck=False,
    usual_costs={
        2: (0.99, 0.88, 0.37),
        3: (0.82, 0.68, 0.3),  # The mean of its neighbours: here the bench cannot tell easy from normal.
        4: (0.64, 0.48, 0.23),
        5: (0.65, 0.37, 0.26),
        6: (0.82, 0.37, 0.27),
    },
    themes=THEMES,
    themes_of=AllegraThemes.of,
    begins_turn=begins_turn,
    is_charted=ends_turn,
    takes_thought=_takes_thought,
)
