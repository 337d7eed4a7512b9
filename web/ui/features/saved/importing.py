"""Importing a backup, with its progress on screen."""

from ui.kit import markup as h
from ui.kit.i18n import _
from ui.kit.widgets import button
from ui.services.context import AppContext
from ui.services.daily import mark_repeats
from ui.services.storage.backup import Backup
from ui.services.storage.intake import Intake
from ui.shell.screen import Dialog
from ui.shell.tasks import Task

_TASK = "import"


class ImportDialog(Dialog[AppContext]):
    def __init__(self, app: AppContext, backup: Backup) -> None:
        super().__init__(app)
        self._intake, self._size = Intake(app.library, lambda: app.tasks.hurry(_TASK)), len(backup.entries)
        self._is_done = False
        self._task = self._work(backup)

    def resume(self) -> None:
        self.app.tasks.start(_TASK, self._task)

    def closed(self) -> None:
        self.app.tasks.stop(_TASK)
        if not self._is_done:
            mark_repeats(self.app.library)

    def title(self) -> str:
        return _("Import")

    def body(self) -> h.Node:
        tally = self._intake.tally
        if not self._is_done:
            label = _("Checking the games…")
            progress = h.progress(
                ".importing", value=self._intake.done, max=self._size or 1, aria_label=label
            )
            return [h.p[label], progress]
        if self._intake.failed:
            text = _(
                "Not everything could be saved. Storage is full or out of reach. "
                "Keep the file, and try again."
            )
            return h.p(role="alert")[text]
        return h.div(role="status")[
            h.p[_("Games added or brought up to date: {count}").format(count=tally["added"])],
            h.p[_("Already on this device: {count}").format(count=tally["known"])],
            h.p[_("Puzzle results, daily results and drafts added: {count}").format(count=tally["others"])]
            if tally["others"]
            else None,
            h.p[_("Unreadable, and set aside: {count}").format(count=tally["aside"])]
            if tally["aside"]
            else None,
        ]

    def footer(self) -> h.Node:
        return button(_("Done") if self._is_done else _("Stop"), "close", main=self._is_done)

    def _work(self, backup: Backup) -> Task:
        app, settings = self.app, self.app.library.settings.chosen
        for wait in self._intake.steps(backup):
            if wait:
                app.redraw()
            yield wait
        if app.library.settings.chosen != settings:
            app.apply_settings()
        mark_repeats(app.library)
        self._is_done = True
        app.redraw()
