"""`knocksnatch serve` and `knocksnatch export`: the built site that the package carries."""

from __future__ import annotations

import argparse
from pathlib import Path

from knocksnatch._cli import _address, _server
from knocksnatch._cli._export import export_site

PACKAGE = Path(__file__).resolve().parent.parent


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    serve = commands.add_parser("serve", help="play in a browser, served from this computer")
    _server.add_arguments(serve)
    serve.set_defaults(run=_serve)

    export = commands.add_parser("export", help="write the site to a folder, for any static host")
    export.add_argument(
        "folder", metavar="DIR", help="the folder to write to; other files in it are left alone"
    )
    _address.add_argument(export)
    export.set_defaults(run=_export)


def _serve(arguments: argparse.Namespace) -> None:
    _server.serve(_built_site(), arguments)


def _export(arguments: argparse.Namespace) -> None:
    if not arguments.folder:
        raise ValueError("DIR is empty. Name a folder, or . for this one.")
    folder = Path(arguments.folder)
    export_site(_built_site(), folder, arguments.site)
    print(f"The site is in {folder}")


def _built_site() -> Path:
    in_wheel, in_checkout = PACKAGE / "_site", PACKAGE.parent.parent / "dist"
    for site in (in_wheel, in_checkout):
        if (site / "sw.js").is_file():
            return site
    raise FileNotFoundError("This copy has no built site. In a checkout, run `python build.py` first.")
