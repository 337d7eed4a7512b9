"""What stands for the site elsewhere: embed.js with the words and pictures of its poster, and the preview."""

import json
import re
from pathlib import Path

from knocksnatch._cli._address import PREVIEW_SIZE
from sitebuild.pages import NAME
from sitebuild.tools import LOCK_FILE, STATIC, STEPS, cached, digest, node
from ui.app.pages.snippet import no_site_warning, part_names
from ui.features.share.embedding import poster_label
from ui.kit.i18n import LANGUAGES, page_in
from ui.table.catalogue import GAMES


def embed_script(code: bytes) -> bytes:
    play, lost, parts = {}, {}, {}
    for language in LANGUAGES:
        with page_in(language):
            play[language], lost[language] = poster_label(), no_site_warning()
            parts[language] = [*part_names().values()]
    games = {name: {"title": name.title(), "picture": _picture(name)} for name in GAMES}
    games[""] = {"title": NAME, "picture": _picture("abluxxen")}  # for a record, or the menu
    words = {"play": play, "lost": lost, "shows": [*part_names()], "parts": parts}
    poster = json.dumps(words | {"games": games}, separators=(",", ":"))
    # The block keeps the name out of the host page. A blog may join this to a script that ends in mid-line.
    return f"\n;{{const POSTER={poster};\n".encode() + code + b"}\n"


def _picture(game: str) -> str:
    svg = (STATIC / "posters" / f"{game}.svg").read_text(encoding="utf-8")
    return re.sub(r">\s+<", "><", svg.strip()).replace('"', "'")


def preview_picture() -> bytes:
    """For a chat: each game's poster, on the colour of its table."""
    (width, height), panels = PREVIEW_SIZE, []
    style = (STATIC / "embed.css").read_text(encoding="utf-8")
    share = width // len(GAMES)
    for index, game in enumerate(GAMES):
        colour = re.findall(rf"\.{game} {{\s*--light: (#\w+)", style)[0]
        place = f"x='{index * share + 20}' width='{share - 40}' height='{height}'"
        panels.append(f"<rect x='{index * share}' width='{share}' height='{height}' fill='{colour}'/>")
        panels.append(_picture(game).replace("<svg", f"<svg {place}", 1))
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'>{''.join(panels)}</svg>"

    def make(folder: Path) -> None:
        (folder / "preview.svg").write_text(svg, encoding="utf-8")
        node("icons.mjs", folder / "preview.svg", folder, str(width))

    return (
        cached("preview", digest(svg, LOCK_FILE, STEPS / "icons.mjs"), make) / f"{width}.png"
    ).read_bytes()
