"""What the page's address opens."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knocksnatch._page import new_game
from tests.ui.device import Device
from tests.ui.every_game import each_game
from tests.ui.matches import played

GAME = "?game=allegra&seats=human,normal,expert&seed=7&rounds=1"


def test_an_address_with_a_seed_gives_the_engines_game_and_gains_an_id():
    tab = Device().open(GAME)
    assert tab.match.game.record() == new_game("allegra", 3, 7, {"rounds": 1}).record()
    assert [tuple(player[:2]) for player in tab.match.players] == [
        ("", "human"),
        ("", "normal"),
        ("", "expert"),
    ]
    assert (tab.address, len(tab.history.entries)) == (f"{GAME}#id={tab.match.id}", 1)


def test_without_a_seed_the_deal_and_the_starter_are_drawn():
    matches = [Device().open("?game=abluxxen").match for _ in range(30)]
    assert len({match.game.setup.options.first for match in matches}) > 1
    assert len({match.game.setup.seed for match in matches}) > 1


def test_the_same_address_resumes_its_game_until_that_is_over():
    device = Device()
    first = device.open(GAME).match.id
    assert device.open("?rounds=1&seed=007&seats=Human,+normal,expert&game=ALLEGRA&lang=de").match.id == first
    for old, new in (
        ("seed=7", "seed=8"),
        ("rounds=1", "rounds=2"),
        ("expert", "easy"),
        ("allegra", "abluxxen"),
    ):
        assert device.open(GAME.replace(old, new)).match.id != first

    short = "?game=abluxxen&seats=easy,easy&seed=1&speed=instant"
    over = device.open(short).run()
    assert over.state == "over"
    assert device.open(short).match.id != over.match.id
    assert device.open(over.address).state == "over"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?game=skat", "“game” can’t be 'skat'. Use one of these: allegra, abluxxen, golf."),
        ("?seats=human,easy", "doesn’t say which game"),
        ("?game=allegra&seats=human,wizard", "'wizard'"),
        ("?game=allegra&seats=human", "players"),
        ("?game=abluxxen&seats=human,easy,easy,easy,easy,easy", "players"),
        ("?game=allegra&seed=-1", "seed"),
        ("?game=allegra&seed=²", "seed"),
        ("?game=allegra&seed=" + "9" * 5000, "seed"),
        ("?game=allegra&rounds=0", "rounds"),
        ("?game=allegra&rounds=two", "'two'"),
        ("?game=allegra&speed=warp", "'warp'"),
        ("?lang=xx", "'xx'"),
        ("?game=<b>x</b>", "'<b>x</b>'"),
        ("#id=nothing", "isn’t saved on this device"),
        ("?game=allegra#id=", "isn’t saved on this device"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_address_opens_the_menu_and_names_the_cause(address, cause):
    device = Device()
    tab = device.open(address)
    assert tab.state == "menu"
    assert cause in tab.text("notices")
    assert not device.games
    assert not tab.address


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(
    st.dictionaries(
        st.sampled_from(["game", "seats", "seed", "rounds", "lang", "speed", "#id"]),
        st.sampled_from(["allegra", "human,easy", "1", "%", "%ff", "de-AT"]) | st.text(max_size=8),
    )
)
def test_any_address_ends_on_a_screen(query):
    address = "?" + "&".join(f"{key}={value}" for key, value in query.items())
    assert Device().open(address).state in ("menu", "playing")


def test_language_and_speed_apply_without_being_stored():
    device = Device()
    tab = device.open("?lang=de-AT&speed=instant&from=blog")
    assert (tab.last("status")["language"], tab.app.pace) == ("de", 0)
    tab.send("settings.sound")
    assert device.open().app.settings == ("", False, "normal", "helpful", False)

    tab.send("settings.choose", arg="language", value="en")
    assert tab.address == "?speed=instant&from=blog"
    assert device.open(languages=["hu"]).last("status")["language"] == "en"


def test_the_menus_address_opens_no_game_and_back_returns_to_the_game():
    tab = Device().open(f"{GAME}&speed=fast")
    match_id, address = tab.match.id, tab.address
    assert (tab.send("menu.open").address, tab.history.at) == ("?speed=fast", 1)
    assert (tab.go(-1).match.id, tab.address, len(tab.history.entries)) == (match_id, address, 2)


def test_an_id_opens_that_game_whatever_else_the_address_says():
    match = played(moves=4)
    assert Device(match).open(f"{GAME}#id={match.id}").match.game.record() == match.game.record()


@pytest.mark.parametrize(
    "fragment", ["#top", "#_=_", "#comment-12", "#1.Introduction_to_the_game", "#track-record=1"]
)
def test_a_fragment_that_is_not_ours_is_ignored(fragment):
    assert Device().open(fragment).text("notices") == ""
    tab = Device().open(GAME + fragment)
    assert (tab.state, tab.text("notices"), tab.address) == ("playing", "", f"{GAME}#id={tab.match.id}")

    tab = Device().open().play()
    screen, address = tab.app.screen, tab.address
    tab.send("go", address=f"index.html{fragment}")
    assert (tab.app.screen, tab.address, tab.text("notices")) == (screen, address, "")


@pytest.mark.parametrize("written", ["#id={}#_=_", "#id={}&utm_source=mail", "#id%3D{}"])
def test_an_id_opens_after_what_other_sites_do_to_it(written):
    match = played(moves=4)
    assert Device(match).open(written.format(match.id)).match.id == match.id


@each_game
@pytest.mark.parametrize(
    ("show", "state"),
    [
        ("lesson", "playing"),
        ("daily", "playing"),
        ("rules", "rules"),
        ("editor", "editor"),
        ("puzzles", "puzzle"),
    ],
)
def test_each_part_has_an_address_that_names_its_game_and_outlasts_a_reload(game, show, state):
    tab = Device().open(f"?show={show}&game={game}")
    for each in (tab, tab.reloaded()):
        assert (each.state, each.app.screen.theme) == (state, game)
        assert game in each.last("status")["title"].lower()
    assert len(tab.device.games) == (state == "playing")


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("?show=chess", "chess"),
        ("?show=rules&game=chess", "chess"),
        ("?show=daily&date=2027-02-30", "2027-01-31"),
    ],
)
def test_a_part_that_is_not_there_is_explained(address, words):
    tab = Device().open(address)
    assert (tab.state, words in tab.text()) == ("menu", True)
