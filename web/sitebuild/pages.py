"""Writes the HTML pages with the interface's own Python, in every language, so they show at once."""

import json
from collections.abc import Callable, Mapping
from itertools import product
from typing import NamedTuple

from markupsafe import Markup

from ui.app.pages.menu import first_screen
from ui.app.pages.rules import page_name, plain_rules
from ui.app.pages.snippet import snippet_page
from ui.app.pages.start import start_screen
from ui.features.rules import rules_title
from ui.features.share.embedding import frame_bar
from ui.kit import markup as h
from ui.kit.art import sprite
from ui.kit.i18n import LANGUAGES, SOURCE_LANGUAGE, page_in
from ui.table.catalogue import GAMES
from ui.table.catalogue.rulebook import usual_variant
from ui.table.intro import intro_card

NAME = "Knock & Snatch"
TITLE = f"{NAME}: Allegra, Abluxxen (Linko!) and Golf"
DESCRIPTION = (
    "Play and learn the card games Golf, Allegra and Abluxxen (Linko!), alone or together, offline too."
)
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


def index(assets: Mapping[str, Asset], style: str, release: str) -> str:
    downloads = {name: asset for name, asset in assets.items() if not name.endswith(".js")}
    page = h.html(lang=SOURCE_LANGUAGE, data_state="loading", data_moves="0")[
        h.head[
            _head(release),
            h.link(rel="manifest", href="manifest.webmanifest"),
            h.link(rel="apple-touch-icon", href="icons/180.png"),
            h.script(
                src=assets["boot.js"].address,
                data_languages=" ".join(LANGUAGES),
                data_runtime=assets["runtime.js"].address,
                data_downloads=json.dumps(downloads),
            ),
            h.script(src=assets["main.js"].address, defer=True),
            h.style[Markup(style)],  # one round trip less before the menu shows
        ],
        h.body[
            h.div("#app.app.t-menu")[first_screen()],
            h.div("#overlay"),
            h.div("#notices"),
            h.div("#announcer.unseen", aria_live="polite"),
            h.nav("#frame-bar", aria_label=NAME)[frame_bar()],
            h.div("#start")[start_screen()],
            h.noscript[
                h.nav(".plain-rules")[
                    [h.a(href=page_name(game, SOURCE_LANGUAGE))[rules_title(game)] for game in GAMES]
                ]
            ],
            sprite(),
            _translations("app", first_screen),
            _translations("start", start_screen),
            _translations("frame-bar", frame_bar, switches=True),
            _intros(),
            h.script({"async": "false"}, type="py", src=assets["main.py"].address),
        ],
    ]
    return f"<!doctype html>{page}"


def snippet_maker(script: Asset, style: str, release: str) -> str:
    page = h.html(lang=SOURCE_LANGUAGE)[
        h.head[
            _head(release),
            h.script(src=script.address, data_languages=" ".join(LANGUAGES)),
            h.script(src="embed.js", defer=True),
            h.style[Markup(style)],
        ],
        h.body(".t-menu")[h.main("#page")[snippet_page()], _translations("page", snippet_page)],
    ]
    return f"<!doctype html>{page}"


def rules_pages(style_sheet: str, release: str) -> dict[str, bytes]:
    written = {}
    for game, language in product(GAMES, LANGUAGES):
        with page_in(language):
            page = h.html(".plain", lang=language)[
                h.head[
                    _head(release, f"{rules_title(game)} · {NAME}", GAMES[game].poster().blurb),
                    h.link(rel="stylesheet", href=style_sheet),
                ],
                h.body(class_=f"t-{game}")[plain_rules(game), sprite()],
            ]
            written[page_name(game, language)] = f"<!doctype html>{page}".encode()
    return written


def _head(release: str, title: str = TITLE, description: str = DESCRIPTION) -> h.Node:
    return [
        h.meta(charset="utf-8"),
        h.meta(http_equiv="Content-Security-Policy", content=POLICY),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        # Or an automatic dark theme turns the cards' numbers pale. Some heed "only", and others "dark".
        h.meta(name="color-scheme", content="only dark"),
        h.meta(name="theme-color", content=BACKGROUND),
        h.meta(name="description", content=description),
        h.meta(property="og:type", content="website"),  # `with_address` adds those that need one.
        h.meta(property="og:site_name", content=NAME),
        h.meta(property="og:title", content=title),
        h.meta(property="og:description", content=description),
        h.meta(name="release", content=release),
        h.title[title],
        h.link(rel="icon", href="icon.svg"),
    ]


def _intros() -> list[h.Element]:
    """js/start/intro.js shows one of them."""
    templates = []
    for game, language in product(GAMES, LANGUAGES):
        with page_in(language):
            card = h.rendered(intro_card(game, usual_variant(game), live=True))
        templates.append(h.template(lang=language, data_intro=game)[card])
    return templates


def _translations(element_id: str, draw: Callable[[], h.Node], switches: bool = False) -> list[h.Element]:
    """An element's content in each other language, and in English too if it `switches` back and forth."""
    templates = []
    for language in LANGUAGES:
        if switches or language != SOURCE_LANGUAGE:
            with page_in(language):
                content = h.rendered(draw())
            templates.append(h.template(lang=language, data_for=element_id)[content])
    return templates
