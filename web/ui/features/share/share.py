"""Sharing whatever is on screen."""

from typing import Protocol, runtime_checkable

from ui.features.review.study import StudyScreen
from ui.features.share.dialog import ShareDialog
from ui.services.context import AppContext
from ui.services.sharing.offer import Subject, fragment_of
from ui.shell.screen import Screen
from ui.table.screen import PlayScreen


@runtime_checkable
class _Shares(Protocol):
    """A screen or a dialog that shows something to share."""

    def subject(self) -> Subject | None: ...


def on_open(app: AppContext) -> None:
    if subject := _subject_of(app.dialog) or _subject_of(app.screen):
        app.open(ShareDialog(app, subject))


def replay_fragment(screen: Screen[AppContext] | None) -> str:
    """A link's fragment for the replay or review on screen. Empty for any other screen."""
    return fragment_of(screen.subject(), "replay") if isinstance(screen, StudyScreen) else ""


def _subject_of(shown: object) -> Subject | None:
    if isinstance(shown, PlayScreen):
        match, deciding = shown.match, shown.table.decision() if shown.in_play else None
        return Subject(
            match, len(match.game.moves), deciding.seat if deciding else next(iter(match.humans), 0)
        )
    return shown.subject() if isinstance(shown, _Shares) else None
