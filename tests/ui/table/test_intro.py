"""The card that explains a game, once."""

import pytest

from tests.ui.device import Device
from tests.ui.every_game import each_game


def is_shown(tab):
    return bool(tab.find(data_do="begin"))


@each_game
def test_it_shows_three_pictures_and_nobody_moves_until_start(game):
    tab = Device().open(f"?game={game}&seats=easy,human&seed=1").run(100_000)
    assert [each["data-do"] for each in tab.playable()] == ["begin"] and tab.state == "playing"
    assert len(tab.find(**{"class": "frame"})) == 3 and not tab.match.game.moves
    assert tab.tap("begin").run(100_000).match.game.moves and not is_shown(tab)


def test_it_is_shown_once_for_each_game_on_a_device():
    device = Device()
    tab = device.open("?game=golf&seed=1")
    assert is_shown(tab) and tab.last("hint")["explained"] == ["golf"]
    assert not is_shown(tab.reloaded()) and not is_shown(device.open("?game=golf&seed=2"))
    assert is_shown(device.open().play({"game": "allegra"}))


def test_two_tabs_do_not_make_each_other_forget():
    device = Device()
    for tab, game in [(device.open(), "golf"), (device.open(), "abluxxen")]:
        tab.play({"game": game}).run()
    assert device.open().app.library.intros.games == ["abluxxen", "golf"]


@pytest.mark.parametrize("address", ["?game=golf&speed=instant", "?game=golf&seats=easy,easy"])
def test_where_it_is_left_out_it_is_kept_for_later(address):
    device = Device()
    assert not is_shown(device.open(address)) and is_shown(device.open("?game=golf&seed=2"))


def test_teach_me_leads_to_the_lesson_and_keeps_the_game():
    tab = Device().open("?game=golf&seed=1").tap("teach_me")
    assert tab.match.origin == "lesson:golf" and not is_shown(tab) and len(tab.device.games) == 2


def test_a_lesson_takes_its_place():
    device = Device()
    assert not is_shown(device.open("?game=golf&show=lesson")) and not is_shown(device.open("?game=golf"))


def test_it_tells_the_house_rules_that_are_in_force():
    golf = Device().open().play({"game": "golf", "golf-cards": "9", "golf-jokers": "on"}).text()
    assert "Three of the same card" in golf and "A joker (X)" in golf and "A 2 is worth" not in golf
    assert "Knock for" not in Device().open().play({"game": "allegra", "allegra-knocking": "off"}).text()


@each_game
def test_the_rules_show_it_again(game):
    assert len(Device().open(f"?game={game}&show=rules").find(**{"class": f"intro-steps t-{game}"})) == 1
