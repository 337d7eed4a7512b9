"""Importing a backup, with its progress on screen."""

import json
from contextlib import suppress

from ui.kit import markup as h
from ui.kit.i18n import _
from ui.kit.widgets import button
from ui.services.context import AppContext
from ui.services.storage import preferences
from ui.services.storage.backup import Backup, Everything, aside_entry
from ui.services.storage.merge import Merge
from ui.services.storage.results import merged
from ui.services.storage.stored import reason_for
from ui.shell.screen import Dialog
from ui.shell.tasks import Task

_TASK = "import"
_LOOK_AGAIN = 1000


class ImportDialog(Dialog[AppContext]):
    def __init__(self, app: AppContext, backup: Backup, everything: Everything) -> None:
        super().__init__(app)
        self._merge = Merge(backup, everything)
        self._done = self._failed = False
        self._unanswered = 0
        self._offered, self._own = backup["preferences"], everything["preferences"]
        self._aside_here = everything["aside"]
        self._notes = self._unreadable = 0
        self._adopt({key: fields for key, fields in self._offered.items() if key not in self._own})
        self._task = self._work()

    def resume(self) -> None:
        self.app.tasks.start(_TASK, self._task)

    def closed(self) -> None:
        self.app.tasks.stop(_TASK)
        self.app.library.games.refresh()

    def title(self) -> str:
        return _("Import")

    def body(self) -> h.Node:
        tally = self._merge.tally
        if not self._done:
            label = _("Checking the games…")
            progress = h.progress(
                ".importing", value=tally.total(), max=len(self._merge) or 1, aria_label=label
            )
            return [h.p[label], progress]
        if self._failed:
            text = _(
                "Not everything could be stored: storage is full or out of reach, "
                "or another tab got in the way. Keep the file, and try again."
            )
            return h.p(role="alert")[text]
        return h.div(role="status")[
            h.p[_("Games added or brought up to date: {count}").format(count=tally["added"])],
            h.p[_("Already on this device: {count}").format(count=tally["known"])],
            h.p[_("Puzzle results, daily results and drafts added: {count}").format(count=self._notes)]
            if self._notes
            else None,
            h.p[_("Unreadable, and set aside: {count}").format(count=tally["aside"] + self._unreadable)]
            if tally["aside"] + self._unreadable
            else None,
        ]

    def footer(self) -> h.Node:
        return button(_("Done") if self._done else _("Stop"), "close", main=self._done)

    def _adopt(self, offered: dict[str, object]) -> None:
        """Preferences that this device has none of yet."""
        library = self.app.library
        with suppress(ValueError):
            self.app.change_settings(
                **preferences.read_settings(json.dumps(offered.get("settings")))._asdict()
            )
        with suppress(ValueError):
            library.remember_menu(preferences.read_menu(json.dumps(offered.get("menu"))))

    def _work(self) -> Task:
        library = self.app.library
        for batch in self._merge.steps():
            if batch:
                self._unanswered += 1
                library.storage.ask("merge", self._stored, games=batch["games"], aside=batch["aside"])
            yield None
        notes, aside = {}, []
        for key, fields in self._offered.items():
            own, text = self._own.get(key), json.dumps(fields)
            try:
                if (note := merged(key, own, text)) != own:
                    notes[key] = note
            except ValueError as error:
                aside.append(aside_entry(key, reason_for(error), text))
            yield None
        self._notes, self._unreadable = len(notes), len(aside)
        if notes or aside:
            self._unanswered += 1
            unknown = [entry for entry in aside if entry not in self._aside_here]
            library.storage.ask("merge", self._stored, games=[], aside=unknown, notes=notes)
        while self._unanswered:
            yield _LOOK_AGAIN
        library.games.refresh(self._finish)

    def _stored(self, worked: bool) -> None:
        self._failed |= not worked
        self._unanswered -= 1
        self.app.tasks.hurry(_TASK)

    def _finish(self) -> None:
        self._done = True
