"""The review's speed, the planted blunders that it finds, and the replay's speed."""

from itertools import islice
from statistics import median

from playwright.sync_api import sync_playwright

from knocksnatch._ai.review import finished_review
from knocksnatch._core.link import link_fragment
from knocksnatch._page import rules_of
from sitebuild.site import site_files
from tests.browser.driving import launch_options, wait_until_started
from tests.browser.host import Host
from tests.ui.every_game import MOST_PLAYERS
from tests.ui.past_games import BLUNDERS, play_game
from ui.services.analysis.answers import worst_first

GAMES_EACH = 24
FIRST_SEED = 900_000
RUNS = 3
FIRST_RESULTS_MS, WHOLE_MS = 3000, 15_000
USUAL_ROUNDS = {game: max(rules_of(game).default_options.rounds, 3) for game in MOST_PLAYERS}

TIME_THE_REVIEW = """async () => {
  const frame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  const marks = { chart: ".chart", decision: ".decision, .clean", whole: ".lines > .end + .end" };
  const [start, times] = [performance.now(), { stall: 0 }];
  document.getElementById("bar-chart").click();
  for (let last = null; !times.whole; last = performance.now()) {
    await frame();
    if (last) times.stall = Math.max(times.stall, performance.now() - last);
    for (const name in marks) {
      if (document.querySelector(marks[name])) times[name] ??= performance.now() - start;
    }
  }
  return times;
}"""
TIME_THE_SLIDER = """async () => {
  const [slider, times] = [document.getElementById("slider"), []];
  for (let jump = 1; jump <= 60; jump++) {
    const start = performance.now();
    slider.value = Math.floor(((jump * 0.618) % 1) * slider.max);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    times.push(performance.now() - start);
  }
  return times;
}"""


def seeds_and_tables():
    return ((seed, 2 + seed % 3) for seed in range(FIRST_SEED, FIRST_SEED + 100 * GAMES_EACH))


def planted_blunders():
    print(f"Planted blunders: one in each of {GAMES_EACH} one-round games of a normal bot, 2 to 4 players")
    for name, blunders in BLUNDERS.items():
        for label, blunder in blunders.items():
            games = (play_game(name, players, seed, blunder=blunder) for seed, players in seeds_and_tables())
            flagged = shown = 0
            for game, planted in islice((played for played in games if played[1] is not None), GAMES_EACH):
                review = finished_review(game, 0)
                flagged += any(each.decision.number == planted for each in review.mistakes)
                shown += any(each.decision.number == planted for each in worst_first(review)[:3])
            print(f"  {name}, {label}: {flagged} called a mistake, {shown} among the three worst")


def in_the_page():
    with sync_playwright() as playwright, Host(site_files()) as host:
        browser = playwright.chromium.launch(**launch_options(playwright))

        def measure(game, script):
            with browser.new_context(
                viewport={"width": 1180, "height": 820}, service_workers="block"
            ) as context:
                page = context.new_page()
                page.goto(f"{host.url}index.html#{link_fragment(game)}")
                wait_until_started(page)
                return page.evaluate(script)

        print(f"Under Pyodide, from the tap on Review: medians of {RUNS} four-player games of a normal bot")
        for name, rounds in USUAL_ROUNDS.items():
            games = [play_game(name, 4, FIRST_SEED + run, rounds)[0] for run in range(RUNS)]
            runs = [measure(game, TIME_THE_REVIEW) for game in games]
            times = {key: median(run[key] for run in runs) for key in runs[0]}
            verdict = (
                "met" if times["decision"] <= FIRST_RESULTS_MS and times["whole"] <= WHOLE_MS else "MISSED"
            )
            print(
                f"  {name}: chart {times['chart']:.0f} ms, first decision {times['decision']:.0f} ms"
                f" (target {FIRST_RESULTS_MS}), all {times['whole']:.0f} ms (target {WHOLE_MS}): {verdict};"
                f" longest frame meanwhile {times['stall']:.0f} ms"
            )
        print("A jump of the replay's slider to the next frame, at the largest table: median of 60")
        for name, players in MOST_PLAYERS.items():
            games = [play_game(name, players, FIRST_SEED, rounds)[0] for rounds in (1, 9)]
            short, long = (median(measure(game, TIME_THE_SLIDER)) for game in games)
            print(
                f"  {name}: {short:.0f} ms in {len(games[0].moves)} moves,"
                f" {long:.0f} ms in {len(games[1].moves)} = {long / short:.2f}"
            )


def main():
    planted_blunders()
    in_the_page()


if __name__ == "__main__":
    main()
