"""Python's end of js/sandbox.js: what is said about a download that a blog's frame may have dropped."""

from knocksnatch._page import message
from ui.kit.i18n import _
from ui.kit.widgets import button
from ui.shell.shell import Shell


def on_download(app: Shell, has_text: bool) -> None:
    app.notices.show(
        message("No file? The page that this game is on may not allow downloads."),
        lambda: button(_("Copy as text"), "sandbox.copy", id="copy-download") if has_text else None,
    )


def on_copy(app: Shell) -> None:
    app.page.effect("copy_download")
