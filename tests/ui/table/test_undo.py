"""Undo says what it takes back, and restores just that moment."""

import pytest

from knocksnatch._page import new_game
from tests.ui.allegra_turns import after_opening, bot_holds_a_card
from tests.ui.every_game import each_game
from tests.ui.matches import was_helped
from tests.ui.shell import reloaded, seated
from ui.table.terms import term


def undone(shell):
    shell.tap("undo")
    return shell.tap("confirm") if shell.app.dialog else shell


def test_undo_is_free_while_nothing_was_revealed():
    shell = seated("abluxxen", "human,human").tap("show_hand")
    shell.press(shell.playable()[0]).tap("move").tap("undo")
    assert shell.match.game.moves == () and not was_helped(shell.match) and shell.app.dialog is None


def test_undo_asks_first_once_a_card_was_seen():
    shell = seated("allegra", "human,easy").tap("place", 0).tap("undo")
    assert "with help" in shell.text("overlay")
    assert shell.tap("close").match.game.moves == ("flip b1",) and not was_helped(shell.match)
    assert shell.tap("undo").tap("confirm").match.game.moves == () and was_helped(shell.match)


def test_undo_goes_back_over_the_bots_replies_to_the_persons_move():
    shell = seated("abluxxen", "human,easy,easy")
    shell.press(shell.playable()[-1]).tap("move")
    assert len(shell.match.game.moves) > 2
    assert shell.tap("undo").tap("confirm").match.game.moves == ()
    assert "nothing to undo" in shell.tap("undo").text()


def test_taking_the_discard_is_undone_for_free_but_a_draw_is_not():
    shell = seated("allegra", "human,human")
    for place in (0, 1, 12, 13):
        shell.tap("place", place)
    assert shell.tap("pile", "take").tap("undo").app.dialog is None
    assert shell.tap("pile", "draw").tap("undo").app.dialog is not None


def test_it_names_the_move_that_it_would_take_back():
    shell = after_opening("human,easy,easy", 0, knock_pause="never").tap("pile", "take")
    view = shell.app.screen.table.view()
    place = next(place for place in view.places(0) if view.table[place] != "?")
    said = shell.tap("place", place).tap("undo").text("overlay").replace("\N{MINUS SIGN}", "-")
    assert f"You keep the {view.card} and discard the {view.table[place]}." in said


def test_a_free_undo_says_what_it_took_back_too():
    shell = after_opening("human,human", 0).tap("pile", "take").tap("undo")
    assert "Undone: Owl takes" in shell.text()


@each_game
@pytest.mark.parametrize("seats", ["human,easy,normal", "human,normal,human"])
def test_it_restores_the_table_of_the_last_decision(game, seats):
    shell = seated(game, seats, knock_pause="always")
    for step, _ in zip(range(40), shell.positions(seed=3), strict=False):
        screen = shell.app.screen
        moves, view = shell.match.game.moves, screen.table.view()
        if step % 4 == 0 and screen.table.person_to_move is not None:
            trial = reloaded(shell).send("move", arg=screen.table.decision().legal_moves[-1]).run()
            restored = undone(trial).app.screen.table.view()
            assert trial.match.game.moves == moves and len(restored.events) == len(view.events)


@pytest.mark.parametrize(
    ("answer", "said"), [("let_go", "You don’t want Mouse’s"), ("knock", "You knock for Mouse’s")]
)
def test_an_answer_that_was_chosen_is_asked_for_again_and_waited_for(answer, said):
    shell = bot_holds_a_card("human,easy,easy", knock_pause="always", speed="normal")
    asked_at = shell.match.game.moves
    shell = reloaded(shell.tap(answer).run(100_000), knock_pause="never", speed="normal")
    assert said in shell.tap("undo").text("overlay")
    shell.tap("confirm").run(100_000)
    assert shell.match.game.moves == asked_at and not shell.app.screen.table.view().knockers
    assert {element["data-do"] for element in shell.playable()} == {"knock", "let_go"}


def test_a_pass_that_nobody_was_asked_for_is_not_the_persons_move():
    shell = bot_holds_a_card("human,easy,easy", knock_pause="never", speed="normal").run(100_000)
    assert "You flip" in shell.tap("undo").text("overlay")


def test_going_on_is_taken_back_with_the_knocks_standing():
    shell = bot_holds_a_card("human,human,easy", knock_pause="always").tap("knock", 1).tap("let_go")
    assert "counts as help for Owl and Fox" in shell.tap("undo").text("overlay")
    assert shell.tap("confirm").find(id="knock-1", aria_pressed="true") and shell.find(data_do="let_go")


def test_going_on_is_help_for_all_who_were_asked():
    shell = undone(bot_holds_a_card("human,human,easy", knock_pause="always").tap("let_go"))
    assert [*map(shell.match.had_help, range(3))] == [True, True, False]


@pytest.mark.parametrize("seats", ["human,easy,easy,easy", "human,easy,easy,human"])
def test_it_returns_to_any_card_that_went_by_without_a_question(seats):
    shell = after_opening(seats, 0, knock_pause="never").tap("pile", "take").tap("place", 0)
    moves = shell.match.game.moves
    draws = [index + 1 for index, move in enumerate(moves) if move == "draw"]
    assert len(shell.tap("undo").find(data_do="missed")) == len(draws) > 1
    for number, made in enumerate(draws):
        back = reloaded(shell, knock_pause="never").tap("undo").tap("missed", number)
        assert back.match.game.moves == moves[:made] and back.match.had_help(0)
        back = reloaded(back, knock_pause="never").tap("knock", 0)
        back = back.tap("let_go") if back.match.humans[1:] else back
        assert "knock" in back.match.game.moves[made : made + 3]


def test_it_returns_to_the_card_that_a_bot_is_still_holding():
    shell = bot_holds_a_card("human,easy,easy", knock_pause="never", speed="normal")
    moves = shell.match.game.moves
    assert shell.tap("undo").tap("missed", 0).run(100_000).match.game.moves == moves
    assert shell.find(data_do="knock") and not shell.match.had_help(0)


def test_after_a_give_the_knocks_of_people_and_bots_come_back():
    shell = after_opening("human,human,easy,human", 0)
    shell.app.screen.bot_move = lambda view: (
        (yield) or ("knock" if view.phase == "knock" else view.legal_moves[0])
    )
    shell.tap("pile", "draw").tap("knock", 3).tap("move", "give 3").send("undo")
    assert [element["data-arg"] for element in shell.find(data_do="move")] == ["give 2", "give 3"]
    assert shell.find(id="knock-3", aria_pressed="true") and shell.find(id="knock-1", aria_pressed="false")


@each_game
def test_it_warns_that_a_scored_round_would_be_opened_again(game):
    shell = seated(new_game(game, 2, 7, {"rounds": 2}), "human,easy")
    next(each for each in shell.positions() if each.match.sheets_seen)
    warning = term(game, "This goes back into round {number}.").format(number=1)
    assert warning in shell.tap("undo").text("overlay")
    assert (
        not shell.tap("confirm").match.game.round_scores and "goes back into" not in shell.tap("undo").text()
    )


@each_game
def test_a_move_that_a_bot_made_is_not_a_persons_once_they_have_its_seat(game):
    shell = seated(new_game(game, 2, 7, {"first": 1}), "human,easy")
    assert shell.match.game.moves
    shell = reloaded(shell.tap("options").send("kind", arg="1", value="human").tap("close"))
    assert "nothing to undo" in shell.tap("undo").text()


def test_playing_on_in_a_bots_seat_does_not_make_its_moves_the_persons():
    shell = seated("abluxxen", "human,easy").play_out().tap("replay.open")
    shell.send("view", value="1").send("slide", value="6").tap("play_on")
    assert shell.match.humans == [1] and "nothing to undo" in shell.tap("undo").text()
