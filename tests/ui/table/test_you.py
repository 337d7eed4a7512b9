"""A lone player is "you", and the goal is always in sight."""

import re

import pytest

from tests.ui.every_game import each_game
from tests.ui.shell import seated
from ui.services.match import Player


@each_game
@pytest.mark.parametrize("name", ["", "Anna"])
def test_no_sentence_names_a_lone_player(game, name):
    shell = seated(game, (Player(name), Player(kind="normal"), Player(kind="normal")), knock_pause="always")
    said = [shell.tap("options").html("overlay"), shell.tap("close").html("app")] * (not name)
    said += [shell.text() for _ in shell.positions()] + [shell.text(), shell.tap("log").text("overlay")]
    said += [effect["text"] for effect in shell.effects if effect["do"] == "announce"]
    wrong = (
        r"Owl|Person|Anna(’s| [a-z]+s\b)|(from|to|gives) (Anna|You)|You(’s| (?!pass)[a-z]+s\b)|You (is|has)\b"
    )
    assert [found[0] for text in said if (found := re.search(wrong, text))] == []
    assert any("You go first." in text for text in said)


@each_game
def test_several_players_keep_their_names(game):
    log = seated(game, "human,human").play_out().tap("log").text("overlay")
    assert "Owl goes first." in log and "You " not in log


@pytest.mark.parametrize(
    ("game", "goal"), [("allegra", "Lowest"), ("abluxxen", "Highest"), ("golf", "Lowest")]
)
@pytest.mark.parametrize("size", [(1180, 820), (340, 400)])
def test_the_goal_is_in_the_bar(game, goal, size):
    shell = seated(game, "human,easy", size)
    assert all(re.search(f'class="goal">{goal}( score)? wins', shell.html()) for _ in shell.positions())
