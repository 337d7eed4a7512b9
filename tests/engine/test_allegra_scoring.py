"""Allegra's triples, the end of a round, and scores."""

import pytest

from knocksnatch import Event, new_game
from knocksnatch.allegra import GAP
from tests.engine.allegra_table import assert_table, position, turn
from tests.engine.playing import first_position, play

# Triples


def gaps(game, seat=0):
    return {name for name, cell in game.view(0).area(seat).items() if cell == GAP}


@pytest.mark.parametrize(
    ("row", "cell", "gone"),
    [
        ("1 2 ? 7 | 7 (7) 5 6", "c1", {"a1", "b1", "c1"}),
        ("1 2 ? ? | 7 (7) 7 6", "c1", {"b1", "c1", "d1"}),
        ("1 2 ? ? | 6 (7) 7 7", "c1", {"c1", "d1", "e1"}),
        ("1 2 ? ? | 7 (7) 7 7", "c1", {"b1", "c1", "d1", "e1"}),
        ("1 2 ? 7 | 7 (7) 7 7", "c1", {"a1", "b1", "c1", "d1", "e1"}),
        ("1 2 ? ? | 7 (7) 6 7", "c1", set()),
        ("1 2 ? ? | 7 (7) (7) 6", "c1", set()),
    ],
    ids=["a-b-c", "b-c-d", "c-d-e", "four", "five", "not side by side", "one is face down"],
)
def test_three_equal_face_up_cards_side_by_side_leave(row, cell, gone):
    game = position(
        f"""{row}
            ? ? ? ? | ? ? ? ?
            ? ? ? ? | ? ? ? ?"""
    )
    turn(game, f"draw, flip {cell}")
    assert gaps(game) == gone
    assert game.view(0).removed == (7,) * len(gone)


def test_a_column_leaves_the_game_and_not_for_the_discards():
    game = position(
        """1 2 ? ? |  7  ? ? ?
           ? ? ? ? |  7  ? ? ?
           ? ? ? ? | (5) ? ? ?""",
        pile=[7],
    )
    turn(game, "draw, swap b3")
    assert gaps(game) == {"b1", "b2", "b3"}
    assert game.view(0).discards[-1] == 5


def test_a_cross_goes_at_once():
    game = position(
        """1 2 ? ? | ?  7  ? ?
           ? ? ? ? | 7 (7) 7 ?
           ? ? ? ? | ?  7  ? ?"""
    )
    turn(game, "draw, flip c2")
    assert gaps(game) == {"c1", "b2", "c2", "d2", "c3"}


def test_a_gap_breaks_a_row():
    game = position(
        """1 2 ? ? | 7 . 7 (7)
           ? ? ? ? | ? . ?  ?
           ? ? ? ? | ? . ?  ?"""
    )
    turn(game, "draw, flip e1")
    assert gaps(game) == {"c1", "c2", "c3"}


def test_d_e_and_the_right_neighbours_b_are_no_triple():
    game = position(
        """1 2 7 7 | (7) 5 6 ?
           ? ? ? ? |  ?  ? ? ?
           ? ? ? ? |  ?  ? ? ?"""
    )
    turn(game, "draw, flip b1")
    assert game.view(0).removed == ()


def test_a_triple_in_a_neighbours_area_goes_too():
    game = position(
        """1 7 7 (7) | 5 6 ? ?
           ? ? ?  ?  | ? ? ? ?
           ? ? ?  ?  | ? ? ? ?"""
    )
    turn(game, "draw, flip a1")
    assert gaps(game, seat=1) == {"c1", "d1", "e1"}


def test_the_table_is_checked_after_each_opening_flip():
    game = new_game("allegra", 2, options={"counts": [0] * 8 + [30, 6, 0, 0, 0]}, decks=[[7] * 30 + [8] * 6])
    play(game, "flip a1, flip a2, flip e3")
    assert (gaps(game), game.to_move) == ({"a1", "a2", "a3"}, 1)


EXCHANGE = """7 7 ? ? | 5 6 ? ?
              0 ? ? ? | ? ? ? ?
              ? ? ? ? | ? ? ? ?"""


def test_a_triple_waits_for_the_end_of_a_knock_exchange():
    game = position(EXCHANGE, pile=[7])
    play(game, "draw, knock, give 1, swap d1, pick b2")
    assert gaps(game, seat=1) == set()
    game.play("swap b1")
    assert gaps(game, seat=1) == {"b1", "c1", "d1"}


def test_a_pick_can_break_up_the_knockers_triple():
    game = position(EXCHANGE, pile=[7])
    play(game, "draw, knock, give 1, swap d1, pick b1, swap b1")
    assert game.view(0).removed == ()


def test_the_card_that_fills_the_hole_can_make_a_triple():
    game = position(
        """7 7 0 ? | 5 6 ? ?
           7 ? ? ? | ? ? ? ?
           ? ? ? ? | ? ? ? ?"""
    )
    play(game, "draw, knock, give 1, swap b2, pick d1, swap b1")
    assert gaps(game, seat=1) == {"b1", "c1", "d1"}


# The end of a round


def last_turns(game):
    """Play the round out without changing much, and return who had a turn."""
    seats = []
    while game.to_move is not None:
        seats.append(game.to_move)
        game.play("take")
        game.play(game.legal_moves()[-1])
    return seats


ONE_TO_GO = """1 2 ? ? | 1 2 ? 5 | 1 2 3  4
               ? ? ? ? | ? ? ? 6 | 2 3 4  5
               ? ? ? ? | ? ? ? 7 | 3 4 5 (6)"""


def test_every_player_but_the_finisher_has_one_more_turn():
    game = position(ONE_TO_GO)
    assert Event("finish", 0, other=0) in turn(game, "draw, flip e3")
    assert last_turns(game) == [1, 2]


def test_everyone_may_knock_during_the_last_turns():
    game = position(ONE_TO_GO)
    turn(game, "draw, flip e3")
    play(game, "draw, knock, knock")
    assert game.view(0).knockers == (2, 0)


def test_when_a_turn_finishes_someone_else_the_active_player_comes_last():
    game = position(
        """1 2 ? 5 | 1 2 3  4  | 1 2 ? ?
           ? ? ? 6 | 2 3 4  5  | ? ? ? ?
           ? ? ? 7 | 3 4 5 (6) | ? ? ? ?"""
    )
    turn(game, "draw, flip a3")
    assert (game.view(0).finisher, game.view(0).forced) == (1, True)
    assert last_turns(game) == [2, 0]


def test_of_several_finishers_the_active_player_comes_first():
    game = position(
        """1 2 ? 5 | 1 2 3  4  | 1 2 3 4
           ? ? ? 6 | 2 3 4  5  | 2 3 4 5
           ? ? ? 7 | 3 4 5 (6) | 3 4 5 6"""
    )
    turn(game, "draw, flip a3")
    assert (game.view(0).finisher, game.view(0).forced) == (0, False)
    assert last_turns(game) == [1, 2]


def test_of_several_other_finishers_the_first_clockwise_counts():
    game = position(
        """1 2 3 (4) | 1 2 3 4 | 1 2 ? 5
           2 3 4  5  | 2 3 4 5 | ? ? ? 6
           3 4 5  6  | 3 4 5 6 | ? ? ? 7"""
    )
    play(game, "draw, pass, knock, give 2, swap e1, pick b1, swap b1")
    assert game.view(0).finisher == 1
    assert last_turns(game) == [2, 0]


def test_a_player_whose_area_is_empty_is_skipped():
    game = position(
        """1 2 ? . | . . .  7  | 1 2 3 4
           ? ? ? . | . . .  7  | 2 3 4 5
           ? ? ? . | . . . (7) | 3 4 5 6"""
    )
    assert Event("skip", 1) in turn(game, "draw, flip a3")
    assert last_turns(game) == [2]


def test_all_cards_are_turned_up_triples_go_and_both_owners_score_a_shared_column():
    game = position(
        """ 1   2  (3) 10 | 0 1 0  -1
           (8) (8) (8)  0 | 1 0 1   0
           (4) (5) (6)  1 | 0 1 0 (-1)""",
        pile=[0, 1],
    )
    turn(game, "draw, flip e3, draw, swap b1")
    assert_table(
        game,
        """1 2 3 10 | 0 1 0 -1
           . . .  0 | 1 0 1  0
           4 5 6  1 | 0 1 0 -1""",
    )
    shared = (10 + 0 + 1) + (-1 + 0 - 1)
    assert game.round_scores == [[shared + 4, shared + 21]]
    assert [card for _, card in game.view(0).results[0].last_triples] == [8, 8, 8]


def ending(finishers_sum, others_sum, forced=False, **options):
    """Both scores, the finisher's first. Every card but one of each player adds up to -1."""
    finishing = [f"{finishers_sum + 1} 1 -1 0", "1 -1 0 1", "-1 0 0 (-1)"]
    waiting = [f"{others_sum + 1} 1 -1 0", "1 -1 0 1", "-1 0 (0) -1"]
    blocks = zip(finishing, waiting, strict=True) if forced else zip(waiting, finishing, strict=True)
    game = position("\n".join(" | ".join(row) for row in blocks), **options)
    turn(game, "draw, flip a3" if forced else "draw, flip e3")
    turn(game, "draw, flip d3")
    return game.round_scores[0][::-1] if forced else game.round_scores[0]


@pytest.mark.parametrize(
    ("sums", "options", "scores"),
    [
        pytest.param((5, 4), {}, [10, 4], id="beaten"),
        pytest.param((1, -1), {}, [2, -1], id="beaten, just above zero"),
        pytest.param((4, 5), {}, [4, 5], id="lowest"),
        pytest.param((5, 5), {}, [5, 5], id="tied"),
        pytest.param((-1, -2), {}, [-1, -2], id="beaten, below zero"),
        pytest.param((5, 5), {"double_on_tie": True}, [10, 5], id="double_on_tie"),
        pytest.param((4, 5), {"double_on_tie": True}, [4, 5], id="double_on_tie, lowest"),
        pytest.param((-1, -1), {"double_on_tie": True}, [-1, -1], id="double_on_tie, below zero"),
        pytest.param((5, 4), {"forced": True}, [10, 4], id="forced"),
        pytest.param((5, 4), {"forced": True, "double_if_forced": False}, [5, 4], id="forced and spared"),
        pytest.param((5, 4), {"double_if_forced": False}, [10, 4], id="not forced, so not spared"),
    ],
)
def test_the_finisher_is_doubled_if_above_zero_and_beaten(sums, options, scores):
    assert ending(*sums, **options) == scores


def totals(view):
    return [sum(result.scores[seat] for result in view.results) for seat in range(view.players)]


def test_the_lowest_total_wins():
    game = first_position("allegra", 3, lambda view: view.to_move is None and len(set(totals(view))) == 3)
    total = totals(game.view(0))
    assert (len(game.round_scores), game.winners) == (3, [total.index(min(total))])


def test_a_tie_is_a_shared_win():
    game = first_position("allegra", 2, lambda view: view.results and len(set(totals(view))) == 1, rounds=1)
    assert game.winners == [0, 1]
