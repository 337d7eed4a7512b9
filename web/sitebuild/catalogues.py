"""Compiles the gettext catalogues into `ui/locales/`, where the page, the build and the tests read them."""

import io
import os

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from sitebuild.tools import WEB

COMPILED = WEB / "ui" / "locales"


def compile_catalogues() -> None:
    COMPILED.mkdir(exist_ok=True)
    for source in WEB.glob("locales/*/LC_MESSAGES/messages.po"):
        compiled = io.BytesIO()
        with source.open("rb") as file:
            write_mo(compiled, read_po(file, abort_invalid=True))
        target = COMPILED / f"{source.parents[1].name}.mo"
        if not target.exists() or target.read_bytes() != compiled.getvalue():
            draft = target.with_suffix(f".{os.getpid()}")  # another build may be reading the target
            draft.write_bytes(compiled.getvalue())
            draft.replace(target)
