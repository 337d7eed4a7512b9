"""Setting a game up."""

import re

import pytest

from knocksnatch import make_bot
from knocksnatch._core.catalogue import rules_of
from knocksnatch._page import new_game
from tests.ui.device import Device
from tests.ui.every_game import TABLES
from tests.ui.matches import played
from tests.ui.shell import elements_in
from ui.app.pages.menu import first_screen
from ui.app.pages.snippet import snippet_page
from ui.features.menu.choices import Choices
from ui.kit.markup import rendered
from ui.services.match import LONGEST_NAME, clean_name
from ui.table.catalogue import GAMES

SMALL_DECK = {f"allegra-counts-{index}": "1" for index in range(13)}


def test_play_starts_the_game_that_the_form_describes():
    fields = {
        "seats": "2",
        "name-0": "  Anna ",
        "kind-1": "expert",
        "first": "1",
        "seed": "12 345",
        "allegra-rounds": "5",
        "allegra-two_player_knock": "off",
        "allegra-double_on_tie": "on",
        "allegra-double_if_forced": "off",
        "allegra-counts-0": "30",
    }
    match = Device().open().play(fields).match
    setup = match.game.setup
    assert (setup.seed, match.names, match.players[1].kind) == (12345, ("Anna", "Fox"), "expert")
    assert setup.options == (1, 5, (30, 8, 9, 9, 10, 10, 12, 10, 10, 9, 9, 8, 8), False, True, False, True)


def test_a_smaller_game_takes_the_first_seats_and_its_own_rules():
    fields = {"game": "abluxxen", "seats": "6", "first": "5", "abluxxen-open_hands": "on"}
    match = Device().open().play({**fields, "abluxxen-bonus_draw": "on"}).match
    assert (match.game.players, match.open_hands) == (5, True)
    assert match.game.setup.options.bonus_draw


def test_the_starter_is_drawn_by_lot():
    assert {Choices({}).new_match().game.setup.options.first for _ in range(80)} == {0, 1, 2}


@pytest.mark.parametrize("game", GAMES)
def test_every_option_of_a_game_is_offered(game):
    names = {field.get("name", "") for field in Device().open().find()}
    offered = {name.split("-")[1] for name in names if name.startswith(f"{game}-")}
    assert offered - {"open_hands"} == set(rules_of(game).default_options._fields) - {"first"}


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"seed": "seven"}, "seed", "Type a deal number from 0 to 999999999."),
        ({"seed": "1000000000"}, "seed", "Type a deal number"),
        ({"seed": "1.5"}, "seed", "Type a deal number"),
        ({"allegra-rounds": ""}, "allegra-rounds", "Type a number from 1 to 9."),
        ({"allegra-rounds": "12"}, "allegra-rounds", "Type a number from 1 to 9."),
        ({"game": "golf", "golf-rounds": "1,5"}, "golf-rounds", "Type a number from 1 to 18."),
        ({"allegra-counts-0": "31"}, "allegra-counts-0", "How many of the −1? Type a number from 0 to 30."),
        ({"allegra-counts-3": "9" * 5000}, "allegra-counts-3", "How many of the 2? Type"),
        (SMALL_DECK, "allegra-counts-0", "It has 13, so add cards until it has 48."),
        ({"name-0": "Anna", "name-2": "anna", "kind-2": "human"}, "name-2", "Two players are called anna."),
        ({"name-0": "Mouse", "kind-2": "human"}, "name-0", "Two players are called Mouse."),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_cannot_be_played_is_explained_at_its_field_until_it_is_put_right(fields, field, words):
    tab = Device().open().play(fields)
    assert (tab.state, tab.last("focus_field")["name"]) == ("menu", field)
    marked = tab.find(aria_invalid="true", aria_describedby="menu-fault")
    assert [each["id"] for each in marked] == (list(SMALL_DECK) if fields is SMALL_DECK else [field])
    assert len(tab.find(id="menu-fault")) == 1
    assert words in tab.fill_in(kind_1="easy").text("app")
    assert all(tab.app.screen.choices.fields[name] == value for name, value in fields.items())
    tab.send("menu.changed", fields={})
    assert not tab.find(aria_invalid="true") + tab.find(id="menu-fault")


@pytest.mark.parametrize(
    "typed",
    [
        "\uff11\uff12\uff13\uff14",
        " 1 234 ",
        "1,234",
        "1.234",
        "1’234",
        "1\u202f234",
        "\u200e\u0661\u0662\u0663\u0664",
    ],
    ids=ascii,
)
def test_a_deal_number_is_read_as_people_type_it(typed):
    assert Choices({"seed": typed}).new_match().game.setup.seed == 1234


def test_rounds_and_copies_are_read_as_people_type_them():
    fields = {"allegra-rounds": "\u3000\uff12 ", "allegra-counts-0": "\uff11 \uff10", "seed": "0"}
    setup = Device().open().play(fields).match.game.setup
    assert (setup.options.rounds, setup.options.counts[0], setup.seed) == (2, 10, 0)


def test_knocking_is_a_house_rule():
    tab = Device().open()
    assert tab.html().index('id="allegra-knocking"') > tab.html().index('id="house-rules"')
    assert "Changed" in tab.send("menu.changed", fields={"allegra-knocking": "off"}).text()


def test_a_lone_player_is_you_and_several_are_animals():
    tab = Device().open()
    assert [tab.find(id=f"name-{seat}")[0]["placeholder"] for seat in (0, 1)] == ["You", "Fox"]
    assert tab.fill_in(kind_1="human").find(id="name-0")[0]["placeholder"] == "Owl"


def test_open_hands_stands_with_the_players():
    tab, field = Device().open(), "abluxxen-open_hands"
    assert tab.html().index(f'id="{field}"') < tab.html().index('id="house-rules"')
    other = "off" if Choices({}).fields[field] == "on" else "on"
    tab.send("menu.changed", fields={"game": field.partition("-")[0], field: other})
    assert "Changed" not in tab.text()
    assert tab.send("menu.standard_rules").app.screen.choices.fields[field] == other


def test_knocking_can_be_switched_off():
    assert Device().open().play({"allegra-knocking": "off"}).match.game.setup.options.knocking is False


def test_house_rules_can_be_put_back():
    tab = Device().open().send("menu.changed", fields={"name-0": "Anna", "allegra-counts-0": "0"})
    assert "Changed" in tab.text()
    tab.tap("menu.standard_rules")
    assert tab.app.screen.choices.fields == Choices({"name-0": "Anna"}).fields


def test_the_players_are_remembered_but_not_the_deal_number():
    device = Device()
    device.open().play({"seats": "4", "name-3": "Otto", "seed": "7"})
    choices = device.open().app.screen.choices
    assert (choices.players[3].name, choices.fields["seed"]) == ("Otto", "")
    assert device.open(typed={"name-0": "Early"}).app.screen.choices.players[0].name == "Early"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" Anna \t Lena\n", "Anna Lena"),
        ("\u202eannA\u2066\x00\x7f\u200b", "annA"),
        ("half \ud83d", "half"),
        ("👩\u200d🚀 Олена", "👩\u200d🚀 Олена"),
        ("x" * 99, "x" * LONGEST_NAME),
    ],
    ids=ascii,
)
def test_a_name_is_one_short_line_of_printable_text(typed, name):
    assert clean_name(typed) == name


def test_a_name_stays_text():
    name = '"><img id=x>{name}'
    device = Device()
    tab = device.open().play({"name-0": name})
    for action in ("redraw", "menu.open", "saved.open"):
        assert name in tab.send(action).text()
        assert not tab.find(tag="img")


def test_a_first_visit_points_to_learning_and_a_later_one_to_the_newest_game():
    tab = Device().open()
    assert "welcome" in tab.find(data_do="menu.learn")[0]["class"]
    assert not tab.playable()

    older, newer = played(moves=2), played(moves=4)
    tab = Device(older, newer).open()
    assert "welcome" not in tab.find(data_do="menu.learn")[0]["class"]
    assert tab.tap("menu.resume").match.id == newer.id
    assert Device(older, newer).open().send("menu.resume").match.id == newer.id


@pytest.mark.parametrize("game", GAMES)
def test_one_entry_leads_to_the_chosen_games_lesson_and_rules(game):
    tab, title = Device().open().send("menu.changed", fields={"game": game}), GAMES[game].title
    assert len(tab.find(data_do="menu.learn")) == 1
    assert {part["data-game"] for part in tab.find() if "data-game" in part and "hidden" not in part} == {
        game
    }
    assert f"How to play {title}" in tab.tap("menu.learn").tap("rules.open").text("overlay")
    assert tab.tap("close").tap("menu.learn").tap("lesson.start").match.origin == f"lesson:{game}"


def test_golfs_choices_and_switches_reach_the_game():
    fields = {
        "game": "golf",
        "golf-cards": "9",
        "golf-flip": "never",
        "golf-last_turn": "off",
        "golf-rows": "on",
    }
    options = Device().open().play(fields).match.game.setup.options
    assert options[1:] == (9, 9, "never", False, False, True, False)


@pytest.mark.parametrize("game", GAMES)
def test_the_snippet_page_offers_a_games_own_numbers_of_rounds(game):
    field = re.search(rf'name="{game}-rounds".*?</select>', rendered(snippet_page()))[0]
    options, rules = elements_in(field), rules_of(game)
    assert [int(option["value"]) for option in options] == [*range(1, rules.most_rounds + 1)]
    assert [int(option["value"]) for option in options if "selected" in option] == [
        rules.default_options.rounds
    ]


def test_the_first_screen_has_every_field():
    elements = elements_in(first_screen())
    assert {element["name"] for element in elements if "name" in element} == {
        name for name in Choices({}).fields if not name.startswith("person-")
    }


@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.slow
def test_the_expected_length_rests_on_counted_moves(game, players):
    deals = moves = 0
    while moves < 1500 or deals < 200 // players**2:  # Small tables vary most.
        deals += 1
        dealt, bot = new_game(game, players, deals, {"rounds": 1}), make_bot(game, "normal", 1)
        while dealt.to_move is not None:
            dealt.play(bot.choose(dealt.view(dealt.to_move)))
        moves += sum(move != "pass" for move in dealt.moves)
    assert GAMES[game].poster().moves_each(players) == pytest.approx(moves / deals / players, rel=0.25)


@pytest.mark.slow
def test_the_expected_length_follows_rounds_people_and_speed():
    assert "About 7 minutes" in Device().open().text()
    assert Choices({"allegra-rounds": "9"}).minutes(1) == 20
    assert Choices({"kind-1": "human", "kind-2": "human"}).minutes(1) == 15
    assert Choices({}).minutes(0.5) == 6
