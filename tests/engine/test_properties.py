"""What must hold at every moment of every game, checked over random play."""

import json
from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knocksnatch import load_record, new_game, sample_game
from knocksnatch._core.catalogue import GAMES, rules_of
from knocksnatch._core.link import link_fragment, load_link
from knocksnatch._core.open_game import OpenGame
from knocksnatch._grid.rules import GridRules
from knocksnatch.allegra import FACE_DOWN
from tests.engine.playing import (
    SEEDS,
    TABLES,
    any_options,
    played_out,
    positions,
    refusal,
    seeded,
    tables,
    views,
)

ODD_MOVES = ("discard", "pass", "give 0", "give 5", "flip c3", "swap c3", "play 1 2", "play X X")
every_table = tables(quick=[2, 4])


def any_game(data, name, players):
    return new_game(name, players, data.draw(SEEDS), data.draw(any_options(name, players)))


def some_positions(data, name, players, step=11):
    game, start = any_game(data, name, players), data.draw(st.integers(0, step - 1))
    yield from islice(positions(game, data.draw(SEEDS)), start, None, step)
    yield game


@cache
def any_moves(name):
    met = {move for game in positions(new_game(name, 4)) for move in game.legal_moves()}
    return sorted({*met, *ODD_MOVES})


def cards_in(game):
    """Every card, wherever it is, secrets included."""
    state, view = game._round, game.view(0)
    if not hasattr(view, "table"):
        groups = [*state.hands, *(cards for stack in view.stacks for cards in stack), view.row]
    else:
        lying = [state.cards[place] for place, cell in enumerate(view.table) if cell not in (".", "_")]
        held = [state.held_card] if getattr(view, "held", None) is not None else []
        groups = [lying, held, getattr(view, "removed", ()), [] if view.card is None else [view.card]]
    return Counter(card for group in (*groups, state.pile, view.discards) for card in group)


def full_deck(game):
    return Counter(OpenGame.of(game).setup.deck())


def is_plain(value):
    if isinstance(value, tuple):
        return not hasattr(value, "__dict__") and all(map(is_plain, value))
    return type(value) in (int, bool, str, type(None))


@every_table
@seeded(6)
@given(data=st.data())
def test_cards_are_conserved_and_a_legal_move_always_exists(name, players, data):
    game = any_game(data, name, players)
    deck = full_deck(game)
    for _ in positions(game, data.draw(SEEDS)):
        assert cards_in(game) == deck
        assert len(set(game.legal_moves())) == len(game.legal_moves())
        assert bool(game.legal_moves()) == (game.to_move is not None) == (not game.winners)


@every_table
@seeded(4)
@given(data=st.data())
def test_a_record_and_a_link_replay_to_the_same_game(name, players, data):
    for game in some_positions(data, name, players, step=150):
        for again in (load_record(game.record()), load_link(link_fragment(game))):
            assert (again.record(), views(again)) == (game.record(), views(game))


@every_table
@seeded(3)
@given(data=st.data())
def test_every_other_move_is_refused_with_a_reason_and_changes_nothing(name, players, data):
    rng = Random(data.draw(SEEDS))
    for game in some_positions(data, name, players):
        for move in [*rng.sample(any_moves(name), 5), rng.choice(ODD_MOVES)]:
            assert move in game.legal_moves() or refusal(game, move).endswith(".")


@every_table
@seeded(2)
@given(data=st.data())
def test_a_view_is_plain_data_that_never_changes(name, players, data):
    kept = []
    for game in some_positions(data, name, players, step=37):
        for view in views(game):
            assert is_plain(view)
            assert view.legal_moves == (game.legal_moves() if view.seat == game.to_move else ())
            kept.append((view, json.dumps(view)))
    assert all(json.dumps(view) == text for view, text in kept)


@every_table
@seeded(3)
@given(data=st.data())
def test_a_copy_is_the_same_game_and_independent(name, players, data):
    for game in some_positions(data, name, players, step=97):
        before = game.record(), views(game), cards_in(game)
        first, second = played_out(game.copy()), played_out(load_record(game.record()))
        assert views(first) == views(second)
        assert (game.record(), views(game), cards_in(game)) == before


@every_table
@seeded(4)
@given(data=st.data())
def test_a_sample_agrees_with_the_view_and_plays_on(name, players, data):
    for number, game in enumerate(some_positions(data, name, players, step=7)):
        view = game.view(number % players)
        sample = sample_game(view, number)
        assert sample.view(view.seat) == view
        assert cards_in(sample) == full_deck(game)
        other = sample.view((view.seat + 1) % players)
        assert sample_game(other, 0).view(other.seat) == other
        if number % 10 == 0:
            assert played_out(sample).winners
            assert cards_in(sample) == full_deck(game)


@pytest.mark.parametrize(
    ("name", "players"), [table for table in TABLES if isinstance(rules_of(table[0]), GridRules)]
)
@seeded(4)
@given(data=st.data())
def test_a_sample_of_grids_follows_the_game_until_a_hidden_card_shows(name, players, data):
    for game in some_positions(data, name, players, step=3):
        sample = sample_game(game.view(0), 1)
        if game.view(0).known_pile() is not None:
            assert sorted(sample._round.pile) == sorted(game._round.pile)
        for move in game.legal_moves()[-1:]:
            twin = game.copy()
            if twin.play(move) == sample.play(move) and not twin.round_scores:
                assert sample.view(0) == twin.view(0)


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_depends_on_its_seed_alone(name):
    view = new_game(name, 3).view(0)
    first, again, other = (views(played_out(sample_game(view, seed))) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("players", range(2, 7))
@seeded(5)
@given(data=st.data())
def test_no_triple_stands_and_no_finished_area_is_overlooked_between_turns(players, data):
    lines = [[column + row for row in "123"] for column in "abcde"]
    lines += [[column + row for column in columns] for row in "123" for columns in ("abc", "bcd", "cde")]
    for game in positions(any_game(data, "allegra", players), data.draw(SEEDS)):
        view = game.view(0)
        if view.phase in ("open", "turn", "over"):
            for area in map(view.area, range(players)):
                assert not any(area[a] == area[b] == area[c] not in ("?", ".") for a, b, c in lines)
                assert FACE_DOWN in area.values() or view.finisher is not None


@pytest.mark.parametrize("players", range(2, 6))
@seeded(4)
@given(data=st.data())
def test_known_cards_are_in_the_hand(players, data):
    for game in some_positions(data, "abluxxen", players, step=3):
        for view in views(game):
            assert Counter(view.known_cards[view.seat]) <= Counter(view.hand)
