"""Importing a backup, with its progress on screen."""

from ui.kit import markup as h
from ui.kit.i18n import _, ngettext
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
        return _("Opening your backup")

    def body(self) -> h.Node:
        tally = self._intake.tally
        if not self._is_done:
            label = _("Checking the games…")
            progress = h.progress(
                ".importing", value=self._intake.done, max=self._size or 1, aria_label=label
            )
            return [h.p[label], progress]
        if self._intake.failed:
            text = _("Some of it couldn’t be saved. This device may be full. Keep the file and try again.")
            return h.p(role="alert")[text]
        added, known, others, aside = (tally[kind] for kind in ("added", "known", "others", "aside"))
        lines = [
            (
                ngettext("{count} game was added or updated.", "{count} games were added or updated.", added),
                added,
            ),
            (ngettext("{count} game was already here.", "{count} games were already here.", known), known),
            (
                ngettext(
                    "{count} other result or draft was added.",
                    "{count} other results and drafts were added.",
                    others,
                ),
                others,
            ),
            (
                ngettext(
                    "{count} item couldn’t be opened. It’s kept under Saved games.",
                    "{count} items couldn’t be opened. They’re kept under Saved games.",
                    aside,
                ),
                aside,
            ),
        ]
        told = [h.p[text.format(count=count)] for text, count in lines if count]
        return h.div(role="status")[told or h.p[_("There were no games in it.")]]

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
