"""The card that explains a game, while Python loads and after."""

import pytest

from tests.browser.driving import PHONE, moves, state, wait_for_state

GAME = "?game=golf&seats=easy,human&seed=1"


@pytest.fixture
def loading(new_context, host):
    """Opens an address, and holds Python back until `page.let_python_start()`."""

    def open_(address):
        page, held = new_context(PHONE).new_page(), []
        page.route("**/runtime-*.js", held.append, times=1)
        page.goto(host.url + "index.html" + address, wait_until="domcontentloaded")
        page.let_python_start = lambda: held[0].continue_()
        return page

    return open_


def test_start_can_be_tapped_while_python_loads_and_the_card_never_returns(loading):
    page = loading(f"{GAME}&lang=de")
    assert state(page) == "loading" and page.locator("#start .intro .frame:visible").count() == 3
    assert "Golf" in page.inner_text("#start h2") and "lowest" not in page.inner_text("#start")
    page.click("#start [data-play]")
    page.wait_for_selector("#start .intro", state="detached")
    page.let_python_start()
    page.wait_for_selector("#board [data-play]")
    assert moves(page) == 2 and not page.locator(".intro").count()
    page.goto(page.url.partition("?")[0] + "?game=golf&seed=2", wait_until="domcontentloaded")
    assert not page.locator(".intro").count()
    wait_for_state(page, "playing")
    assert not page.locator(".intro").count()


def test_a_reader_who_is_still_reading_keeps_the_card_when_python_is_up(loading):
    page = loading(GAME)
    words = page.inner_text(".intro")
    page.let_python_start()
    wait_for_state(page, "playing")
    assert page.inner_text(".intro") == words and moves(page) == 0


def test_teach_me_can_be_tapped_while_python_loads(loading):
    page = loading(GAME)
    page.click("#start [data-do=teach_me]")
    page.let_python_start()
    page.wait_for_selector("#coach")


@pytest.mark.parametrize("address", [f"{GAME}&speed=instant", "?game=golf&show=rules", "?game=skat", ""])
def test_other_addresses_load_without_it(loading, address):
    assert not loading(address).locator(".intro").count()
