"""An answer: one seat's moves, as far as it can plan them before a card turns up or another seat decides."""

from collections.abc import Generator, Sequence
from copy import copy
from typing import NamedTuple, TypeAlias

from knocksnatch._ai.rating import RatedMove, rate, reason_over
from knocksnatch._ai.reasons import EQUAL, UNEXPLAINED
from knocksnatch._core.game import Game
from knocksnatch._core.rules import View

Answer: TypeAlias = tuple[str, ...]


class AnswerStep(NamedTuple):
    view: View
    move: RatedMove
    ranking: Sequence[RatedMove]


class RatedAnswer(NamedTuple):
    steps: tuple[AnswerStep, ...]

    @property
    def moves(self) -> Answer:
        return tuple(str(step.move) for step in self.steps)

    @property
    def value(self) -> RatedMove:
        """The first move's value, which assumes the best follow-up, less what the later moves give up."""
        value = copy(self.steps[0].move)
        for _, move, ranking in self.steps[1:]:
            value.lead -= ranking[0].lead - move.lead
            value.chance = min(max(value.chance - (ranking[0].chance - move.chance), 0), 1)
            value.is_certain = move.is_certain and value.is_certain
        return value

    @property
    def reason(self) -> str:
        """The reason for the move that beats its runner-up by most, among those that have a reason."""
        chosen = [step for step in self.steps if step.ranking[1:]] or [*self.steps]
        chosen = [step for step in chosen if step.move.reason not in (EQUAL, UNEXPLAINED)] or chosen
        return max(chosen, key=lambda step: step.move.lead - step.ranking[:2][-1].lead).move.reason

    def reason_over(self, other: "RatedAnswer") -> str:
        """Why this answer is better, at the first move where the two differ."""
        for own, rival in zip(self.steps, other.steps, strict=False):
            if own.move != rival.move:
                return reason_over(own.view, own.move, rival.move)
        return self.reason


def continues_answer(before: View, after: View) -> bool:
    """Whether the seat's next move still belongs to the same answer."""
    return after.to_move == before.seat and after.round == before.round and after.unseen() == before.unseen()


def checked_answer(game: Game, text: str) -> Answer:
    """The answer's moves in standard notation. Raises ValueError if they are not a legal answer."""
    trial, before = game.copy(), game.view(game.to_move or 0)
    for written in text.split(","):
        if len(trial.moves) > len(game.moves) and not continues_answer(before, trial.view(before.seat)):
            raise ValueError(f"The answer has ended before {written!r}.")
        trial.play(written)
    return trial.moves[len(game.moves) :]


def rated(game: Game, moves: Answer = (), whole: bool = False) -> Generator[None, None, RatedAnswer]:
    """Rate each move of an answer. With `whole`, the expert supplies the moves that are missing."""
    trial, steps = game.copy(), list[AnswerStep]()
    first = view = game.view(game.to_move or 0)
    while len(steps) < len(moves) or (whole and (not steps or continues_answer(first, view))):
        ranking = yield from rate(view)
        move = next((each for each in ranking if each in moves[len(steps) :][:1]), ranking[0])
        steps.append(AnswerStep(view, move, ranking))
        trial.play(str(move))
        view = trial.view(first.seat)
    return RatedAnswer(tuple(steps))
