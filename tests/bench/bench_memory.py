"""The page's memory after 1 game and after 20, played in one tab."""

from playwright.sync_api import sync_playwright

from sitebuild.site import site_files
from tests.browser.driving import launch_options, wait_for_state
from tests.browser.host import Host
from tests.ui.every_game import MOST_PLAYERS

GAMES = 20
MOST_GROWTH = 0.10
# The top of Python's heap. The WebAssembly memory's size moves in large steps, and would hide a leak.
WATCH_THE_HEAP = """const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const made = await instantiate(module, imports);
  const top = made.exports?.emscripten_get_sbrk_ptr;
  const memory = imports?.env?.memory ?? made.exports?.memory;
  if (top) window.pythonHeap = () => new Uint32Array(memory.buffer, top(), 1)[0];
  return made;
};"""
# Clicks from within the page, since forty games by real taps take many minutes.
PLAY_A_GAME = """async () => {
  while (document.documentElement.dataset.state !== "over") {
    const controls = document.querySelectorAll("[data-play]");
    controls[Math.floor(Math.random() * controls.length)]?.click();
    await new Promise((go) => setTimeout(go));
  }
}"""


def memory(page):
    """Bytes in use after a collection, by kind."""
    session = page.context.new_cdp_session(page)
    for _ in range(2):
        session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    return {
        "Python": page.evaluate("pythonHeap()"),
        "JavaScript": heap["usedSize"],
        "page (DOM and styles)": heap["embedderHeapUsedSize"],
    }


def first_and_last(browser, address):
    page = browser.new_page(service_workers="block")
    page.add_init_script(WATCH_THE_HEAP)
    page.goto(address)
    readings = []
    for number in range(GAMES):
        wait_for_state(page, "playing")
        page.evaluate(PLAY_A_GAME)
        if number in (0, GAMES - 1):
            readings.append(memory(page))
        page.click("[data-do=play_again]")
    page.close()
    return readings


def main():
    with sync_playwright() as playwright, Host(site_files()) as host:
        browser = playwright.chromium.launch(**launch_options(playwright))
        for game in MOST_PLAYERS:
            query = f"game={game}&seats=human,easy,normal,expert&rounds=1&speed=instant"
            first, last = first_and_last(browser, f"{host.url}index.html?{query}")
            growth = sum(last.values()) / sum(first.values()) - 1
            print(
                f"{game}: {sum(first.values()) / 1e6:.1f} MB after 1 game, {sum(last.values()) / 1e6:.1f} MB"
                f" after {GAMES}: {growth:+.1%} (target under {MOST_GROWTH:.0%}):"
                f" {'met' if growth < MOST_GROWTH else 'MISSED'}"
            )
            for kind in first:
                print(f"  {kind}: {first[kind] / 1e6:.1f} MB, then {last[kind] / 1e6:.1f} MB")
        browser.close()
