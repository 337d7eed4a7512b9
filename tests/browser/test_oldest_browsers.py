"""The built styles and scripts ask for nothing newer than the oldest browsers, by MDN's compatibility data.

Features are found by name, so this catches most slips, but does not replace trying an old browser.
"""

import json
import re
from collections import defaultdict

import pytest

from sitebuild.tools import NODE_MODULES, ROOT, STATIC
from ui.app.pages.start import OLDEST_BROWSERS

# What a browser may lack: the page has a fallback, or loses only polish.
OPTIONAL_STYLES = {
    "forced-color-adjust",  # Safari has no forced colours.
    "grid-template-rows: subgrid",
    "justify-content: safe",
    "light-dark()",
    "text-wrap",
    "text-wrap: balance",
    "font-family: ui-monospace",
    "user-select",  # Safari gets it with a prefix.
}


@pytest.fixture(scope="module")
def data():
    return json.loads((NODE_MODULES / "@mdn" / "browser-compat-data" / "data.json").read_bytes())


def version(text):
    return tuple(map(int, re.findall(r"\d+", text)))


def is_too_new(feature):
    def has_it(browser, oldest):
        support = feature["__compat"]["support"][browser.lower()]
        return any(
            version(str(each["version_added"])) and version(each["version_added"]) <= version(oldest)
            for each in (support if isinstance(support, list) else [support])
            if not each.keys() & {"flags", "prefix", "alternative_name"}
        )

    return not all(has_it(*browser) for browser in OLDEST_BROWSERS.items())


def members(group):
    return {name: feature for name, feature in group.items() if name != "__compat"}


def too_new_in_styles(data, style):
    css, used = data["css"], {}
    style = re.sub(r"url\([^)]*\)", "url()", style)
    functions = css["types"] | {
        name: f for kind in css["types"].values() for name, f in members(kind).items()
    }
    for name, value in re.findall(r"[{;]\s*([a-z][a-z-]*):([^;{}]+)(?=[;}])", style):
        feature = used[name] = css["properties"].get(name, {})
        used |= {f"{name}: {word}": feature.get(word) for word in re.findall(r"[a-z][a-z-]+", value)}
    used |= {f"{name}()": functions.get(name) for name in re.findall(r"(?<![\w-])([a-z-]+)\(", style)}
    used |= {f"@{name}": css["at-rules"].get(name) for name in re.findall(r"@([a-z-]+)", style)}
    for selector in re.findall(r"([^{};]+)\{", style):
        used |= {f":{name}": css["selectors"].get(name) for name in re.findall(r":([a-z][a-z-]+)", selector)}
    return {name for name, feature in used.items() if feature and is_too_new(feature)}


def too_new_in_scripts(data, script):
    """Calls only. One made with `?.` is optional, and a method counts if no old class has one of its name."""
    classes, methods = data["api"] | data["javascript"]["builtins"], defaultdict(list)
    for each in classes.values():
        for name, feature in members(each).items():
            methods[name].append(feature)
    used = {name: [classes.get(name)] for name in re.findall(r"\bnew ([A-Z]\w+)", script)}
    for owner, name in re.findall(r"(\w*)(?<![?.])\.(\w+)\(", script):
        if owner in classes:
            used[f"{owner}.{name}"] = [classes[owner].get(f"{name}_static") or classes[owner].get(name)]
        else:
            used[name] = methods[name]
    return {name for name, found in used.items() if found and all(f and is_too_new(f) for f in found)}


def test_the_styles_need_nothing_newer(data, site):
    pages = (site["index.html"] + site["embed.html"]).decode()
    style = "".join(re.findall(r"<style>(.*?)</style>", pages, re.DOTALL))
    style += (STATIC / "embed.css").read_text(encoding="utf-8")
    found = too_new_in_styles(data, style)
    assert {name for name in found if not name.startswith("forced-color-adjust:")} == OPTIONAL_STYLES
    newer = "@starting-style{a:popover-open{field-sizing:content}}"
    assert too_new_in_styles(data, newer) >= {"@starting-style", ":popover-open", "field-sizing"}


def test_the_scripts_need_nothing_newer(data):
    script = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))
    assert too_new_in_scripts(data, script) == {"install"}  # Workbox's method, not the browser's
    newer = "Promise.withResolvers(); URL.parse(a); b.checkVisibility(); c.union?.(d); new CloseWatcher()"
    expected = {"Promise.withResolvers", "URL.parse", "checkVisibility", "CloseWatcher"}
    assert too_new_in_scripts(data, newer) == expected


@pytest.mark.parametrize("page", ["README.md", "docs/offline.md"])
def test_the_manual_names_the_same_versions(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    for browser, oldest in OLDEST_BROWSERS.items():
        assert re.search(rf"{browser}\b[^\d\n]*{re.escape(oldest)}\b", text), browser
