"""What the coach makes of a seat's game in the long run: its cost, and the ideas that it missed."""

import json
from collections.abc import Generator
from functools import cache
from zlib import crc32

from knocksnatch._ai.answers import Answer, rated
from knocksnatch._ai.levels import coach_of, folder_of
from knocksnatch._ai.review import Mistake
from knocksnatch._core.open_game import OpenGame


@cache
def expert_checksum(game: str) -> str:
    """A checksum of the expert's weights and code, which changes whenever a review might."""
    mark = 0
    for package in ("_ai", "_grid", f"{game}/_bots", f"{game}/_coach"):
        for path in sorted(folder_of(package).glob("*.*")):
            mark = crc32(path.read_bytes(), mark)
    return f"{mark:08x}"


def measured_ideas(game: str) -> dict[str, dict[str, float]]:
    """What each theme is worth, as `training.ideas` measured it."""
    figures: dict[str, dict[str, float]] = json.loads((folder_of(game) / "ideas.json").read_bytes())
    return figures


def missed_themes(game: OpenGame, mistake: Mistake) -> Generator[None, None, tuple[Answer, list[str]]]:
    """The expert's answer, and the themes that it shows and the move played lacks."""
    coach, number = coach_of(game.name), mistake.decision.number
    advised = (yield from rated(game.rewound(number), whole=True)).moves
    better, own = (
        coach.themes_of(mistake.view, (moves[0], moves[1] if moves[0] == "take" else ""))
        for moves in (advised, game.moves[number:])
    )
    return advised, [theme for theme in coach.themes if theme in better - own]
