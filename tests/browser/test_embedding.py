"""The game inside a blog on another site."""

import gzip

import pytest

from knocksnatch import new_game
from knocksnatch._link import link_fragment
from tests.browser.accessibility import accessibility_faults
from tests.browser.driving import (
    TABLET,
    moves,
    play,
    state,
    wait_until,
    wait_until_started,
)
from tests.browser.host import Host

QUERY = "game=abluxxen&seats=human,normal&seed=7&rounds=1&speed=instant"
ELEMENT = '<knock-snatch game="{}" seats="human,normal" seed="7" rounds="1" speed="instant"></knock-snatch>'
STORAGE_IS_BLOCKED = "() => { try { return !localStorage; } catch { return true; } }"


@pytest.fixture
def blog():
    with Host({}, "", name="localhost") as running:
        yield running


@pytest.fixture
def post(new_context, blog):
    """Opens a blog post on another site, with this HTML in its column."""

    def show(html, viewport=TABLET, **options):
        text = f"""<!doctype html><meta charset="utf-8"><title>A blog</title><link rel="icon" href="data:,">
            <input id="comment" autofocus><main style="width:680px">{html}</main>
            <p style="height:2000px">"""
        blog.put({"index.html": text.encode()}, "")
        page = new_context(viewport, origins=[blog.origin], **options).new_page()
        page.goto(blog.url)
        return page

    return show


def started(frame_locator):
    frame = frame_locator.element_handle().content_frame()
    assert wait_until_started(frame) != "failed"
    return frame


def script(host):
    return f'<script src="{host.url}embed.js"></script>'


def iframe(host, attributes=""):
    return f'<iframe src="{host.url}index.html?{QUERY}" width="680" height="560" {attributes}></iframe>'


def test_the_script_is_small(site):
    assert len(gzip.compress(site["embed.js"])) < 5000
    assert site["embed.js"].isascii()


def test_a_poster_loads_nothing_until_tapped_and_the_game_then_fits_the_column(post, host):
    page = post(script(host) * 2 + ELEMENT.format("allegra"))
    poster = page.get_by_role("button", name="Allegra Play")
    place = poster.bounding_box()
    assert {path for path, _ in host.sent} == {"/games/cards/embed.js"}

    poster.click()
    frame = started(page.locator("iframe"))
    assert page.locator("iframe").bounding_box() == place
    for width in (680, 340):
        page.evaluate(f"document.querySelector('main').style.width = '{width}px'")
        wait_until(frame, f"innerWidth === {width} && document.documentElement.scrollHeight <= innerHeight")
        play(frame, until_moves=moves(frame) + 4)
    assert accessibility_faults(frame) == []
    assert frame.get_attribute("html", "data-offline") is None  # a blog's reader gets no offline copy


def test_an_element_shows_the_position_of_a_share_link(post, host):
    game = new_game("abluxxen", players=3, seed=7)
    for _ in range(5):
        game.play(game.legal_moves()[0])
    page = post(f'{script(host)}<knock-snatch lang="de" record="{link_fragment(game)}"></knock-snatch>')
    page.click("knock-snatch button")
    frame = started(page.locator("iframe"))
    wait_until(frame, "document.documentElement.dataset.moves >= 5")
    assert frame.get_attribute("html", "lang") == "de"


def test_two_games_play_on_one_page_with_third_party_storage_blocked(full_browser, post, host):
    page = post(script(host) + ELEMENT.format("allegra") + iframe(host), (900, 1300), browser=full_browser)
    page.click("knock-snatch button")
    allegra, abluxxen = started(page.locator("knock-snatch iframe")), started(page.locator("main > iframe"))
    assert allegra.evaluate(STORAGE_IS_BLOCKED)
    play(allegra, until_moves=10)
    allegra.wait_for_selector("[data-play]")
    played = moves(allegra)
    play(abluxxen)
    assert (state(allegra), moves(allegra), state(abluxxen)) == ("playing", played, "over")


def test_a_sandboxed_frame_plays_and_hides_what_it_cannot_do(post, host):
    host.cors = True
    frame = started(post(iframe(host, 'sandbox="allow-scripts"')).locator("iframe"))
    assert frame.evaluate(STORAGE_IS_BLOCKED)
    assert frame.locator("#frame-bar button:visible").count() == 0
    play(frame)
    assert state(frame) == "over"


def test_a_sandboxed_frame_names_the_header_that_its_host_lacks(post, host):
    page = post(iframe(host, 'sandbox="allow-scripts"'))
    alert = page.frame_locator("iframe").get_by_role("alert")
    assert "Access-Control-Allow-Origin" in alert.inner_text()
    page.context.problems = []  # the refused requests


def test_a_frame_takes_neither_the_focus_nor_the_scrolling(post, host):
    bots_only = iframe(host).replace("human,normal", "easy,normal")  # plays to the score sheet untouched
    page = post(f'<p style="height:1500px"></p>{bots_only}{iframe(host).replace(QUERY, "")}')
    frame, menu = started(page.locator("iframe").first), started(page.locator("iframe").last)
    frame.wait_for_selector("html[data-state=over]", state="attached")
    assert page.evaluate("[document.activeElement.id, scrollY]") == ["comment", 0]

    page.locator("iframe").last.hover(position={"x": 8, "y": 8})
    before = page.evaluate("scrollY")
    page.mouse.wheel(0, -300)
    wait_until(page, "(before) => scrollY < before", before)
    assert state(menu) == "menu"


def test_full_screen_and_a_new_tab_that_carries_the_game_along(post, host):
    page = post(script(host) + ELEMENT.format("abluxxen"))
    page.click("knock-snatch button")
    frame = started(page.locator("iframe"))
    play(frame, until_moves=6)
    frame.wait_for_selector("[data-play]")

    frame.get_by_role("button", name="Full screen").click()
    wait_until(frame, "Boolean(document.fullscreenElement)")
    frame.get_by_role("button", name="Leave full screen").click()
    wait_until(frame, "!document.fullscreenElement")

    with page.context.expect_page() as opened:
        frame.get_by_role("button", name="Open in a new tab").click()
    tab = opened.value
    assert wait_until_started(tab) == "playing"
    assert moves(tab) == moves(frame)
    carrying = tab.evaluate("performance.getEntriesByType('navigation')[0].name")
    assert "#carry=" in carrying
    assert tab.is_hidden("#frame-bar")
    play(tab, until_moves=moves(tab) + 4)
    tab.wait_for_selector("[data-play]")
    played = moves(tab)

    tab.goto("about:blank")
    tab.goto(carrying)  # as from the browser's history: the game that went on is not wound back
    assert wait_until_started(tab) == "playing"
    assert moves(tab) == played

    tab.goto("about:blank")
    tab.goto(carrying[:-30])
    assert wait_until_started(tab) == "menu"
    assert "did not arrive whole" in tab.inner_text("#notices")


def test_the_snippet_page_makes_code_that_works_in_a_blog(open_page, post):
    page = open_page("embed.html", wait=False, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Players").select_option("6")
    page.get_by_role("combobox", name="Game").select_option("abluxxen")
    assert page.get_by_label("Players").input_value() == "5"
    page.get_by_label("Language").select_option("hu")
    page.get_by_label("Deal number").fill('7"><b>')
    assert page.get_by_text("A deal number is a whole number").is_visible()
    assert accessibility_faults(page) == []
    page.get_by_label("Deal number").fill("7")

    page.click("[data-copy=element]")
    page.get_by_text("Copied").first.wait_for()
    element = page.evaluate("navigator.clipboard.readText()")
    assert (
        'game="abluxxen" seats="human,normal,normal,normal,normal" rounds="1" seed="7" lang="hu"' in element
    )
    page.click("#preview button")
    assert state(started(page.locator("#preview iframe"))) == "playing"

    blog_page = post(element + page.input_value("#frame"))
    blog_page.locator("main > iframe").scroll_into_view_if_needed()
    assert started(blog_page.locator("main > iframe")).get_attribute("html", "lang") == "hu"
    assert blog_page.get_attribute("knock-snatch button", "lang") == "hu"
