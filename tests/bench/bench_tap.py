"""From a tap to the next painted frame, at the largest table, against a tap that only toggles a class."""

import random
from statistics import quantiles

from playwright.sync_api import sync_playwright

from sitebuild.site import site_files
from tests.browser.driving import FIND_TAP, TABLET, launch_options, wait_until_started
from tests.browser.host import Host

TARGET, GOAL = 3.5, 1.5
TAPS = 80
TABLES = {"allegra": 5, "abluxxen": 4}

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


def measure(browser, url, game, speed, slowdown):
    context = browser.new_context(viewport={"width": TABLET[0], "height": TABLET[1]}, service_workers="block")
    page, chance = context.new_page(), random.Random(1)
    seats = ",".join(["human", *["normal"] * TABLES[game]])
    page.goto(f"{url}index.html?game={game}&seats={seats}&seed=7&rounds=9&speed={speed}")
    wait_until_started(page)
    page.evaluate(STOPWATCH)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    def tap(x, y):
        # A person's tap falls anywhere between two frames, and not while the guard against double taps is up.
        page.wait_for_timeout((0 if speed == "instant" else 420) + chance.random() * 17)
        page.mouse.click(x, y)
        page.evaluate("painted")

    for _ in range(TAPS if speed == "instant" else TAPS // 2):
        page.evaluate(SETTLED)
        tap(20, TABLET[1] / 2 + 20)
        page.evaluate(SETTLED)
        if (spot := page.evaluate(FIND_TAP, chance.random())) is True:
            break
        tap(*spot)
    times = page.evaluate("times")
    context.close()
    return [quantiles(times[kind], n=20)[-1] for kind in ("play", "toggle")], len(times["play"])


def main():
    print(
        f"Tap to painted frame, 95th percentile. Target: at most {TARGET} times a class toggle; goal {GOAL}."
    )
    with Host(site_files()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        for game, speed in [("allegra", "instant"), ("abluxxen", "instant"), ("allegra", "fast")]:
            for slowdown in (1, 4):
                (play, toggle), taps = measure(browser, host.url, game, speed, slowdown)
                print(
                    f"  {game}, speed {speed}, processor slowed {slowdown}x: "
                    f"{play:.0f} ms against {toggle:.0f} ms = {play / toggle:.2f} ({taps} taps)",
                    flush=True,
                )
        browser.close()
