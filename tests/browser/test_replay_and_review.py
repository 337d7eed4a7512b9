"""The replay and the review, as a person uses them."""

import pytest
from playwright.sync_api import expect

from knocksnatch._link import link_fragment
from tests.browser.driving import PATIENCE, PHONE, moves, play, state, wait_for_state
from tests.ui.past_games import blundered, finished, party
from ui.sharing.parcel import with_players


def address_of(game, speed="instant"):
    return f"?speed={speed}#{link_fragment(with_players(game, party(game.players)))}"


def test_from_the_score_sheet_through_the_replay_and_back(open_page):
    page = open_page("?game=abluxxen&seats=human,easy&seed=7&rounds=1&speed=instant", PHONE, has_touch=True)
    play(page)
    page.get_by_role("button", name="Replay").tap()
    assert state(page) == "replay"
    page.get_by_role("button", name="One step on").tap()
    expect(page.locator("#ask")).to_contain_text("Owl plays")
    assert page.locator(".open-hand").count() == 0
    page.get_by_label("Whose cards to show").select_option(label="All cards open")
    expect(page.locator(".open-hand")).to_be_visible()
    page.get_by_role("button", name="Scores and deal").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Deal number: 7")
    page.get_by_role("button", name="Close").tap()
    page.get_by_role("button", name="Back", exact=True).tap()
    assert state(page) == "over"


def test_keys_step_and_the_slider_slides(open_page):
    page = open_page(address_of(finished("allegra"), speed="fast"))
    slider = page.get_by_role("slider")
    last = int(slider.get_attribute("max"))
    for key, step in [("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1), ("End", last), ("Home", 0)]:
        page.keyboard.press(key)
        expect(slider).to_have_value(str(step))

    box = slider.bounding_box()
    page.mouse.move(box["x"] + 12, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 0.9, box["y"], steps=8)
    expect(page.locator("#bar")).to_contain_text("Round 2 of 2")
    page.mouse.up()
    slid = int(slider.input_value())
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#track")).to_contain_text(f"{slid - 1}/{last}")
    expect(slider).to_be_focused()

    page.get_by_role("button", name="Run the replay").click()
    expect(slider).to_have_value(str(slid + 1), timeout=PATIENCE * 1000)


@pytest.mark.parametrize("name", ["allegra", "abluxxen"])
def test_a_review_by_keyboard_finds_the_blunder_and_plays_on_from_it(open_page, name):
    game, planted = blundered(name)
    page = open_page(address_of(game))

    def press(selector):
        for _ in range(30):
            if page.locator(f"{selector}:focus").count():
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    press("#bar-review")
    expect(page.locator(".chart")).to_be_visible()
    page.wait_for_selector("#findings progress", state="detached")
    press(f"#decision-{planted}")
    expect(page.locator("#ask")).to_contain_text("Better:")
    expect(page.locator("#made")).to_contain_text("Played:")
    expect(page.locator("#table .advised").first).to_be_visible()
    press("#play-on")
    wait_for_state(page, "playing")
    assert moves(page) == planted
    play(page)
    expect(page.locator(".sheet")).to_contain_text("Assisted game")
