"""A bot by its name: a built-in level, or `file.py:Class`."""

import importlib.util
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol

from knocksnatch._catalogue import rules_of
from knocksnatch._message import quoted


class Player(Protocol):
    def choose(self, view: Any) -> str: ...


def check_entrant(game: str, name: str) -> None:
    """What can be checked without running the bot's code."""
    file, _, class_name = name.rpartition(":")
    if file.lower().endswith(".py") and class_name.isidentifier():
        if not Path(file).is_file():
            raise ValueError(f"There is no file {file} for the bot {name}.")
    elif name not in (levels := rules_of(game).bots()):
        raise ValueError(f"A bot is one of {', '.join(levels)}, or file.py:Class, not {quoted(name)}.")


def load_entrant(game: str, name: str) -> Callable[[int], Player]:
    """The bot's class. Runs the code in its file."""
    file, _, class_name = name.rpartition(":")
    if not file:
        return rules_of(game).bots()[name]
    bot_class: Callable[[int], Player] = getattr(_module(Path(file).resolve()), class_name)
    if not hasattr(bot_class, "choose"):
        raise TypeError(f"{class_name} has no method choose(view)")
    return bot_class


@cache
def _module(path: Path) -> ModuleType:
    name = path.stem
    while name in sys.modules or name in sys.stdlib_module_names:  # It must not stand in for another.
        name += "_"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ImportError(f"{path} is no Python file")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.parent))  # For the modules beside it.
    spec.loader.exec_module(module)
    return module
