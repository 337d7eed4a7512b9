"""The daily deal."""

from datetime import date, timedelta

import pytest

from tests.ui.device import Device
from ui.catalogue import GAMES
from ui.modes.daily.deal import daily_match

DAY = date(2027, 1, 31)


def test_a_dates_deal_never_changes():
    setups = [daily_match(game, DAY).game.setup for game in GAMES]
    deals = [(setup.seed, setup.options.first, setup.options.rounds) for setup in setups]
    assert deals == [(338618890, 0, 1), (898534212, 0, 1), (782273347, 0, 3)]


def test_each_day_has_its_own_cards_and_the_bots_seed_tells_nothing_of_them():
    matches = [daily_match(game, DAY + timedelta(days)) for game in GAMES for days in range(100)]
    assert len({match.game.setup.seed for match in matches}) == len(matches)
    assert len({match.bot_seed for match in matches}) == 1


@pytest.mark.parametrize("game", GAMES)
def test_two_people_who_play_alike_get_the_same_game(game):
    tabs = [Device().open("?speed=instant").tap("daily.open").tap("begin", game) for _ in range(2)]
    for tab in tabs:
        list(zip(range(8), tab.positions(), strict=False))
    assert len(tabs[0].match.game.moves) > 4
    assert tabs[0].match.game.record() == tabs[1].match.game.record()


def test_there_is_one_attempt_a_day_and_its_result_spoils_nothing():
    device = Device()
    tab = device.open("?speed=instant").fill_in(name_0="Anna").tap("daily.open").tap("begin", "abluxxen")
    match_id = tab.match.id
    tab = device.open("?speed=instant").tap("daily.open")
    assert [button["data-arg"] for button in tab.find(data_do="begin")] == [
        game for game in GAMES if game != "abluxxen"
    ]
    match = tab.tap("menu.resume", match_id).play_out().match
    assert match.names[0] == "Anna"

    text = tab.tap("daily.copy").last("copy")["text"]
    points = str(match.game.round_scores[0][0]).replace("-", "−")
    assert f"Abluxxen, daily deal of {match.origin.removeprefix('daily:')}" in text
    assert text.endswith(f"of 4. Points: {points}.")
    assert ("Place 1 " in text) == (0 in match.game.winners)
    assert str(match.game.setup.seed) not in text
    assert device.open().tap("daily.open").tap("copy").last("copy")["text"] == text

    match.assisted = True
    assert "Assisted" in tab.tap("daily.copy").last("copy")["text"]


def test_the_table_and_the_score_sheet_say_that_it_is_the_daily_deal():
    tab = Device().open("?speed=instant").tap("daily.open").tap("begin", "abluxxen")
    assert (tab.state, "Daily deal" in tab.text()) == ("playing", True)
    assert (tab.play_out().state, "Daily deal" in tab.text()) == ("over", True)
