"""An answer of one move or several: on the table, and in words."""

from collections.abc import Generator, Iterator, Sequence

from knocksnatch._page import Answer, OpenGame, goes_on, grades_of, rated
from ui.table.presenter import AnyPresenter

_AS_GOOD = 0.9
"""In points of lead."""
_MOST_AS_GOOD = 24


def after(game: OpenGame, moves: Sequence[str]) -> OpenGame:
    later = game.copy()
    for move in moves:
        later.play(move)
    return later


def is_complete(game: OpenGame, moves: Answer) -> bool:
    seat = game.to_move or 0
    return not goes_on(game.view(seat), after(game, moves).view(seat))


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


def in_words(presenter: AnyPresenter, game: OpenGame, answer: Answer, names: Sequence[str]) -> str:
    """Where a table shows the last move's mark."""
    views = (after(game, answer[:made]).view(game.to_move or 0) for made in range(len(answer)))
    return " ".join(
        presenter.words.describe(view, move, names) for view, move in zip(views, answer, strict=True)
    )


def with_place(presenter: AnyPresenter, game: OpenGame, answer: Answer, names: Sequence[str]) -> str:
    """For a list that has no table beside it."""
    words, place = in_words(presenter, game, answer, names), presenter.place_of(answer[-1])
    return f"{words} ({place})" if place else words
