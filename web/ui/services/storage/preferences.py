"""The settings, and what was last entered in the menu, as text."""

import json
from collections.abc import Mapping

from ui.services.storage.stored import field, of_format, parsed
from ui.shell.settings import Settings, is_allowed

SETTINGS_FORMAT = 1
MENU_FORMAT = 1


def write_settings(settings: Settings) -> str:
    fields = settings._asdict()
    if not settings.large_text:  # It is younger than the format.
        del fields["large_text"]
    return json.dumps({"format": SETTINGS_FORMAT, **fields})


def read_settings(text: object) -> Settings:
    """A setting that is missing, or has a value that is not on offer, gets its default."""
    fields = of_format(parsed(text), SETTINGS_FORMAT)
    return Settings(**{name: value for name, value in fields.items() if is_allowed(name, value)})


def write_menu(fields: Mapping[str, str]) -> str:
    return json.dumps({"format": MENU_FORMAT, "fields": fields})


def read_menu(text: object) -> dict[str, str]:
    fields = field(of_format(parsed(text), MENU_FORMAT), "fields", dict)
    return {name: field(fields, name, str) for name in fields}
