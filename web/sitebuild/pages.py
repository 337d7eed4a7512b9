"""Writes index.html with the interface's own Python, so that the menu shows before Python is up."""

import importlib
import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from ui import start_screen
from ui.i18n import LANGUAGES, speaking

NAME = "Knock & Snatch"
BACKGROUND = "#0b1524"
POLICY = "; ".join(
    [
        "default-src 'self'",
        "script-src 'self' 'wasm-unsafe-eval'",
        "style-src 'self' 'unsafe-inline'",  # the tables place their cards with style attributes
        "img-src 'self' data: blob:",  # pictures to share are drawn in the page
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
)


class Asset(NamedTuple):
    address: str
    size: int


def _drawn(module: str, name: str) -> h.Node:
    """Nothing, for a part of the interface that is still to be written."""
    try:
        draw = getattr(importlib.import_module(module), name, None)
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        return None
    return Markup(draw()) if draw else None


def index(assets: Mapping[str, Asset], style: str) -> str:
    downloads = {name: asset for name, asset in assets.items() if not name.endswith(".js")}
    page = h.html(lang="en", data_state="loading", data_moves="0")[
        h.head[
            h.meta(charset="utf-8"),
            h.meta(http_equiv="Content-Security-Policy", content=POLICY),
            h.meta(name="viewport", content="width=device-width, initial-scale=1, viewport-fit=cover"),
            h.meta(name="theme-color", content=BACKGROUND),
            h.title[NAME],
            h.link(rel="icon", href="data:,"),
            h.script(
                src=assets["boot.js"].address,
                data_languages=" ".join(LANGUAGES),
                data_runtime=assets["runtime.js"].address,
                data_downloads=json.dumps(downloads),
            ),
            h.script(src=assets["main.js"].address, defer=True),
            h.style[Markup(style)],
        ],
        h.body[
            h.div("#app.app.t-menu")[_drawn("ui.prerender", "first_screen")],
            h.div("#overlay"),
            h.div("#notices"),
            h.div("#announcer.unseen", aria_live="polite"),
            _drawn("ui.art", "sprite"),
            h.div("#start")[start_screen.start_screen()],
            _translations("app", lambda: _drawn("ui.prerender", "first_screen")),
            _translations("start", start_screen.start_screen),
            h.script(type="py", src=assets["main.py"].address, **{"async": "false"}),
        ],
    ]
    return str(page)


def _translations(element_id: str, draw: Callable[[], h.Node]) -> list[h.Element]:
    """An element's content in each other language; `language.js` swaps the right one in."""
    templates = []
    for language in LANGUAGES:
        if language != "en":
            with speaking(language):
                content = Markup(h.fragment[draw()])
            templates.append(h.template(lang=language, data_for=element_id)[content])
    return templates
