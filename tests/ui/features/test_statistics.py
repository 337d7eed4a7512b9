"""Statistics and past games."""

from tests.ui.device import Device
from tests.ui.matches import played, tallied
from ui.features.records.tally import Heading, Tally
from ui.services.match import Player


def test_games_wins_and_points_add_up():
    matches = [played(seed=seed, rounds=2) for seed in range(5)]
    wins = sum(0 in match.game.winners for match in matches)
    points = sum(scores[0] for match in matches for scores in match.game.round_scores)
    assert 0 < wins < 5
    assert tallied(Device(*matches)) == {
        Heading(False, "abluxxen", "Anna", "easy"): Tally(5, wins, 10, points)
    }


def test_person_game_level_and_assistance_are_kept_apart():
    found = tallied(
        Device(
            played(seed=1),
            played(players=(Player(kind="easy"), Player("ANNA"))),
            played(helped=True),
            played("allegra"),
            played(players=(Player("Anna"), Player(kind="expert"), Player(kind="easy"))),
            played(players=(Player("Anna"), Player())),
        )
    )
    assert {heading[:4]: tally.games for heading, tally in found.items()} == {
        (False, "abluxxen", "Anna", "easy"): 2,
        (True, "abluxxen", "Anna", "easy"): 1,
        (False, "allegra", "Anna", "easy"): 1,
        (False, "abluxxen", "Anna", "expert"): 1,
        (False, "abluxxen", "Anna", "human"): 1,
        (False, "abluxxen", "Fox", "human"): 1,
    }


def test_lessons_and_unfinished_games_do_not_count():
    tab = Device(played(origin="lesson:abluxxen"), played(moves=4)).open().tap("statistics.open")
    assert "Finish a game" in tab.text("overlay")


def test_past_games_come_newest_first_and_open_in_the_replay():
    matches = [played(seed=seed, started=seed) for seed in range(12)]
    tab = Device(*matches).open().tap("statistics.open")
    assert len(tab.find(data_do="replay")) == 10
    rows = tab.tap("more").find(data_do="replay")
    assert [row["data-arg"] for row in rows] == [match.id for match in reversed(matches)]
    assert tab.press(rows[-1]).state == "replay"
