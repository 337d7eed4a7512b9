"""What is typed in two tabs is all kept. Here the real database refuses the second write."""

import json
import re

from playwright.sync_api import expect

from tests.browser.driving import go_to, wait_for_state
from tests.browser.keeping import import_device, stored, wait_for, wait_for_games
from tests.ui.authoring import editor
from tests.ui.device import Device
from tests.ui.matches import played


def type_in_dialog(page, action, field, text):
    page.click(f"[data-do='{action}']")
    page.locator(field).clear()
    page.locator(field).press_sequentially(text)


def test_comments_on_one_replay_and_edits_of_one_draft(open_page):
    match = played()
    one = open_page("?speed=instant")
    import_device(one, editor("golf", device=Device(match)).device)
    replay = f"#id={match.id}&view=replay"
    go_to(one, replay)
    wait_for_state(one, "replay")
    two = open_page(one.url, context=one.context)

    type_in_dialog(one, "comment", "#text-comment", "First tab.")
    one.keyboard.press("Escape")
    wait_for_games(one, lambda saves: "First tab." in str(saves))
    type_in_dialog(two, "comment", "#text-comment", "Second tab.")
    expect(two.get_by_role("dialog")).to_contain_text(re.compile(r"Both comments are kept\.\s*First tab\."))
    two.keyboard.press("Escape")
    wait_for_games(two, lambda saves: "Second tab." in str(saves))
    one.click("#go-next")  # This tab has not seen the second comment.
    type_in_dialog(one, "comment", "#text-comment", "One move on.")
    one.keyboard.press("Escape")
    wait_for_games(one, lambda saves: "One move on." in str(saves))
    two.reload()
    wait_for_state(two, "replay")
    for text in ("First tab.", "Second tab."):
        expect(two.locator("#app")).to_contain_text(text)
    two.click("#go-next")
    expect(two.locator("#app")).to_contain_text("One move on.")
    assert len(stored(two, "games")) == 1

    def questions():
        entries = map(json.loads, stored(one, "preferences"))
        return sorted(entry["question"] for entry in entries if "question" in entry)

    for page in (one, two):
        go_to(page, "?show=editor&game=golf")
        wait_for_state(page, "editor")
    assert one.url == two.url
    for page, question in ((one, "One?"), (two, "Two?"), (one, "One again?")):
        type_in_dialog(page, "editor.puzzle", "#text-question", question)
        page.keyboard.press("Escape")
        wait_for(page, questions, lambda found, question=question: question in found)
    assert "Both are under" in two.inner_text("#notices")
    assert (questions(), one.url != two.url) == (["One again?", "Two?"], True)
    two.click("[data-do='editor.drafts']")
    expect(two.locator(".game-row b")).to_have_text(["One again?", "Two?"])
