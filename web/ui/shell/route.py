"""What the page's address asks for, and the address of what is shown."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from knocksnatch._page import message, quoted, unwrapped
from ui.kit.i18n import LANGUAGES
from ui.shell.settings import PACE

GAME_KEYS = ("game", "seats", "seed", "rounds")
PART_KEYS = ("show", "date")
SETTING_KEYS = {"language": "lang", "speed": "speed"}
_OFFERED = {"lang": tuple(LANGUAGES), "speed": tuple(PACE)}
_MOST_DIGITS = 20
_HASH = re.compile(r"#|%(?:25)*23(?=record)")
# Sites that pass a link on add to it, as in "#id=7#_=_".
_OURS = re.compile(r"^(id|carry|draft)=([\w=-]*)|(?:^|[#&])(record)=", re.ASCII)
_VIEW = re.compile(r"[&;]view=([a-z]+)")


class Route(NamedTuple):
    query: dict[str, str]
    fragment: str = ""

    @classmethod
    def read(cls, text: str) -> "Route":
        before, *fragment = _HASH.split(text, maxsplit=1)
        query = dict(parse_qsl(before.partition("?")[2], keep_blank_values=True))
        return cls(query, unwrapped("".join(fragment)))

    @property
    def kind(self) -> str | None:
        """Of the fragment: "id", "carry", "draft", "record", or None if it is not ours."""
        found = _OURS.search(self.fragment)
        return found and (found[1] or found[3])

    @property
    def payload(self) -> str:
        """The id, the carried game or draft, or the whole link."""
        found = _OURS.search(self.fragment)
        return found[2] if found and found[1] else self.fragment

    @property
    def has_foreign_fragment(self) -> bool:
        return bool(self.fragment) and self.kind is None

    def written(self) -> str:
        """All that follows the page's name."""
        query = urlencode(self.query, safe=",")
        return (query and f"?{query}") + (self.fragment and f"#{self.fragment}")

    def without(self, *keys: str) -> "Route":
        return self._replace(query={key: value for key, value in self.query.items() if key not in keys})

    def value(self, key: str) -> str:
        return self.query.get(key, "").strip().lower()

    @property
    def names_a_game(self) -> bool:
        return any(map(self.value, GAME_KEYS))

    @property
    def names_a_start(self) -> bool:
        """A game, or a part of the site."""
        return self.names_a_game or bool(self.value("show"))

    def settings(self) -> dict[str, Any]:
        """The settings that it asks for and that exist."""
        wishes = {"language": self.value("lang").partition("-")[0], "speed": self.value("speed")}
        return {name: wish for name, wish in wishes.items() if wish in _OFFERED[SETTING_KEYS[name]]}

    def bad_settings(self) -> list[str]:
        return [key for name, key in SETTING_KEYS.items() if self.value(key) and name not in self.settings()]

    def check_settings(self) -> None:
        if bad := self.bad_settings():
            raise not_one_of(bad[0], _OFFERED[bad[0]], self.query[bad[0]])


def view_in(fragment: str) -> str:
    """How a finished game is looked at, such as "review". Empty if the fragment does not say."""
    found = _VIEW.search(fragment)
    return found[1] if found else ""


def number_in(text: str) -> Any:
    """Anything but digits stays text, so that the engine's error can quote it."""
    return int(text) if text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS else text


def not_one_of(key: str, known: Iterable[str], value: str) -> ValueError:
    return ValueError(
        message(
            "It asks for {value}, but the choices for “{key}” are: {known}.",
            key=key,
            known=", ".join(known),
            value=quoted(value),
        )
    )
