"""The settings, what was last entered in the menu, and the games that have been explained.

Each is a collection of one entry.
"""

import json
from collections.abc import Mapping

from ui.services.storage.fields import Fields, FieldsCollection, read_fields
from ui.services.storage.requests import Copy
from ui.services.storage.stored import field, of_format, parsed
from ui.shell.settings import Settings, is_allowed

SETTINGS_FORMAT = 1
MENU_FORMAT = 1
INTROS_FORMAT = 1


class SavedSettings(FieldsCollection):
    prefix = "settings"
    may_lack_revision = True

    def read(self, entry_id: str, copy: Copy) -> Fields:
        """A setting that is missing, or has a value that is not on offer, gets its default."""
        entry = of_format(parsed(copy["text"]), SETTINGS_FORMAT)
        return read_fields({name: value for name, value in entry.items() if is_allowed(name, value)}, entry)

    def write(self, entry_id: str, value: Fields) -> Copy:
        entry = {"format": SETTINGS_FORMAT, **value.values, "changed": value.changed}
        return Copy(text=json.dumps(entry, sort_keys=True))

    @property
    def chosen(self) -> Settings:
        return Settings(**(self.get("") or Fields()).values)


class SavedMenu(FieldsCollection):
    prefix = "menu"
    may_lack_revision = True

    def read(self, entry_id: str, copy: Copy) -> Fields:
        entry = of_format(parsed(copy["text"]), MENU_FORMAT)
        fields = field(entry, "fields", dict)
        return read_fields({name: field(fields, name, str) for name in fields}, entry)

    def write(self, entry_id: str, value: Fields) -> Copy:
        entry = {"format": MENU_FORMAT, "fields": value.values, "changed": value.changed}
        return Copy(text=json.dumps(entry, sort_keys=True))

    @property
    def fields(self) -> Mapping[str, str]:
        return (self.get("") or Fields()).values


class SeenIntros(FieldsCollection):
    prefix = "intros"

    def read(self, entry_id: str, copy: Copy) -> Fields:
        games = field(of_format(parsed(copy["text"]), INTROS_FORMAT), "games", list)
        return Fields({game: True for game in games if isinstance(game, str)})

    def write(self, entry_id: str, value: Fields) -> Copy:
        return Copy(text=json.dumps({"format": INTROS_FORMAT, "games": sorted(value.values)}))

    @property
    def games(self) -> list[str]:
        return sorted((self.get("") or Fields()).values)
