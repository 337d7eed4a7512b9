"""Every screen under an automatic dark theme, under one that cannot be declined, and under forced colours."""

import base64

from knocksnatch._core.link import link_fragment
from tests.browser.driving import PHONE, go_to, play, wait_for_state
from tests.browser.keeping import import_device
from tests.ui.authoring import editor
from tests.ui.features.test_people import family
from tests.ui.past_games import finished

INKED = ".card > b, .btn > span, .game-row b, .start-card button, button > span:last-child:not(:has(*))"
SETTLE = """async () => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  await new Promise(requestAnimationFrame);
}"""
CLEAR = 100  # of 255 in brightness

# For each box, the greatest difference in brightness between two screenshots.
DIFFERENCES = """async ([pictures, boxes]) => {
  const pens = await Promise.all(pictures.map(async (png) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    pen.drawImage(bitmap, 0, 0);
    return pen;
  }));
  return boxes.map(({ x, y, width, height }) => {
    const [a, b] = pens.map((pen) => pen.getImageData(x, y, width, height).data);
    const light = (data, i) => 0.3 * data[i] + 0.59 * data[i + 1] + 0.11 * data[i + 2];
    let most = 0;
    for (let i = 0; i < a.length; i += 4) most = Math.max(most, Math.abs(light(a, i) - light(b, i)));
    return most;
  });
}"""
IN_VIEW = """(elements) => elements.flatMap((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const onTop = element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  const dimmed = element.closest(":disabled, [aria-disabled=true]");
  return onTop && !dimmed ? [{ x, y, width, height, name: element.textContent }] : [];
})"""
WITHOUT_AN_EDGE = """(controls) => controls.filter((control) => {
  const { outlineStyle, borderTopStyle } = getComputedStyle(control);
  return control.checkVisibility() && outlineStyle === "none" && borderTopStyle === "none";
}).map((control) => control.outerHTML.slice(0, 80))"""
EDGED = """:is(button, select, textarea, .field, .btn, .switch, .dialog, .slot[role=button]
):not([role=switch], .value, [tabindex="-1"]:focus)"""


def differences(page, pictures, boxes):
    return page.evaluate(DIFFERENCES, [[base64.b64encode(png).decode() for png in pictures], boxes])


def faint_ink(page):
    """The numbers and labels in view that hardly differ from what is under them."""
    inked = page.locator(INKED)
    boxes = inked.evaluate_all(IN_VIEW)
    assert boxes
    shown = page.screenshot()
    inked.evaluate_all("(all) => all.forEach((e) => (e.style.fontSizeAdjust = 0))")
    hidden = page.screenshot()
    inked.evaluate_all("(all) => all.forEach((e) => (e.style.fontSizeAdjust = ''))")
    found = zip(boxes, differences(page, [shown, hidden], boxes), strict=True)
    return [f"{box['name']!r} is faint ({difference:.0f})" for box, difference in found if difference < CLEAR]


def screens(page, host):
    yield "menu"
    page.click("[data-do='settings.open']")
    yield "settings"
    page.keyboard.press("Escape")
    import_device(page, editor("golf", device=family()).device)
    page.get_by_role("button", name="Anna").click()
    yield "known people"
    page.click("#edit-people")
    yield "players"
    page.locator(".people-rows button").first.click()
    yield "one player"
    page.locator("[data-do=merge]").first.click()
    yield "merging two players"
    go_to(page, "?speed=instant&show=editor&game=golf")
    page.click("[data-do='editor.drafts']")
    yield "my positions"
    go_to(page, "?speed=instant&show=daily&game=golf")
    page.wait_for_selector("#new-person")
    yield "who is playing"
    page.keyboard.press("Escape")
    page.check("#game-abluxxen")
    page.click("[data-do='menu.learn']")
    page.click("[data-do='lesson.start']")
    yield "Abluxxen's lesson"
    page.goto(f"{host.url}?game=allegra&seats=human,easy&seed=7&rounds=1&speed=instant")
    play(page, until_moves=30)
    page.wait_for_selector("[data-play]")
    yield "Allegra"
    page.goto(f"{host.url}?speed=instant#{link_fragment(finished('abluxxen'))}")
    wait_for_state(page, "replay")
    yield "replay"
    page.get_by_role("button", name="Review").click()
    page.wait_for_selector("#verdict progress", state="detached")
    page.wait_for_selector(".lines > .end >> nth=2")  # The other seats' lines are drawn later.
    yield "review"
    page.goto(f"{host.url}?game=abluxxen&seats=human,easy&seed=7&rounds=1&speed=instant")
    play(page)
    yield "score sheet"
    page.goto(f"{host.url}embed.html")
    yield "embed.html"
    host.put({"index.html": b'<script src="../cards/embed.js"></script><knock-snatch>'}, "games/blog/")
    page.goto(f"{host.origin}/games/blog/")
    yield "poster"
    page.add_init_script("delete window.DecompressionStream")
    page.goto(host.url)
    wait_for_state(page, "failed")
    page.context.problems.clear()
    yield "failure"


def test_every_screen_can_be_read(open_page, host):
    page = open_page("?speed=instant", PHONE, reduced_motion="reduce")
    session, faults = page.context.new_cdp_session(page), []

    def impose(scheme, *, dark=False, forced="none"):
        page.emulate_media(color_scheme=scheme, forced_colors=forced)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": dark})
        page.evaluate(SETTLE)

    for screen in screens(page, host):
        page.evaluate("document.fonts.ready")
        found = []
        impose("dark")
        usual = page.screenshot()
        impose("dark", dark=True)
        whole = {"x": 0, "y": 0, "width": PHONE[0], "height": PHONE[1]}
        if screen == "poster":  # The blog around it does not decline.
            whole = page.locator("button > span").bounding_box()
        if differences(page, [usual, page.screenshot()], [whole])[0] > CLEAR / 2:
            found.append("an automatic dark theme changes it")
        impose("light", dark=True)  # Chromium then takes no notice of a page that declines.
        found += [f"darkened: {fault}" for fault in faint_ink(page)]
        impose("light", forced="active")
        found += [f"forced: {fault}" for fault in faint_ink(page)]
        found += [f"no edge: {each}" for each in page.locator(EDGED).evaluate_all(WITHOUT_AN_EDGE)]
        faults += [f"{screen}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_states_and_the_focus_show_under_forced_colours(open_page):
    page = open_page(forced_colors="active", reduced_motion="reduce")
    import_device(page, family())
    page.click("#extras-0 > summary")

    def shows(selector, change, margin=0):
        """Whether a change alters the element's looks, within `margin` of its left edge if one is given."""
        element = page.locator(selector).first
        element.scroll_into_view_if_needed()
        box = element.bounding_box()
        if margin:
            box |= {"x": box["x"] - margin, "width": margin}
        before = page.screenshot()
        element.evaluate(f"(element) => void ({change})")
        return differences(page, [before, page.screenshot()], [box])[0] >= CLEAR

    assert shows(".tick-box .switch", "element.previousElementSibling.click()")
    assert shows("[name=animal-0][value='3']", "element.click()")
    assert shows(".game.t-abluxxen", "element.click()", margin=6)
    assert shows("#menu-sound", "element.ariaPressed = element.ariaPressed !== 'true'")
    assert shows("#known-people button", "element.ariaPressed = element.ariaPressed !== 'true'")
    assert shows("#play", "element.focus({ focusVisible: true })", margin=8)
    page.click("[data-do='settings.open']")
    assert shows(".dialog .switch", "element.click()")
