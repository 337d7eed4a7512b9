"""Puts the page together. Follow a tap from here."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from ui.kit.i18n import best_language
from ui.router import Router
from ui.shell.tasks import IDLE
from ui.visit import Visit

FEATURES = {
    "daily": "ui.menu.daily",
    "editor": "ui.study.editor",
    "embedding": "ui.modes.embedding",
    "files": "ui.shell.files",
    "lesson": "ui.modes.lesson",
    "library": "ui.recovery",
    "menu": "ui.menu.actions",
    "offline": "ui.shell.offline",
    "practice": "ui.study.practice",
    "progress": "ui.menu.progress",
    "rehearsal": "ui.modes.rehearsal",
    "replay": "ui.study.replay",
    "review": "ui.study.review",
    "rules": "ui.study.rules",
    "sandbox": "ui.shell.sandbox",
    "saved": "ui.menu.saved",
    "settings": "ui.menu.settings",
    "share": "ui.modes.link.share",
    "statistics": "ui.menu.statistics",
}
"""The action `feature.name` goes to `on_name(app, ...)` in these modules, which load on first use."""
_UNPROMPTED = ("go", "tick", "resize", "library.answer", "practice.fetched", "progress.idle")
"""Actions by which the person does nothing to what is shown."""


class App(Visit):
    router: Router

    def __init__(self) -> None:
        super().__init__()
        self.router = Router(self)
        self.library.caught_up = self.router.storage_is_back

    def handler(self, name: str) -> Callable[..., None] | None:
        feature, _, verb = name.rpartition(".")
        if not feature:
            return super().handler(name)
        return partial(getattr(import_module(FEATURES[feature]), f"on_{verb}"), self)

    def handled(self, name: str) -> None:
        if name not in _UNPROMPTED:
            self.tasks.stop(IDLE)
        if self.screen:
            self.screen.acted()
        self.router.retracer.keep_up(touched=name not in _UNPROMPTED)

    def on_start(
        self,
        width: int,
        height: int,
        languages: list[str],
        address: str,
        state: object = None,
        framed: bool = False,
        **found: Any,
    ) -> None:
        self.on_resize(width, height)
        self.browser_language = best_language(languages)
        self.library.start(**found)
        self.router.retracer.history.framed = framed
        self.router.retracer.go(address, state)

    def on_go(self, address: str, state: object = None) -> None:
        self.router.retracer.go(address, state)

    def on_stranded(self) -> None:
        self.router.retracer.start_trail_here()
