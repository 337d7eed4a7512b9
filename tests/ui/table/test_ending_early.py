"""Ending a game before its last round."""

import json

import pytest

from knocksnatch import review
from knocksnatch._page import load_link, load_record, new_game
from tests.ui.every_game import each_game
from tests.ui.shell import reloaded, seated
from ui.services.sharing.offer import Subject, fragment_of
from ui.services.storage.saves import read_save, write_save


def in_round_two(game):
    shell = seated(new_game(game, 2, 7, {"rounds": 4}), "human,easy")
    next(each for each in shell.positions() if each.match.sheets_seen)
    return shell


@each_game
def test_a_game_set_to_end_after_this_round_does_and_play_again_moves_the_starter_on(game):
    shell = seated(new_game(game, 2, 7, {"rounds": 3, "first": 1}), "human,easy")
    shell.tap("options").tap("end_early").tap("end_early")
    assert shell.match.game.view(0).options.rounds == 3
    ended = shell.tap("end_early").tap("close").play_out().match
    assert len(load_record(ended.game.record()).round_scores) == 1
    again = shell.tap("play_again").match
    assert again.id != ended.id and again.game.view(0).options[:2] == (0, 3)
    assert "You go first" in shell.text()


@each_game
def test_a_game_can_be_ended_at_a_score_sheet(game):
    shell = seated(new_game(game, 2, 7, {"rounds": 3}), "easy,easy")
    scores = shell.match.game.round_scores
    assert "played 1 of 3" in shell.tap("options").tap("end_now").text("overlay")
    assert shell.tap("close").app.screen.state == "playing"
    shell.tap("options").tap("end_now").tap("confirm")
    assert shell.app.screen.state == "over" and load_record(shell.match.game.record()).round_scores == scores
    assert shell.tap("play_again").match.game.view(0).options.rounds == 3


@pytest.mark.parametrize("when", ["at the score sheet", "during the round"])
def test_hints_cost_nothing_in_a_game_that_is_ended_early_nor_in_its_link(when):
    shell, hints = seated(new_game("golf", 2, 7, {"rounds": 9}), "human,easy"), 0
    while not shell.match.game.round_scores:
        if hints == 5 and when == "during the round":
            shell.tap("options").tap("end_early").tap("close")
        shell.match.count_help(0)
        shell.tap("hint").run().send("move", arg=shell.app.screen.table.prompter.advice).run()
        hints += 1
    if when == "at the score sheet":
        shell.tap("options").tap("end_now").tap("confirm")
    match = shell.match
    linked = load_link(fragment_of(Subject(match, len(match.game.moves), 0), "replay"))
    for game in (read_save(write_save(match)).game, linked):
        assert game.rounds == 1 and hints > 6 and review(game).lost == 0


def test_a_plan_that_is_switched_off_again_leaves_the_set_decks():
    setup = new_game("allegra", 2).setup
    decks = [sorted(setup.deck()), sorted(setup.deck(), reverse=True), setup.deck()]
    shell = seated(new_game("allegra", 2, 7, None, decks), "human,human")
    record = shell.match.game.record()
    assert "Round 1 of" not in shell.tap("options").tap("end_early").tap("close").text()
    shell = reloaded(shell).tap("options")
    assert shell.find(data_do="end_early", aria_checked="true")
    assert "Round 1 of 3" in shell.tap("end_early").text() and shell.match.game.record() == record


def test_after_an_undo_into_an_earlier_round_the_plan_names_its_round():
    shell = in_round_two("abluxxen").tap("options").tap("end_early").tap("close")
    while shell.match.game.round_scores:
        shell.tap("undo")
        if shell.app.dialog:
            shell.tap("confirm")
    assert "Round 1 of 2" in shell.text() and "End the game after round 2" in shell.tap("options").text()
    assert len(shell.tap("close").play_out().match.game.round_scores) == 2


def test_an_older_save_holds_a_plan_as_a_shortened_game():
    match = seated(new_game("allegra", 2, 7, {"rounds": 1}), "human,easy").match
    older = json.loads(write_save(match)) | {"format": 2, "assisted": False, "planned_rounds": 3}
    opened = read_save(json.dumps(older))
    for each in (opened, read_save(write_save(opened))):
        assert (each.game.rounds, each.last_round, each.planned_rounds) == (3, 1, None)
