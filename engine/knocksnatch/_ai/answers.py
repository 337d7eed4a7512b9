"""An answer: one seat's moves, as far as it can plan them before a card turns up or another seat decides."""

from collections.abc import Generator
from typing import NamedTuple, TypeAlias

from knocksnatch._ai.analysis import AnalysedMove, Analyser, Analysis, analysing, reason_over
from knocksnatch._ai.reasons import EQUAL, UNEXPLAINED
from knocksnatch._ai.valuation import Valuation
from knocksnatch._core.game import Game
from knocksnatch._core.rules import View

Answer: TypeAlias = tuple[str, ...]


class AnswerStep(NamedTuple):
    view: View
    move: AnalysedMove
    moves: Analysis


class AnalysedAnswer(NamedTuple):
    steps: tuple[AnswerStep, ...]

    @property
    def moves(self) -> Answer:
        return tuple(str(step.move) for step in self.steps)

    @property
    def value(self) -> Valuation:
        """The first move's values, which assume the best follow-up, less what the later moves give up."""
        (_, first, _), *later = self.steps
        chance = first.chance - sum(moves[0].chance - move.chance for _, move, moves in later)
        lead = first.lead - sum(moves[0].lead - move.lead for _, move, moves in later)
        is_exact = all(step.move.is_exact for step in self.steps)
        return Valuation(min(max(chance, 0), 1), lead, is_exact, noise=first.noise)

    @property
    def reason(self) -> str:
        """The reason for the move that beats its runner-up by most, among those that have a reason."""
        chosen = [step for step in self.steps if step.moves[1:]] or [*self.steps]
        chosen = [step for step in chosen if step.move.reason not in (EQUAL, UNEXPLAINED)] or chosen
        return max(chosen, key=lambda step: step.move.lead - step.moves[:2][-1].lead).move.reason

    def reason_over(self, other: "AnalysedAnswer") -> str:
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


def analysing_answer(
    game: Game, answer: Answer = (), analyser: Analyser = analysing
) -> Generator[None, None, AnalysedAnswer]:
    """Analyse each move of an answer. Without one, this finds the best answer."""
    trial, steps = game.copy(), list[AnswerStep]()
    first = view = game.view(game.to_move or 0)
    while len(steps) < len(answer) if answer else not steps or continues_answer(first, view):
        moves = yield from analyser(view)
        steps.append(AnswerStep(view, moves[moves.index(answer[len(steps)]) if answer else 0], moves))
        trial.play(str(steps[-1].move))
        view = trial.view(first.seat)
    return AnalysedAnswer(tuple(steps))
