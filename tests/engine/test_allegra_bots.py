"""Allegra's computer players. What holds in every game is in `test_bots.py`."""

from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from knocksnatch import make_bot, new_game
from knocksnatch._ai.bot import run_to_end
from knocksnatch._ai.levels import LEVELS
from knocksnatch._core.link import load_link
from knocksnatch.allegra._bots import AI, _plans
from knocksnatch.allegra._bots._habits import wants_card
from tests.engine.playing import decisions, grade, loss, play, ranking, some_of_each_phase, stall

TABLES = [
    (2, {"two_player_knock": False, "double_on_tie": True}),
    (3, {"knocking": False}),
    (2, {"counts": [0] * 11 + [18, 18]}),
    (3, {"counts": [16, 16, 16] + [0] * 10, "double_if_forced": False}),
    (4, {}),
]


def deal_position(rows, top, pile=(), down="", rounds=3):
    """Seat 0's turn in a game of two: its own four columns are `rows`, all face up but the cells `down`.

    Seat 1 has middling cards, and has only ever swapped its b1.
    """
    own, other = [int(card) for card in rows.split() if card != "/"], [5, 4, 6, 5, 6, 5, 4, 4, 4, 6, 5, 6]
    flips = [column + row for row in "123" for column in "abcde" if column + row not in down.split()]
    waste = [3, 6] * (len(flips) - 4) + [3, top, 3, 6]
    deck = [*own, *other, 3, *waste, *pile]
    deck += [value for value in range(-1, 12) for _ in range(6)]
    counts = [deck.count(value) for value in range(-1, 12)]
    game = new_game("allegra", 2, 0, {"counts": counts, "rounds": rounds}, [deck])
    play(game, f"flip {flips[0]}, flip {flips[1]}, flip b1, flip c1")
    for cell in flips[2:]:
        play(game, f"draw, pass, flip {cell}, draw, pass, swap b1")
    return game


@pytest.mark.slow
@pytest.mark.parametrize("level", AI.levels)
@pytest.mark.parametrize(("players", "options"), TABLES)
def test_a_round_ends_even_if_all_others_refuse(level, players, options):
    game, bot = new_game("allegra", players, 11, {**options, "rounds": 1}), make_bot("allegra", level)
    turns = 0
    while game.to_move is not None:
        view = game.view(game.to_move)
        turns += view.seat == 0 and view.phase == "turn"
        assert turns < 70
        game.play(stall(view) if view.seat else bot.choose(view))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_finishes_at_last_though_it_will_be_doubled(level):
    game = deal_position("11 10 11 10 / 10 11 10 11 / 9 10 9 9", top=2, down="c2")
    bot = make_bot("allegra", level)
    for _ in range(70 * 6):
        view = game.view(game.to_move)
        if view.finisher is not None:
            return
        game.play(stall(view) if view.seat else bot.choose(view))
    pytest.fail("The round never ended.")


@pytest.mark.slow
def test_normal_and_expert_knock_and_give_and_the_baseline_does_neither():
    verbs = {level: Counter() for level in AI.levels}
    levels = ["easy", "normal", "expert", "baseline"]
    for seed in range(2):
        for view, move in decisions(new_game("allegra", 4, seed), levels):
            verbs[levels[view.seat]][move.split()[0]] += 1
    assert all(verbs[level]["knock"] and verbs[level]["give"] for level in ("normal", "expert"))
    assert not verbs["baseline"]["knock"] and not verbs["baseline"]["give"]


@pytest.mark.parametrize(
    ("top", "drawn", "down", "expected"),
    [
        (9, None, "c3 d3", ["take", "swap a1"]),  # The first cell that makes a triple.
        (3, None, "c3 d3", ["take", "swap b2"]),  # A low card for the highest.
        (4, 8, "c3 d3", ["draw", "swap b2"]),  # Three less than the highest.
        (4, 10, "c3", ["draw", "flip c3"]),
    ],
)
def test_the_baseline_follows_its_description(top, drawn, down, expected):
    game = deal_position("9 9 1 0 / 11 2 0 1 / 0 7 7 2", top, [drawn or 0], down=down)
    played = [move for view, move in islice(decisions(game, ["baseline"] * 2), 3) if view.seat == 0]
    assert played[:2] == expected


def test_blunders_stand_out():
    game = deal_position("11 11 8 0 / -1 2 0 1 / 0 7 7 2", top=11, down="b3 c3 d3")
    assert grade(game.view(0), "draw") == 3
    game.play("take")
    assert loss(game.view(0), "swap d1") == 0
    assert grade(game.view(0), "swap b2") == 3


def test_the_expert_finishes_a_game_it_has_won_but_not_a_round_it_would_lose():
    ahead = deal_position("0 1 0 -1 / 1 0 2 0 / 0 3 1 1", top=-1, down="c3", rounds=1)
    behind = deal_position("9 10 9 8 / 10 8 11 9 / 8 3 10 11", top=-1, down="c3")
    for game in (ahead, behind):
        game.play("take")
    assert loss(ahead.view(0), "swap c3") == 0
    assert loss(behind.view(0), "swap c3") > 2


def test_the_expert_hinders_the_rival_who_leads_the_game():
    """The round's very last card, an 11, judged as if either neighbour had won the earlier rounds."""
    *_, (view, _) = decisions(new_game("allegra", 3, 4), ["baseline"] * 3)
    assert {"swap a1", "swap e1"} <= set(view.legal_moves)
    leaning_left = []
    for leader in (1, 2):
        scores = tuple(0 if (seat - view.seat) % 3 in (0, leader) else 90 for seat in range(3))
        after = view._replace(card=11, results=(view.results[0]._replace(scores=scores),))
        estimates = {move: move.estimate for move in ranking("expert", after)}
        leaning_left.append(estimates["swap a1"] - estimates["swap e1"])
    assert leaning_left[0] > leaning_left[1] + 5


def test_the_expert_copes_with_a_game_that_only_a_sure_doubling_decides():
    game = load_link((Path(__file__).parent / "samples" / "allegra-sure-to-be-doubled.txt").read_text())
    evaluation = run_to_end(AI.evaluate(game.view(game.to_move), ""))
    assert set(evaluation.valuations) == {"knock", "pass"}
    assert all(abs(plan.lead) < 100 for plan in evaluation.valuations.values())


def test_the_search_pauses_often_and_stays_within_its_budget(monkeypatch):
    """Under Pyodide a judgement takes a little under a millisecond."""
    judgements, predict = [0], _plans.predict

    def counted(evaluator):
        judgements[-1] += 1
        return predict(evaluator)

    monkeypatch.setattr(_plans, "predict", counted)
    for view in some_of_each_phase(new_game("allegra", 4, 5, {"rounds": 2})):
        judgements[:] = [0]
        for _ in make_bot("allegra", "expert").think(view):
            judgements.append(0)
        assert max(judgements) <= 55
        assert sum(judgements) <= 275


@pytest.mark.slow
def test_a_person_is_asked_about_few_cards_but_about_every_triple():
    asked = draws = 0
    for seed in range(5):
        for view, _ in decisions(new_game("allegra", 4, seed), ["normal"] * 4):
            asked, draws = asked + wants_card(view), draws + (view.phase == "knock")
            assert wants_card(view) or view.phase != "knock" or view.card > 0
    assert 0.1 < asked / draws < 0.25, "The expert's knocks come on top, and all must stay under a third."

    for drawn, wanted in ((9, True), (10, False)):
        game = deal_position("9 9 1 0 / 11 2 0 1 / 0 7 7 2", 4, [5, drawn], down="c3 d3")
        play(game, "draw, pass, flip c3, draw")
        assert wants_card(game.view(0)) == wanted
