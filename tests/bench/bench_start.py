"""How soon the first move can be made, against a one-line PyScript page, and what a first visit transfers."""

import statistics
import tempfile

from playwright.sync_api import sync_playwright

from sitebuild.site import site_files
from sitebuild.tools import NODE_MODULES
from tests.browser.driving import launch_options, wait_until, wait_until_offline_ready
from tests.browser.host import Host, read_site
from ui.table.catalogue import GAMES

RUNS = 7
VISITS = ("first visit", "next visit")
TARGET = 0.50
MOST_BYTES = 5_800_000

ADDRESSES = {game: f"index.html?game={game}&seats=human,normal,expert&seed=7&speed=instant" for game in GAMES}
ONE_LINE_PAGE = """<!doctype html><title>One line</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.body.setAttribute("data-play", "")
</script>"""
NOTE_THE_TIME = """new MutationObserver((_, observer) => {
  if (document.documentElement?.dataset.state === "loading" || !document.querySelector("[data-play]")) return;
  window.playableAt = performance.now();
  observer.disconnect();
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def one_line_site():
    files = {"index.html": ONE_LINE_PAGE.encode()}
    for folder, source in {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}.items():
        files |= {f"{folder}/{name}": content for name, content in read_site(NODE_MODULES / source).items()}
    return files


def two_visits(playwright, address, installs):
    """Milliseconds to the first move in a new profile, and again after the browser was closed."""
    times = []
    with tempfile.TemporaryDirectory() as profile:
        for _ in VISITS:
            context = playwright.chromium.launch_persistent_context(profile, **launch_options(playwright))
            page = context.pages[0]
            page.wait_for_timeout(1000)  # let the browser finish its own start
            page.add_init_script(NOTE_THE_TIME)
            page.goto(address, wait_until="commit")
            page.wait_for_selector("[data-play]", state="attached", timeout=120_000)
            times.append(wait_until(page, "window.playableAt"))
            if installs:
                wait_until_offline_ready(page)
            page.wait_for_timeout(1500)  # and write its caches
            context.close()
    return dict(zip(VISITS, times, strict=True))


def main():
    with sync_playwright() as playwright, Host(site_files(), gzips=True) as host:
        host.types[".mjs"] = "text/javascript"
        pages = {"one line": host.put(one_line_site(), "plain/")}
        pages |= {game: host.url + address for game, address in ADDRESSES.items()}
        runs = {name: [] for name in pages}
        for _ in range(1 + RUNS):
            for name, address in pages.items():
                runs[name].append(two_visits(playwright, address, installs=name in ADDRESSES))
        transferred = first_visit_bytes(playwright, host)

    print(f"Time to the first move: medians of {RUNS} interleaved runs on loopback")
    for visit in VISITS:
        # The first run is left out: the host gzips each file then.
        medians = {name: statistics.median(run[visit] for run in runs[name][1:]) for name in pages}
        for game in ADDRESSES:
            ratio = medians[game] / medians["one line"]
            verdict = "met" if ratio <= TARGET else "MISSED"
            print(
                f"  {visit}, {game}: {medians[game]:.0f} ms against {medians['one line']:.0f} ms"
                f" = {ratio:.2f} (target {TARGET:.2f}): {verdict}"
            )
    verdict = "met" if transferred <= MOST_BYTES else "MISSED"
    print(
        f"A first visit with its offline copy: {transferred / 1e6:.2f} MB"
        f" (target {MOST_BYTES / 1e6} MB): {verdict}"
    )


def first_visit_bytes(playwright, host):
    host.sent.clear()
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(profile, **launch_options(playwright))
        context.pages[0].goto(host.url)
        wait_until_offline_ready(context.pages[0])
        context.close()
    return sum(size for _, size in host.sent)
