"""The answers to a position. Each is one move or several."""

from collections.abc import Generator, Iterator, Sequence

from knocksnatch._page import Analysis, Answer, Mistake, OpenGame, continues_answer, grades_of, rated

_AS_GOOD = 0.9
"""In points of lead."""
_MOST_AS_GOOD = 24
_CHANCE_IN_POINTS = 40
"""Only to order mistakes of one grade."""


def after(game: OpenGame, moves: Sequence[str]) -> OpenGame:
    later = game.copy()
    for move in moves:
        later.play(move)
    return later


def is_complete(game: OpenGame, moves: Answer) -> bool:
    seat = game.to_move or 0
    return not continues_answer(game.view(seat), after(game, moves).view(seat))


def all_answers(game: OpenGame) -> Iterator[Answer]:
    """Of one move or two. A move that is left open is right whatever follows it."""
    for move in game.legal_moves():
        yield (move,)
        if not is_complete(game, (move,)):
            yield from ((move, second) for second in after(game, (move,)).legal_moves())


def as_good_as(game: OpenGame, answer: Answer) -> Generator[None, None, list[Answer]]:
    """Those that part from the expert's in one move, and cost next to nothing."""
    steps = (yield from rated(game, answer)).steps
    return [
        (*answer[:index], str(other))
        for index, step in enumerate(steps)
        for other in step.ranking[1:_MOST_AS_GOOD]
        if step.move.lead - other.lead < _AS_GOOD and not any(grades_of(other, step.move))
    ]


def worst_first(analysis: Analysis) -> list[Mistake]:
    def weight(mistake: Mistake) -> tuple[int, float]:
        played, advised = mistake.decision.played, mistake.decision.moves[0]
        return max(mistake.grades), max(
            advised.lead - played.lead, _CHANCE_IN_POINTS * (advised.chance - played.chance)
        )

    return sorted(analysis.mistakes, key=weight, reverse=True)
