"""Sharing whatever is on screen."""

from typing import Protocol, runtime_checkable

from ui.features.share.dialog import ShareDialog
from ui.services.context import AppContext
from ui.services.sharing.offer import Subject


@runtime_checkable
class _Shares(Protocol):
    """A screen or a dialog that shows something to share."""

    def subject(self) -> Subject | None: ...


def on_open(app: AppContext) -> None:
    if subject := _subject_of(app.dialog) or _subject_of(app.screen):
        app.open(ShareDialog(app, subject))


def _subject_of(shown: object) -> Subject | None:
    return shown.subject() if isinstance(shown, _Shares) else None
