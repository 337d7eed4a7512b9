"""A seat whose hint is always shown."""

from knocksnatch import make_bot
from knocksnatch._page import new_game
from tests.ui.allegra_turns import after_opening
from tests.ui.every_game import each_game
from tests.ui.shell import seated
from ui.services.match import Player

CHILD_AND_PARENT = (Player(steady_help=True), Player(), Player(kind="easy"))


@each_game
def test_it_is_the_experts_move_at_each_of_that_seats_decisions_and_only_that_seat_had_help(game):
    shell, shown = seated(new_game(game, 3, 7), CHILD_AND_PARENT), 0
    for _ in zip(range(60), shell.positions(), strict=False):
        table = shell.app.screen.table
        view = table.decision()
        if view.seat == 1 or shell.find(data_do="show_hand"):
            assert not table.prompter.advice
        elif not table.is_choosing:
            assert table.prompter.advice == make_bot(game, "expert", 1).choose(view)
            assert " advised" in shell.html()
            shown += 1
    assert shown > 5
    assert [*map(shell.match.had_help, range(3))] == [True, False, False]


def test_it_is_switched_in_the_games_menu_and_what_it_showed_still_counts():
    shell = after_opening("human,human", 0).tap("options").tap("steady_help", 0)
    assert not shell.match.had_help(0)
    assert " advised" in shell.tap("close").html()
    assert not shell.tap("hint").match.had_help(1)
    assert " advised" not in shell.tap("options").tap("steady_help", 0).tap("close").html()
    assert shell.match.had_help(0)


def test_the_last_sheet_names_the_seat_that_had_it():
    text = seated("golf", CHILD_AND_PARENT).play_out().text()
    assert text.count("Played with help") == text.count("Played with help: Owl Review") == 1
