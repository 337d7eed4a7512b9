"""Compiles the gettext catalogues into `ui/locales/`, where the page, the build and the tests read them."""

import io
import os
from datetime import UTC, datetime

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from sitebuild.tools import WEB

COMPILED = WEB / "ui" / "locales"
NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
"""Babel would write the time of the build, and so make every build a new release."""


def compile_catalogues() -> None:
    COMPILED.mkdir(exist_ok=True)
    for source in WEB.glob("locales/*/LC_MESSAGES/messages.po"):
        compiled = io.BytesIO()
        with source.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
        catalogue.creation_date = NO_DATE
        write_mo(compiled, catalogue)
        target = COMPILED / f"{source.parents[1].name}.mo"
        if not target.exists() or target.read_bytes() != compiled.getvalue():
            draft = target.with_suffix(f".{os.getpid()}")  # another build may be reading the target
            draft.write_bytes(compiled.getvalue())
            draft.replace(target)
