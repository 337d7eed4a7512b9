"""`knocksnatch replay` and `knocksnatch share`."""

import argparse
import json
import os
import sys
from pathlib import Path
from typing import Any

from knocksnatch._cli.transcript import transcript
from knocksnatch._core.game import Game
from knocksnatch._core.link import is_link, link_fragment, load_link
from knocksnatch._core.open_game import OpenGame
from knocksnatch._core.record import MAX_BYTES, decoded, load_record

_PAGE = "index.html"
FILE_HELP = "a record, a share link (in quotes), or - for standard input"


def register(commands: "argparse._SubParsersAction[Any]") -> None:
    replay = commands.add_parser("replay", help="check a saved game and print its moves")
    replay.add_argument("file", metavar="FILE", help=FILE_HELP)
    replay.add_argument("--json", action="store_true", help="print where the game stands, as JSON")
    replay.set_defaults(run=_replay)

    share = commands.add_parser("share", help="print a link that opens a saved game")
    share.add_argument("file", metavar="FILE", help=FILE_HELP)
    share.add_argument("--site", metavar="URL", default="", help="the address where the site is published")
    share.set_defaults(run=_share)


def _replay(chosen: argparse.Namespace) -> None:
    game = read_game(chosen.file)
    if not chosen.json:
        print(transcript(OpenGame.of(game)))
        return
    state = {
        "to_move": game.to_move,
        "legal_moves": sorted(game.legal_moves()),
        "round_scores": game.round_scores,
        "winners": game.winners,
        "record": json.loads(game.record()),
    }
    print(json.dumps(state))


def _share(chosen: argparse.Namespace) -> None:
    game = read_game(chosen.file)
    print(f"{_page_of(chosen.site)}#{link_fragment(game)}")
    if game.to_move is not None:
        print(
            "This game isn't over yet. Anyone with the link could find out its hidden cards.", file=sys.stderr
        )


def _page_of(site: str) -> str:
    """The page's address, given that of the page or of its folder. A query would start another game."""
    site = site.partition("#")[0].partition("?")[0].strip().replace(" ", "%20")
    if site.lower().endswith((".html", ".htm")):
        return site
    return f"{site.removesuffix('/')}/{_PAGE}" if site else _PAGE


def read_game(source: str) -> Game:
    """Read a record or a link. It reads only one byte past the size limit, however large the file."""
    if source == "-":
        if sys.stdin is None:
            raise ValueError("Standard input is closed.")
        content = sys.stdin.buffer.read(MAX_BYTES + 1)
    elif _is_address(source):
        return load_link(source)
    else:
        with Path(source).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    text = decoded(content)
    return load_link(text) if "{" not in text and is_link(text) else load_record(text)


def _is_address(source: str) -> bool:
    if os.path.exists(source):  # noqa: PTH110 (`Path.exists` raises for a name as long as a link)
        return False
    return "://" in source or ".html#" in source or is_link(source)
