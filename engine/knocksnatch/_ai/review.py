"""Judges a seat's decisions and its luck. Each value rests on the view that the seat had then."""

from collections import Counter
from collections.abc import Container, Generator
from typing import NamedTuple, TypeAlias

from knocksnatch._ai.bot import run_to_end
from knocksnatch._ai.levels import coach_of
from knocksnatch._ai.rating import RatedMove, rate, reason_over
from knocksnatch._ai.standing import outlook_after
from knocksnatch._core.checks import whole_number
from knocksnatch._core.game import Game
from knocksnatch._core.message import quoted
from knocksnatch._core.open_game import OpenGame
from knocksnatch._core.rules import View

Work: TypeAlias = Generator[None, None, None]
Curve: TypeAlias = list[tuple[int, float]]
"""A seat's chance of winning, each with the number of moves made by then."""

POINT_GRADES = (1, 3, 7)
CHANCE_GRADES = (0.03, 0.08, 0.18)
"""From these costs on, a move is a slip, a mistake and a blunder."""
_DOUBT = 0.5
"""A move that costs fewer standard errors than this may well be no worse, and is not a mistake."""


class ReviewedDecision(NamedTuple):
    number: int
    """How many moves came before it, so its index in `game.moves`."""
    played: RatedMove
    best: RatedMove
    """The move with the highest expected lead."""
    cost: float
    """The points of lead that the played move gives up against `best`."""
    moves: tuple[RatedMove, ...]
    """All legal moves. The first is the expert's choice, which puts winning before points."""


class Review(NamedTuple):
    """One seat's review. Points measure its lead over the others' average score, so more is better."""

    lost: float
    luck: float
    decisions: tuple[ReviewedDecision, ...]


class Mistake(NamedTuple):
    """A move that is clearly worse than the expert's choice. Following a hint is never one."""

    decision: ReviewedDecision
    view: View
    turn: int
    """The turn's number in its round, counted from 1 over all seats."""

    @property
    def grades(self) -> tuple[int, int]:
        return grades_of(self.decision.played, self.decision.moves[0])

    @property
    def reason(self) -> str:
        return reason_over(self.view, self.decision.moves[0], self.decision.played)


class LuckEvent(NamedTuple):
    """A stroke of luck: the points that a deal, or the cards revealed by one move, gave the seat."""

    moves: int
    """How many moves had been made by then."""
    round: int
    turn: int
    """The turn's number in its round, or 0 for the deal."""
    points: float


def grades_of(move: RatedMove, advised: RatedMove) -> tuple[int, int]:
    """How bad a move is, from 0 to 3: first in points, then in the chance of winning."""
    points, chance = advised.lead - move.lead, advised.chance - move.chance
    return (
        sum(points >= least for least in POINT_GRADES) if points > _DOUBT * move._lead_margin else 0,
        sum(chance >= least for least in CHANCE_GRADES) if chance > _DOUBT * move._chance_margin else 0,
    )


class Analysis:
    """A review that is under way."""

    def __init__(self, game: OpenGame, seat: int, skipped: Container[int] = ()) -> None:
        """The `skipped` moves, by their numbers, were made by someone else and are not judged."""
        self._skipped = skipped
        self._game, self._seat, self._coach = game, seat, coach_of(game.name)
        self._replay = game.rewound(0)
        self.decisions: list[ReviewedDecision] = []
        self.mistakes: list[Mistake] = []
        self.strokes: list[LuckEvent] = []
        self.curve: Curve = [(0, 1 / game.players)]
        self.counted_decisions = 0
        """How many of the decisions took some thought."""
        self.progress = 0.0
        self.finished = False
        self.work = self._work()
        """The generator that does the review. It yields every few milliseconds, and can be resumed."""

    @property
    def review(self) -> Review:
        lost = sum(decision.cost for decision in self.decisions)
        return Review(lost, sum(stroke.points for stroke in self.strokes), tuple(self.decisions))

    @property
    def shortfall(self) -> float:
        """The points lost against the expert's choices, which may trade lead for wins. Grades use it."""
        return sum(max(each.moves[0].lead - each.played.lead, 0) for each in self.decisions)

    def _work(self) -> Work:
        replay, moves, seat = self._replay, self._game.moves, self._seat
        turns: Counter[int] = Counter()
        view = replay.view(seat)
        if not replay.setup.position:
            yield from self._add_luck(None, view, 0, 0)
        for count, move in enumerate(moves, start=1):
            self.progress = (count - 1) / len(moves)
            turns[view.round] += self._coach.begins_turn(move)
            if len(view.legal_moves) > 1 and count - 1 not in self._skipped:
                yield from self._judge(view, move, count - 1, max(turns[view.round], 1))
            replay.play(move)
            before, view = view, replay.view(seat)
            ends_round = len(view.results) > len(before.results)
            after = replay.at_round_end().view(seat) if ends_round else view
            yield from self._add_luck(before, after, count, max(turns[before.round], 1))
            if ends_round:
                _plot(self._game, self.curve, count, outlook_after(view, view.results)[0])
            if view.round > before.round:
                yield from self._add_luck(None, view, count, 0)
        self.progress, self.finished = 1.0, True

    def _add_luck(self, before: View | None, after: View, moves: int, turn: int) -> Work:
        yield
        if points := (yield from self._coach.luck(before, after, self._replay.pile)):
            self.strokes.append(LuckEvent(moves, after.round, turn, points))

    def _judge(self, view: View, move: str, number: int, turn: int) -> Work:
        moves = yield from rate(view)
        played, best = next(each for each in moves if each == move), max(moves, key=lambda each: each.lead)
        decision = ReviewedDecision(number, played, best, best.lead - played.lead, tuple(moves))
        self.decisions.append(decision)
        self.counted_decisions += self._coach.takes_thought(view, move)
        if any(grades_of(played, moves[0])):
            self.mistakes.append(Mistake(decision, view, turn))
            _plot(self._game, self.curve, number, moves[0].chance)
            _plot(self._game, self.curve, number + 1, played.chance)
        elif self._coach.is_charted(view, move):
            _plot(self._game, self.curve, number + 1, played.chance)


def _plot(game: OpenGame, curve: Curve, moves: int, chance: float) -> None:
    if game.setup.position and len(curve) == 1:  # The chances were not even at the start.
        curve[0] = (0, chance)
    curve.append((moves, chance))


def chart_all(game: OpenGame, curves: list[Curve]) -> Work:
    """Fills each seat's curve, more coarsely than its own analysis would."""
    coach, replay = coach_of(game.name), game.rewound(0)
    for curve in curves:
        curve.append((0, 1 / game.players))
    for count, move in enumerate(game.moves, start=1):
        yield
        view = replay.view(replay.to_move or 0)
        replay.play(move)
        if len(replay.round_scores) > len(view.results):
            for seat, curve in enumerate(curves):
                view = replay.view(seat)
                _plot(game, curve, count, outlook_after(view, view.results)[0])
        elif coach.is_charted(view, move):
            [rated] = yield from rate(view, move)
            _plot(game, curves[view.seat], count, rated.chance)


def analysed(game: Game, seat: int) -> Analysis:
    if not isinstance(game, Game):
        raise ValueError(f"game must come from new_game or load_record, not {quoted(game)}.")
    seat = whole_number("seat", seat, 0, game.players - 1)
    if game.to_move is not None:
        raise ValueError("This game is not over. Only a finished one can be reviewed.")
    game.record()  # A sampled game has none, and says so.
    analysis = Analysis(OpenGame.of(game), seat)
    run_to_end(analysis.work)
    return analysis


def review(game: Game, seat: int = 0) -> Review:
    """What a seat's decisions cost it in a finished game, and what the cards gave it."""
    return analysed(game, seat).review
