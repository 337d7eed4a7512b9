"""`knocksnatch review`."""

import argparse
import json
from itertools import compress
from typing import Any

from knocksnatch._ai.analysis import AnalysedMove
from knocksnatch._ai.grade import grade_of
from knocksnatch._ai.levels import coach_of
from knocksnatch._ai.review import Mistake, ReviewedDecision, RunningReview, finished_review
from knocksnatch._cli.records import FILE_HELP, read_game
from knocksnatch._core.game import Game

_GRADES = ("", "slip", "mistake", "blunder")


def register(commands: "argparse._SubParsersAction[Any]") -> None:
    review = commands.add_parser("review", help="judge one seat's decisions and luck in a finished game")
    review.add_argument("file", metavar="FILE", help=FILE_HELP)
    review.add_argument("--seat", metavar="N", type=int, default=0, help="counted from 0 (default: 0)")
    review.add_argument("--json", action="store_true", help="print every decision, as JSON")
    review.set_defaults(run=_review)


def _review(chosen: argparse.Namespace) -> None:
    game = read_game(chosen.file)
    review = finished_review(game, chosen.seat)
    if chosen.json:
        decisions = [*map(_fields, review.decisions)]
        print(
            json.dumps(
                {"seat": chosen.seat, "lost": review.lost, "luck": review.luck, "decisions": decisions}
            )
        )
    else:
        print(_summary(game, chosen.seat, review), *map(_mistake, review.mistakes), sep="\n\n")


def _fields(decision: ReviewedDecision) -> dict[str, object]:
    moves = [
        {"move": move, "lead": move.lead, "chance": move.chance, "cost": move.cost} for move in decision.moves
    ]
    return decision._asdict() | {"moves": moves}


def _summary(game: Game, seat: int, review: RunningReview) -> str:
    luck = f", and luck was worth {review.luck:+.1f}" if coach_of(game.name).shows_luck else ""
    likely, possible = grade_of(game.name, game.players, review.lost, review.counted_decisions)
    lower, upper = (level or "below easy" for level in likely)
    return (
        f"Seat {seat}: {len(review.decisions)} decisions cost {review.lost:.1f} points{luck}.\n"
        f"Level: {lower if lower == upper else f'between {lower} and {upper}'}. "
        f"So few decisions would fit {possible[0] or 'below easy'} to {possible[1] or 'below easy'}.\n"
        "Points are points of lead over the others' mean. A chance of "
        "winning is between equally good players."
    )


def _mistake(mistake: Mistake) -> str:
    decision = mistake.decision
    costly = " and ".join(compress(("points", "the chance of winning"), mistake.grades))
    return (
        f"Move {decision.number + 1} (round {mistake.view.round + 1}, turn {mistake.turn}): "
        f"a {_GRADES[max(mistake.grades)]} in {costly}\n"
        f"  played  {_rated(decision.played)}\n  better  {_rated(decision.best)}\n  {mistake.reason}"
    )


def _rated(move: AnalysedMove) -> str:
    return f"{move}: lead {move.lead:+.1f}, chance {move.chance:.0%}"
