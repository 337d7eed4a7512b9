"""Puts the page together. Follow a tap from here."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from ui.app.router import Router
from ui.kit.i18n import best_language
from ui.services.context import AppContext
from ui.shell.tasks import IDLE

FEATURES = {
    "daily": "ui.features.daily",
    "editor": "ui.features.editor",
    "embedding": "ui.features.share.embedding",
    "files": "ui.shell.files",
    "lesson": "ui.features.lesson",
    "library": "ui.app.recovery",
    "menu": "ui.features.menu.actions",
    "offline": "ui.shell.offline",
    "practice": "ui.features.puzzles",
    "progress": "ui.features.records.progress",
    "rehearsal": "ui.features.play.rehearsal",
    "replay": "ui.features.review.opening",
    "review": "ui.features.review",
    "rules": "ui.features.rules",
    "sandbox": "ui.shell.sandbox",
    "saved": "ui.features.saved",
    "settings": "ui.features.settings",
    "share": "ui.features.share.share",
    "statistics": "ui.features.records.statistics",
}
"""The action `feature.name` goes to `on_name(app, ...)` in these modules, which load on first use."""
_UNPROMPTED = ("go", "tick", "resize", "library.answer", "practice.fetched", "progress.idle")
"""Actions by which the person does nothing to what is shown."""


class App(AppContext):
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
