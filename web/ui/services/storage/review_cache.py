"""Reviews in short, which take seconds to work out."""

import json
from collections.abc import Sequence
from typing import Any

from ui.services.storage.collection import Collection
from ui.services.storage.requests import Copy
from ui.services.storage.stored import parsed


class CachedReviews(Collection[Any]):
    """They can be worked out again, so they are never exported or set aside."""

    prefix = "cache:review:"
    is_quiet = True

    def read(self, entry_id: str, copy: Copy) -> Any:
        return parsed(copy["text"])

    def write(self, entry_id: str, value: Any) -> Copy:
        return Copy(text=json.dumps(value))

    def merge_rule(self, copies: Sequence[Any]) -> list[Any]:
        return [copies[-1]]

    def set_aside(self, entry_id: str, error: ValueError) -> None:
        self.remove(entry_id)
