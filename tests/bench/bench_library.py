"""The start with 2,000 stored games against the start with one, and the cost of saving a move."""

import statistics
import time
from dataclasses import replace

from playwright.sync_api import sync_playwright

from sitebuild.site import site_files
from tests.browser.driving import launch_options, wait_until, wait_until_started
from tests.browser.host import Host
from tests.browser.keeping import overwrite
from tests.ui.device import Device
from tests.ui.matches import played
from ui.app import App
from ui.services.match import Player

GAMES = 2000
UNFINISHED = 20
RUNS = 7
PLAYERS = (Player("Anna"), Player("Felix"), Player(kind="normal"), Player(kind="expert"))

NOTE_THE_TIME = """new MutationObserver(() => {
  if (document.documentElement?.dataset.state === "menu") window.menuAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
OPEN_STATISTICS = """async () => {
  const began = performance.now();
  document.querySelector("[data-do='statistics.open']").click();
  while (!document.querySelector(".dialog")) await new Promise((go) => setTimeout(go));
  return performance.now() - began;
}"""


def filled_page(browser, host, device):
    page = browser.new_context(service_workers="block").new_page()
    page.add_init_script(NOTE_THE_TIME)
    page.goto(host.url)
    wait_until_started(page)
    overwrite(page, "games", device.games)
    overwrite(page, "summaries", device.summary_of)
    return page


def start(runs=RUNS):
    over = [
        played(game, PLAYERS, seed=seed, rounds=3) for game in ("allegra", "abluxxen") for seed in range(5)
    ]
    begun = played(players=PLAYERS, moves=40)
    # With the same players they would be doubles, and be tidied away.
    many = [
        replace(
            begun if n < UNFINISHED else over[n % len(over)],
            id=f"game-{n}",
            players=(*PLAYERS[:3], Player(f"Bot {n}", "expert")),
        )
        for n in range(GAMES)
    ]
    with sync_playwright() as playwright, Host(site_files()) as host:
        browser = playwright.chromium.launch(**launch_options(playwright))
        pages = [filled_page(browser, host, device) for device in (Device(begun), Device(*many))]
        times = [[], []]
        for _ in range(runs):
            for page, own in zip(pages, times, strict=True):
                page.reload()
                own.append(wait_until(page, "window.menuAt"))
        opening = pages[1].evaluate(OPEN_STATISTICS)
        assert str(GAMES - UNFINISHED) in pages[1].inner_text(".statistics h3")
        browser.close()
    one, full = map(statistics.median, times)
    print(f"Time until Python shows the menu: medians of {runs} interleaved reloads")
    print(f"1 stored game: {one:.0f} ms")
    print(f"{GAMES:,} games, {UNFINISHED} of them unfinished: {full:.0f} ms, ratio {full / one:.2f}")
    print(f"Opening the statistics of those games: {opening:.0f} ms")


def saving(repeats=500):
    print("Python's share of saving one move, under CPython (processor time)")
    for rounds in (1, 3, 9):
        app, match = App(), played("allegra", PLAYERS, rounds=rounds)
        began = time.process_time()
        for number in range(repeats):
            match.notes["changed"] = number
            app.save(match)
            app.handle_json('{"do": "nothing"}')
        microseconds = (time.process_time() - began) / repeats * 1e6
        print(f"{len(match.game.moves):>5,} moves in the record: {microseconds:.0f} µs")


def main():
    start()
    print()
    saving()


if __name__ == "__main__":
    main()
