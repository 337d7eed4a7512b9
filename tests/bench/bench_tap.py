"""From a tap to the next painted frame, at the largest table, against a tap that only toggles a class."""

import random
from itertools import product
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from knocksnatch._page import rules_of
from sitebuild.site import site_files
from tests.browser.driving import FIND_TAP, TABLET, launch_options, wait_until_started
from tests.browser.host import Host
from tests.ui.every_game import MOST_PLAYERS

TARGET = 2
TAPS = 120
DEVICES = [(1, True), (4, True), (1, False), (4, False)]
"""How far the processor is slowed, and whether the taps are touches."""
FIRST_LOOK, GUARD = 3000, 420
"""Milliseconds before the first tap, and for the guard against double taps to fall."""

# The frame that shows a tap has been painted when the one after it begins.
STOPWATCH = """() => {
  window.times = { play: [], toggle: [] };
  const toggle = Object.assign(document.createElement("button"), { id: "toggle", className: "round-btn" });
  toggle.style.cssText = "position:fixed;left:0;top:50%;z-index:99";
  toggle.onclick = (event) => (toggle.classList.toggle("paper"), event.stopPropagation());
  document.body.append(toggle);
  addEventListener("click", ({ target, timeStamp }) => {
    const kind = target === toggle ? "toggle" : target.closest("[data-play]") && "play";
    const frame = () => new Promise(requestAnimationFrame);
    window.painted = frame().then(frame).then(() => times[kind]?.push(performance.now() - timeStamp));
  }, true);
}"""
SETTLED = """async () => {
  while (!document.querySelector("[data-play]:not([data-aside]), #play-again")) {
    document.querySelector("[data-hurry]")?.parentElement.click();
    await new Promise((go) => setTimeout(go, 20));
  }
  // Work left over from the bots would slow the toggle too, and flatter the ratio.
  for (let quiet = 0; quiet < 8; ) {
    const since = performance.now();
    await new Promise((go) => setTimeout(go, 10));
    quiet = performance.now() - since < 16 ? quiet + 1 : 0;
  }
}"""


def measure(browser, url, game, speed, slowdown, touch):
    """The times of taps in play, and of as many toggles between them."""
    viewport = {"width": TABLET[0], "height": TABLET[1]}
    context = browser.new_context(viewport=viewport, has_touch=touch, service_workers="block")
    page, chance = context.new_page(), random.Random(1)
    seats = ",".join(["human", *["normal"] * (MOST_PLAYERS[game] - 1)])
    page.goto(
        f"{url}index.html?game={game}&seats={seats}&seed=7&rounds={rules_of(game).most_rounds}&speed={speed}"
    )
    wait_until_started(page)
    page.evaluate(STOPWATCH)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.wait_for_timeout(FIRST_LOOK)

    def tap(x, y, wait=0):
        page.wait_for_timeout(wait + chance.random() * 17)  # A tap falls anywhere between two frames.
        (page.touchscreen.tap if touch else page.mouse.click)(x, y)
        page.evaluate("painted")

    for _ in range(TAPS):
        page.evaluate(SETTLED)
        tap(20, TABLET[1] / 2 + 20)
        page.evaluate(SETTLED)
        tap(*page.evaluate(FIND_TAP, chance.random()), wait=0 if speed == "instant" else GUARD)
    times = page.evaluate("times")
    context.close()
    return times["play"], times["toggle"]


def main():
    print(f"Tap to painted frame, 95th percentile of {TAPS} taps against a class toggle.")
    print(f"Target: at most {TARGET} times, at full processor speed.")
    with Host(site_files()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        for speed, game, (slowdown, touch) in product(("instant", "fast"), MOST_PLAYERS, DEVICES):
            plays, toggles = measure(browser, host.url, game, speed, slowdown, touch)
            play, toggle = (quantiles(times, n=20)[-1] for times in (plays, toggles))
            print(
                f"  {game}, speed {speed}, {'touch' if touch else 'mouse'}, processor slowed {slowdown}x: "
                f"{play:.0f} ms against {toggle:.0f} ms = {play / toggle:.2f} "
                f"(median {median(plays):.0f} ms, slowest {max(plays):.0f} ms)",
                flush=True,
            )
        browser.close()
