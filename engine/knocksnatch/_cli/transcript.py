"""A game as text to read: each round turn by turn, then the scores."""

import json
from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from knocksnatch._cli.output import printable, table
from knocksnatch._core.open_game import OpenGame
from knocksnatch._core.rules import Event, Rules


class _Move(NamedTuple):
    round: int
    number: int
    seat: int | None
    move: str
    events: list[Event]


def transcript(game: OpenGame) -> str:
    return "\n\n".join(
        filter(None, [_heading(game), game.setup.position, *_rounds(game), *_scores(game), _outcome(game)])
    )


def _heading(game: OpenGame) -> str:
    setup = game.setup
    options = ", ".join(f"{name}={json.dumps(value)}" for name, value in setup.options._asdict().items())
    lines = [f"{game.name.title()}, {game.players} players, seed {setup.seed}", f"Options: {options}"]
    return "\n".join([*lines, *(printable(f"{key}: {value}") for key, value in setup.extras)])


def _moves(game: OpenGame) -> Iterator[_Move]:
    replay = game.rewound(0)
    for number, move in enumerate(game.moves, start=1):
        round_number, seat = len(replay.round_scores) + 1, replay.to_move
        yield _Move(round_number, number, seat, move, replay.play(move))


def _rounds(game: OpenGame) -> Iterator[str]:
    rules = game.setup.rules
    for round_number, moves in groupby(_moves(game), key=lambda made: made.round):
        yield "\n".join([f"Round {round_number}", *(_line(rules, made) for made in moves)])


def _line(rules: Rules, made: _Move) -> str:
    told = [_event_text(rules, event, made.seat) for event in _of_this_round(made.events)]
    news = "; ".join(text for text in told if text.replace(":", "") != made.move)
    return f"{made.number:>6}  seat {made.seat}  {made.move:<14}  {news}".rstrip()


def _of_this_round(events: list[Event]) -> Iterator[Event]:
    return takewhile(lambda event: event.kind != "deal", events)


def _event_text(rules: Rules, event: Event, mover: int | None) -> str:
    who = "" if event.seat in (None, mover) else f" (seat {event.seat})"
    cards = " ".join("?" if card is None else rules.name_card(card) for card in event.cards)
    return event.kind.replace("_", " ") + who + (f": {cards}" if cards else "")


def _seat_titles(game: OpenGame) -> list[str]:
    """Each seat's title, with its name if the record has one. Bad names are ignored, as in the page."""
    seats = game.extra("seats")
    if not (isinstance(seats, list) and len(seats) == game.players):
        seats = [None] * game.players
    names = (fields.get("name") if isinstance(fields, dict) else None for fields in seats)
    return [
        f"seat {seat} ({printable(name)})" if name and isinstance(name, str) else f"seat {seat}"
        for seat, name in enumerate(names)
    ]


def _scores(game: OpenGame) -> Iterator[str]:
    if scores := game.round_scores:
        rows: list[list[object]] = [["Scores", *_seat_titles(game)]]
        rows += [["Earlier", *game.setup.earlier_totals]] if game.setup.earlier_totals else []
        rows += [[f"Round {number}", *by_seat] for number, by_seat in enumerate(scores, start=1)]
        yield table([*rows, ["Total", *game.totals]])


def _outcome(game: OpenGame) -> str:
    if game.to_move is not None:
        return f"It's seat {game.to_move}'s turn. Possible moves: {', '.join(sorted(game.legal_moves()))}"
    seats = ", ".join(_seat_titles(game)[seat] for seat in game.winners)
    return f"The winner is {seats}." if len(game.winners) == 1 else f"It's a tie: {seats}."
