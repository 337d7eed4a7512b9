"""The ways to play. Each module or folder that `mode_of` names supplies a `MODE`."""

from importlib import import_module

from ui.features.play.standard import Standard
from ui.services.match import DAILY, LESSON, LINK

_MODES = {DAILY: "daily.mode", LESSON: "lesson", LINK: "share"}


def mode_of(origin: str) -> Standard:
    kind = origin.partition(":")[0]
    mode: Standard = import_module(f"ui.features.{_MODES[kind]}").MODE if kind in _MODES else Standard()
    return mode
