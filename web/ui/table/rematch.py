"""Play again."""

from knocksnatch._page import new_game
from ui.services.match import Match, random_seed
from ui.services.seating import told_apart


def rematch(match: Match) -> Match:
    """The same people and rules with new cards. Starting pays, so the next seat starts."""
    setup = match.game.setup
    options = setup.options._asdict() | {
        "first": (setup.options.first + 1) % setup.players,
        "rounds": match.planned_rounds or setup.options.rounds,
    }
    game = new_game(match.game.name, setup.players, random_seed(), options)
    players = tuple(player._replace(helped_at=None, named_at=0) for player in match.players)
    return Match(game, told_apart(players), open_hands=match.open_hands)
