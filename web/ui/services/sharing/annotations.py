"""An author's words in a record: a puzzle, and comments. Whatever is not well formed is kept, and ignored."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from knocksnatch._page import Answer, OpenGame, checked_answer
from ui.services.match import COMMENTS

PUZZLE = "puzzle"
LONGEST_QUESTION, LONGEST_REMARK = 300, 1000
"""In characters. A remark is an explanation or a comment."""
MOST_ANSWERS, MOST_COMMENTS = 50, 500
# Controls, marks that turn the text around them, and halves of surrogate pairs.
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


class Puzzle(NamedTuple):
    answers: tuple[Answer, ...]
    question: str = ""
    explanation: str = ""

    def written(self) -> dict[str, object]:
        fields = self._asdict() | {"answers": [", ".join(answer) for answer in self.answers]}
        return {key: value for key, value in fields.items() if value}


def clean_text(text: str) -> str:
    lines = (" ".join(_UNPRINTABLE.sub("", line).split()) for line in text.splitlines())
    return "\n".join(filter(None, lines))


def _is_text(value: object, longest: int) -> bool:
    return isinstance(value, str) and len(value) <= longest


def puzzle_in(game: OpenGame) -> Puzzle | None:
    fields = game.extra(PUZZLE)
    if not isinstance(fields, dict):
        return None
    answers = fields.get("answers")
    question, explanation = fields.get("question", ""), fields.get("explanation", "")
    if not (isinstance(answers, list) and 0 < len(answers) <= MOST_ANSWERS):
        return None
    if not (
        _is_text(explanation, LONGEST_REMARK)
        and all(_is_text(each, LONGEST_QUESTION) for each in (question, *answers))
    ):
        return None
    try:
        checked = tuple(dict.fromkeys(checked_answer(game, answer) for answer in answers))
    except ValueError:
        return None
    return Puzzle(checked, clean_text(question), clean_text(explanation))


def comments_in(game: OpenGame) -> dict[int, str]:
    """By the number of moves made, in order."""
    fields = game.extra(COMMENTS)
    if not isinstance(fields, dict) or len(fields) > MOST_COMMENTS:
        return {}
    sound = (
        (int(key), clean_text(text))
        for key, text in fields.items()
        if re.fullmatch("[0-9]{1,9}", key) and _is_text(text, LONGEST_REMARK)
    )
    return {moves: text for moves, text in sorted(sound) if text and moves <= len(game.moves)}


def with_comment(game: OpenGame, moves: int, text: str) -> OpenGame:
    """An empty text takes the comment away. The others stay as they came, well formed or not."""
    fields = game.extra(COMMENTS)
    others = fields.items() if isinstance(fields, dict) else ()
    written = {key: value for key, value in others if not re.fullmatch(f"0*{moves}", key)}
    written |= {str(moves): text} if text else {}
    return game.with_extras({COMMENTS: written}) if written else game.without_extras(COMMENTS)


def is_full_of_comments(game: OpenGame) -> bool:
    fields = game.extra(COMMENTS)
    return isinstance(fields, dict) and len(fields) >= MOST_COMMENTS


def with_comments(game: OpenGame, comments: Mapping[int, str]) -> OpenGame:
    written = {str(moves): comments[moves] for moves in sorted(comments) if comments[moves]}
    return game.with_extras({COMMENTS: written}) if written else game.without_extras(COMMENTS)
