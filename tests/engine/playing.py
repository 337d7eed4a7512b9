"""Ways to move a game along."""

from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from knocksnatch import IllegalMove, new_game

SEEDS = st.integers(0, 999_999_999)
TABLES = [("allegra", players) for players in range(2, 7)] + [
    ("abluxxen", players) for players in range(2, 6)
]


def seeded(examples):
    """Settings for a property test that does the same on every run and every machine."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def any_options(name, players, rounds=2):
    common = {"first": st.integers(0, players - 1), "rounds": st.integers(1, rounds)}
    if name == "abluxxen":
        return st.fixed_dictionaries(common | {"bonus_draw": st.booleans()})
    # The smallest deck is reshuffled often, and with three values it is full of triples.
    smallest = [4 * players + 4] * 3 + [0] * 10
    counts = st.sampled_from([smallest, [players + 1] * 13, [8, 8, 9, 9, 10, 10, 12, 10, 10, 9, 9, 8, 8]])
    switches = dict.fromkeys(("two_player_knock", "double_on_tie", "double_if_forced"), st.booleans())
    return st.fixed_dictionaries(common | switches | {"counts": counts})


def play(game, moves):
    """Play moves separated by commas, and return their events."""
    return [event for move in moves.split(",") for event in game.play(move.strip())]


def positions(game, seed=0):
    """Play at random to the end. Yields the game itself before each move, and once it is over."""
    rng = Random(seed)
    while game.to_move is not None:
        yield game
        game.play(rng.choice(game.legal_moves()))
    yield game


def played_out(game, seed=0):
    *_, game = positions(game, seed)
    return game


def first_position(name, players, wanted, **options):
    """The first position in random play whose view, for the seat to move, is as wanted."""
    for seed in range(500):
        for game in positions(new_game(name, players, seed, options), seed):
            if wanted(game.view(game.to_move or 0)):
                return game
    raise AssertionError("Random play never reached such a position.")


def views(game):
    return [game.view(seat) for seat in range(game.players)]


def refusal(game, move):
    """The reason against a move. Checks that trying it changed nothing."""
    before = game.record(), views(game)
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    assert (game.record(), views(game)) == before
    return str(caught.value)
