"""Allegra's deck, deal, turns and knocks."""

from collections import Counter

import pytest

from knocksnatch import Event, new_game
from knocksnatch._core.shuffle import shuffled
from knocksnatch.allegra import FACE_DOWN
from tests.engine.allegra_table import VALUES, assert_table, cells, position, turn
from tests.engine.playing import play, refusal, views

COPIES = [8, 8, 9, 9, 10, 10, 12, 10, 10, 9, 9, 8, 8]
ALL_CELLS = {column + row for column in "abcde" for row in "123"}
TWO = """1 2  ?  ? | 5 6 (7) ?
         ? ?  ?  ? | ? ?  ?  ?
         ? ? (9) ? | ? ?  ?  ?"""
THREE = """3 4 ? ? | 1 2 (8) (10) | 5 6 (7) ?
           ? ? ? ? | ? ?  ?   ?   | ? ?  ?  ?
           ? ? ? ? | ? ?  ?  (9)  | ? ?  ?  ?"""


# Deck and deal


def test_the_deck_has_120_cards_from_minus_1_to_11():
    view = new_game("allegra", 2).view(0)
    assert Counter(view.unseen() + view.discards) == dict(zip(VALUES, COPIES, strict=True))
    assert sum(COPIES) == 120


def test_counts_replaces_the_copies():
    view = new_game("allegra", 2, options={"counts": [30, 6] + [0] * 11}).view(0)
    assert Counter(view.unseen() + view.discards) == {-1: 30, 0: 6}


def test_a_game_has_three_rounds():
    assert new_game("allegra", 2).view(0).options.rounds == 3


def test_the_deal_goes_seat_by_seat_and_row_by_row_then_to_the_discards_then_the_pile():
    deck = [*VALUES] * 3
    game = new_game("allegra", 2, options={"counts": [3] * 13}, decks=[deck])
    assert game.view(0).table == (FACE_DOWN,) * 24
    assert (game.view(0).discards, game.view(0).pile_size) == ((deck[24],), 14)
    play(game, "flip b1, flip b2, flip c1, flip e3, draw")
    assert game.view(0).card == deck[25]
    assert_table(
        game,
        """? -1 ? ? | -1 ? ? ?
           ?  ? ? ? |  3 ? ? ?
           ?  ? ? 9 |  ? ? ? ?""",
    )


def test_from_the_starter_on_each_player_turns_up_two_cards_then_the_starter_begins():
    game = new_game("allegra", 3, options={"first": 1})
    movers = []
    for move in ["flip b1", "flip c2"] * 3:
        movers.append(game.to_move)
        assert "two of their cards" in refusal(game, "draw")
        game.play(move)
    assert movers == [1, 1, 2, 2, 0, 0]
    assert (game.to_move, set(game.legal_moves())) == (1, {"take", "draw"})


def test_column_a_is_the_left_neighbours_column_e():
    game = new_game("allegra", 3)
    assert cells(game, "flip") == ALL_CELLS
    play(game, "flip a1, flip e2")
    view = game.view(0)
    assert view.area(0)["a1"] == view.area(1)["e1"] != FACE_DOWN
    assert view.area(0)["e2"] == view.area(2)["a2"] != FACE_DOWN
    assert cells(game, "flip") == ALL_CELLS - {"e1"}


# A turn


def test_a_taken_discard_must_replace_a_card_face_up_or_down():
    game = position(TWO)
    game.play("take")
    assert set(game.legal_moves()) == {f"swap {cell}" for cell in ALL_CELLS}
    assert "have to swap it" in refusal(game, "flip d1")


@pytest.mark.parametrize(("cell", "replaced"), [("b1", 5), ("d1", 7)])
def test_a_placed_card_lies_face_up_and_the_replaced_one_is_discarded(cell, replaced):
    game = position(TWO)
    (top,) = game.view(0).discards
    play(game, f"take, swap {cell}")
    view = game.view(0)
    assert (view.area(0)[cell], view.discards, view.to_move) == (top, (replaced,), 1)


def test_a_drawn_card_is_shown_to_all_and_may_replace_a_card():
    game = position(THREE, pile=[11])
    game.play("draw")
    assert [view.card for view in views(game)] == [11, 11, 11]
    play(game, "pass, pass, swap a3")
    assert (game.view(0).area(1)["e3"], game.view(0).discards[-1]) == (11, 9)


def test_discarding_a_drawn_card_turns_up_a_face_down_card():
    game = position(TWO, pile=[11])
    turn(game, "draw")
    assert cells(game, "flip") == ALL_CELLS - {"b1", "c1"}
    assert "already face up" in refusal(game, "flip b1")
    assert "flip one of your face-down cards" in refusal(game, "discard")
    game.play("flip d1")
    assert (game.view(0).area(0)["d1"], game.view(0).discards[-1]) == (7, 11)


def test_a_plain_discard_is_for_an_area_with_no_face_down_card():
    game = position(
        """1 2 3 (4) | 5 6 7 8
           2 3 4  1  | 6 7 8 5
           3 4 1  2  | 7 8 5 6""",
        pile=[0, 11],
    )
    turn(game, "draw, flip a1, draw")
    assert (game.to_move, cells(game, "flip")) == (1, set())
    assert game.play("discard")[0] == Event("discard", 1, (11,))


def test_nothing_goes_into_a_gap():
    game = position(
        """1 2 ? ? | . 5 6 ?
           ? ? ? ? | . ? ? ?
           ? ? ? ? | . ? ? ?"""
    )
    game.play("take")
    assert cells(game, "swap") == ALL_CELLS - {"b1", "b2", "b3"}
    assert "gap" in refusal(game, "swap b2")


def test_an_empty_pile_is_made_anew_from_the_discards_but_the_top_one():
    game = position(TWO)
    for shuffle_number in (1, 2):
        while game.view(0).pile_size:
            turn(game, "draw, swap b1")
        *older, top = game.view(0).discards
        drawn = []
        for _ in older:
            turn(game, "draw")
            drawn.append(game.view(0).card)
            game.play("swap b1")
        assert drawn == shuffled(older, 0, 0, shuffle_number)
        assert game.view(0).discards[0] == top


def test_nothing_forces_a_round_to_end():
    game = position(TWO)
    for _ in range(500):
        play(game, "take, swap b1")
    assert (game.to_move, game.view(0).finisher) == (0, None)


# Knocking


def test_after_a_draw_every_other_player_answers_clockwise():
    game = position(THREE)
    play(game, "take, swap b1, draw")
    for seat in (2, 0):
        assert (game.to_move, set(game.legal_moves())) == (seat, {"knock", "pass"})
        game.play("pass")
    assert game.to_move == 1


def test_no_answer_shows_until_all_are_in():
    knocked, passed = position(THREE), position(THREE)
    assert play(knocked, "draw, knock") == play(passed, "draw, pass")
    assert views(knocked) == views(passed)
    assert knocked.play("knock") == [Event("knock", 1), Event("knock", 2)]
    assert knocked.view(0).knockers == (1, 2)


def test_the_card_may_go_to_one_knocker_or_the_knocks_be_ignored():
    game = position(THREE)
    play(game, "draw, pass, knock")
    assert [move for move in game.legal_moves() if move.startswith("give")] == ["give 2"]
    assert "knocked" in refusal(game, "give 1")
    game.play("flip d1")
    assert (game.to_move, game.view(0).knockers) == (1, ())


def test_the_exchange_step_by_step():
    game = position(THREE, pile=[11])
    play(game, "draw, knock, pass, give 1")
    assert game.to_move == 1
    game.play("swap b1")
    assert (game.to_move, game.view(0).held) == (0, 1)
    game.play("pick d1")
    assert [view.card for view in views(game)] == [8, 8, 8]
    game.play("swap c1")
    assert (game.to_move, game.view(0).discards[-1]) == (1, 6)
    assert_table(
        game,
        """3 4 ? ? | 11 2 1 ? | 5 8 ? ?
           ? ? ? ? |  ? ? ? ? | ? ? ? ?
           ? ? ? ? |  ? ? ? ? | ? ? ? ?""",
    )


def test_a_held_face_down_card_is_seen_by_nobody_until_it_fills_the_hole():
    game, other = (position(THREE.replace("(8)", hidden), pile=[11]) for hidden in ("(8)", "(0)"))
    moves = "draw, knock, pass, give 1, swap d1, pick b1"
    assert play(game, moves) == play(other, moves)
    assert [view._replace(options=None) for view in views(game)] == [
        view._replace(options=None) for view in views(other)
    ]
    assert game.view(1).held == FACE_DOWN
    game.play("swap c1")
    assert game.view(0).area(1)["b1"] == 8


def test_every_step_is_compulsory():
    game = position(THREE)
    play(game, "draw, knock, pass, give 1")
    for move in ("swap b1", "pick c1", "swap c1"):
        assert {legal.split()[0] for legal in game.legal_moves()} == {move.split()[0]}
        game.play(move)


def test_the_given_card_cannot_be_picked_or_replaced_and_the_hole_cannot_be_used():
    game = position(THREE)
    play(game, "draw, knock, pass, give 1, swap e1")
    assert cells(game, "pick") == ALL_CELLS - {"e1"}
    assert "just given away" in refusal(game, "pick e1")
    game.play("pick e3")
    assert cells(game, "swap") == ALL_CELLS - {"a1", "a3"}
    assert "just given away" in refusal(game, "swap a1")
    assert "space is saved" in refusal(game, "swap a3")


THREE_CARDS_LEFT = """1 2 ? . | . . . 5 | 1 2 ? ?
                      ? ? ? . | . . . 6 | ? ? ? ?
                      ? ? ? . | . . . ? | ? ? ? ?"""
TWO_CARDS_LEFT = """1 2 ? . | . . . 5 | 1 2 ? ?
                    ? ? ? . | . . . ? | ? ? ? ?
                    ? ? ? . | . . . . | . . ? ?"""


def test_three_cards_are_enough_to_be_asked():
    game = position(THREE_CARDS_LEFT)
    game.play("draw")
    assert game.to_move == 1


def test_a_player_with_fewer_than_three_cards_is_not_asked():
    game = position(TWO_CARDS_LEFT)
    game.play("draw")
    assert game.to_move == 2


def test_nobody_is_asked_if_the_active_player_has_fewer_than_three_cards():
    game = position(TWO_CARDS_LEFT)
    play(game, "take, swap b1, draw")
    assert (game.to_move, game.view(1).phase) == (1, "drawn")


@pytest.mark.parametrize(
    ("drawing", "options", "phase"),
    [
        (TWO, {}, "knock"),
        (TWO, {"two_player_knock": False}, "drawn"),
        (THREE, {"two_player_knock": False}, "knock"),
        (TWO, {"knocking": False}, "drawn"),
        (THREE, {"knocking": False}, "drawn"),
    ],
    ids=["two knock", "two without knocking", "three knock anyway", "off for two", "off for three"],
)
def test_who_is_asked_to_knock(drawing, options, phase):
    game = position(drawing, **options)
    game.play("draw")
    assert game.view(0).phase == phase
