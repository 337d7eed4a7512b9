"""What the Abluxxen table offers, shows and hides."""

import itertools
import re

import pytest

from knocksnatch import make_bot, sample_game
from knocksnatch._page import OpenGame, new_game
from knocksnatch.abluxxen import JOKER
from knocksnatch.abluxxen._cards import DECK, without
from tests.ui.matches import was_helped
from tests.ui.shell import elements_in, first_picture, reloaded, seated
from ui.games.abluxxen.asking import picked_after
from ui.games.abluxxen.cover import Cover, Line, draw_cover
from ui.games.abluxxen.layout import lay_out, shape_hand
from ui.kit.geometry import Box
from ui.kit.scene import Size
from ui.services.match import Player

WITHHELD = "Peek at your hand to see why."


def dealt(seats, *hands, moves=(), row=(2, 4, 2, 6, 8, 10), **details):
    """Each hand is filled up to 13 with the highest cards."""
    rest = [
        card for card in without(DECK, [card for cards in (*hands, row) for card in cards]) if card != JOKER
    ]
    top = [card for hand in hands for card in (*hand, *(rest.pop() for _ in range(13 - len(hand))))]
    deck = [*top, *row, *without(DECK, [*top, *row])]
    game = new_game("abluxxen", len(hands), decks=[["X" if card == JOKER else card for card in deck]])
    for move in moves:
        game.play(move)
    return seated(game, seats, **details)


def hand_shown(shell):
    return [int(element["data-arg"]) for element in shell.find(data_do="value")]


@pytest.mark.parametrize(
    ("taps", "picked"),
    [
        ([7], (7, 7, 7)),
        ([7, 7], (7, 7)),
        ([7, 7, 7, 7], ()),
        ([7, 3], (3,)),
        ([7, JOKER, JOKER], (7, 7, 7, JOKER)),
        ([JOKER, 3], (3, JOKER, JOKER)),
    ],
)
def test_one_tap_chooses_all_copies_and_a_tap_takes_one_back(taps, picked):
    chosen = ()
    for value in taps:
        chosen = picked_after((3, 7, 7, 7, JOKER, JOKER), chosen, value)
    assert chosen == picked


def test_a_choice_shows_whom_it_snatches_from_and_in_which_order():
    shell = dealt(
        "human,human,human",
        [1],
        [3],
        [5],
        moves=["play 1", "play 3", "keep", "draw 2", "play 5", "leave", "reclaim"],
    )
    shell.tap("show_hand").tap("value", 2)
    assert "won’t snatch anything" in shell.text() and "Safe: not lower" in shell.text()
    shell = (
        dealt("human,human,human", [3], [1], [5], moves=["play 3", "play 1"]).tap("show_hand").tap("value", 5)
    )
    assert "snatches from Owl and Fox" in shell.text()
    assert shell.text().index("Snatched first") < shell.text().index("Snatched second")


def test_the_last_cards_warn_that_they_end_the_round():
    shell = dealt("human,easy", [5] * 8 + [JOKER] * 5, []).tap("value", 5).tap("value", JOKER)
    assert "Playing them ends the round" in shell.text()


def test_with_several_people_a_hand_shows_only_when_its_owner_asks():
    shell = dealt("human,human", [1], [3])
    assert hand_shown(shell) == [] and [element["data-do"] for element in shell.playable()] == ["show_hand"]
    assert 1 in hand_shown(shell.tap("show_hand"))
    assert hand_shown(shell.tap("value", 1).tap("move")) == []
    assert "What happened Owl goes first. Owl plays 1." in shell.text()
    shell.tap("show_hand").tap("value", 12).tap("move")
    assert "Since your last turn Fox plays" in shell.text()


def test_a_victim_decides_on_the_open_table_and_may_hold_to_peek():
    shell = dealt("human,human", [1, 7], [3], moves=["play 1", "play 3", "leave"])
    assert hand_shown(shell) == [] and shell.find(data_hold="peek")
    assert 7 in hand_shown(shell.send("peek", down=True))
    assert hand_shown(shell.send("peek", down=False).tap("move", "discard").tap("row", 2)) == []
    assert shell.match.game.moves[-1] == "draw 2"


def test_the_row_card_that_was_tapped_is_the_one_that_leaves():
    shell = dealt("human,human", [1, 1], [3, 3], moves=["play 1 1", "play 3 3", "keep"]).tap("row", 2)
    assert [element["data-arg"] for element in shell.find(data_do="row")] == ["0", "1", "3", "4", "5"]


def test_open_hands_need_no_cover():
    shell = dealt("human,human", [1], [3]).tap("options").tap("open_hands").tap("close")
    assert 3 in hand_shown(shell.tap("value", 1).tap("move"))


def test_taking_over_a_bots_seat_does_not_lay_its_hand_open():
    shell = dealt("human,easy", [1], [3]).tap("options")
    shell.send("kind", arg="1", value="human").send("kind", arg="0", value="easy")
    assert hand_shown(shell) == []


def test_a_hint_is_not_shown_beside_a_covered_hand():
    shell = dealt("human,human", [1], [3]).tap("hint")
    assert "Show your hand first" in shell.text() and not was_helped(shell.match)


def test_a_tap_on_the_row_at_the_wrong_time_says_why():
    assert "only draw after" in dealt("human,easy", [1], [3]).tap("row", 0).text()


@pytest.mark.parametrize("tap", ["clear", "hide_hand"])
def test_a_refusal_goes_with_the_next_tap(tap):
    shell = dealt("human,human", [1], [3]).tap("show_hand").tap("value", 1).tap("row", 0)
    assert "only draw after" in shell.text() and "only draw after" not in shell.tap(tap).text()


@pytest.mark.parametrize("seats", ["human,easy,easy", "human,human,easy", "easy,easy,easy"])
def test_the_page_is_the_same_whatever_the_hidden_cards_are(seats):
    game, compared = new_game("abluxxen", 3, 5), 0
    while game.to_move is not None:
        witness = 0 if seats == "human,easy,easy" else compared % 3
        redealt = OpenGame.of(sample_game(game.view(witness), compared))
        assert first_picture(game, seats) == first_picture(redealt, seats)
        game.play(game.legal_moves()[compared % len(game.legal_moves())])
        compared += 1
    assert compared > 20


def test_a_victims_hint_leaves_the_hand_covered():
    shell = dealt("human,human", [1, 7], [3], moves=["play 1", "play 3", "leave"]).hint()
    assert shell.app.screen.table.prompter.advice in ("reclaim", "discard")
    assert hand_shown(shell) == [] and WITHHELD in shell.text()


def test_a_hint_that_comes_after_the_hand_was_covered_is_not_given():
    shell = seated("abluxxen", "human,human").tap("show_hand")
    shell.send("hint").send("confirm").send("hide_hand").run()
    assert not was_helped(shell.match) and not shell.app.screen.table.prompter.advice


def test_a_victims_hint_has_its_reason_just_while_the_hand_is_uncovered():
    shell = dealt("human,human", [1], [2], moves=["play 1", "play 2", "leave"]).hint()
    reason = make_bot("abluxxen", "expert").choose(shell.app.screen.table.decision()).reason
    for down in (True, False, True, False):
        text = shell.send("peek", down=down).text()
        assert (reason in text, WITHHELD in text) == (down, not down)
    assert reason not in shell.send("peek", down=True).tap("hint").text()


def test_a_victim_is_told_why_they_draw_and_their_next_set_is_not_marked_as_snatched():
    shell = dealt("human,easy", [3, 3], [9, 9], moves=["play 3 3", "play 9 9", "keep"])
    assert "Take 2 cards from the row or the draw pile. Fox keeps your 3 3." in shell.text()
    assert "Snatched" not in shell.text() and " prey" not in shell.html()


def test_a_short_cover_keeps_what_concerns_its_reader_and_counts_the_rest():
    lines = tuple(Line(seat, f"Line {seat}.", own=seat == 0) for seat in range(5))
    cover = draw_cover(Box(0, 0, 300, 70), Cover("Title", lines), 1)
    assert re.findall(r"Line (\d)", cover) == ["0", "4"] and ">+3<" in cover


def test_what_was_announced_of_a_hand_goes_when_a_second_person_sits_down():
    shell = dealt("human,easy", [3, 3], [9, 9]).hint().tap("options")
    shell.effects.clear()
    shell.send("kind", arg="1", value="human")
    assert {"do": "hush"} in shell.effects and not hand_shown(shell)


@pytest.mark.parametrize("seats", ["human,easy,easy", "human,human,human"])
def test_no_hand_lies_beneath_a_score_sheet_whoever_holds_the_seats(seats):
    shell = seated(new_game("abluxxen", 3, 7, {"rounds": 2}), seats)
    shell.match.open_hands = True
    next(_ for _ in shell.positions() if shell.find(id="next-round"))
    assert not shell.find(data_do="value")
    shell.tap("options").send("kind", arg="1", value="easy").send("kind", arg="2", value="easy").tap("close")
    assert not shell.find(data_do="value")
    assert shell.tap("next_round").find(data_do="value")


def test_a_hand_takes_two_rows_rather_than_hide_its_copies_in_one():
    counts = (1, 1, 1, 2, 1, 3, 1)
    on_a_phone = shape_hand(lay_out(Size(390, 844), 3, None).hand, counts)
    on_a_tablet = shape_hand(lay_out(Size(1180, 820), 3, None).hand, counts)
    assert on_a_phone.first_row < on_a_tablet.first_row == len(counts)
    assert on_a_phone.strip == on_a_tablet.strip == 0.56


def test_the_row_keeps_its_order_over_a_reload_whichever_of_two_equal_cards_was_tapped():
    shell, compared = seated(new_game("abluxxen", 3, 5), "human,human,human"), 0
    for _ in shell.positions(seed=2):
        if shell.find(data_do="row", role="button"):
            market, again = (each.app.page._drawn["app"].parts["market"] for each in (shell, reloaded(shell)))
            assert market == again
            compared += 1
    assert compared > 10


def test_no_other_button_ever_stands_where_a_hand_is_shown():
    shell, places, shown = seated("abluxxen", "human,human,human"), {True: set(), False: set()}, 0
    for _ in itertools.islice(shell.positions(), 120):
        parts = shell.app.page._drawn["app"].parts
        assert "show_hand" not in parts["ask"] and parts["hand"].count("<button") == (
            "show_hand" in parts["hand"]
        )
        shown += "show_hand" in parts["hand"]
        for button in elements_in(parts["ask"], "ask-"):
            is_the_eye = button["id"].split("-")[1].endswith(("hand", "peek"))
            places[is_the_eye].add(button["style"].split(";")[0])
    assert shown > 10
    assert len(places[True]) == 1 and len(places[False]) == 2 and places[True].isdisjoint(places[False])


def test_the_tags_on_the_other_players_are_in_the_movers_language():
    shell, tags = (
        seated("abluxxen", (Player(language="de"), Player(language="de"), Player(language="de"))),
        "",
    )
    for _ in itertools.islice(shell.positions(), 80):
        tags += " ".join(re.findall(r'class="tag forecast.*?</svg>(.*?)</span>', shell.html()))
    assert "Sicher" in tags and not re.search("Safe|[Ss]natch|[Tt]ake", tags)
