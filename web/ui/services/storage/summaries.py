"""The few facts about a match that lists need, stored apart so that a list replays no game."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from knocksnatch._page import rules_of
from ui.services.match import Match, Player
from ui.services.seating import with_own_animals
from ui.services.storage.saves import LATEST_TIME, read_seat, write_seat
from ui.services.storage.stored import field, of_format, optional_list, whole_field

SUMMARY_FORMAT = 1


class Summary(NamedTuple):
    id: str
    game: str
    origin: str
    updated: int
    """In milliseconds since 1970."""
    players: tuple[Player, ...]
    totals: tuple[int, ...]
    places: tuple[int, ...]
    """By seat, with 1 for each winner. All 0 until the game is over."""
    rounds_over: int
    rounds: int
    assisted: bool
    earlier: tuple[int, ...] = ()
    """In a game that began at a position: by seat, the part of the total that came with it."""

    @property
    def is_over(self) -> bool:
        return any(self.places)

    def is_assisted(self, seat: int) -> bool:
        return self.assisted or self.players[seat].assisted


def summarize(match: Match, updated: int) -> Summary:
    game = match.game
    return Summary(
        match.id,
        game.name,
        match.origin,
        updated,
        match.players,
        game.totals,
        game.places if game.is_over else (0,) * game.players,
        len(game.round_scores),
        match.rounds,
        match.assisted,
        (game.setup.earlier_totals or (0,) * game.players) if game.setup.position else (),
    )


def write_summary(summary: Summary) -> dict[str, Any]:
    """`state` and `origin` are indexed. Doubles are found by equal `seats`, so help stays out of those."""
    helped = [seat for seat, player in enumerate(summary.players) if player.assisted]
    seldom = {"assisted_seats": helped, "earlier": list(summary.earlier)}
    return {
        "format": SUMMARY_FORMAT,
        "state": "over" if summary.is_over else "playing",
        "game": summary.game,
        "origin": summary.origin,
        "updated": summary.updated,
        "seats": [
            write_seat(player) | {"total": total, "place": place}
            for player, total, place in zip(summary.players, summary.totals, summary.places, strict=True)
        ],
        "rounds_over": summary.rounds_over,
        "rounds": summary.rounds,
        "assisted": summary.assisted,
    } | {key: value for key, value in seldom.items() if value}


def read_summary(match_id: str, stored: object) -> Summary:
    fields = of_format(stored, SUMMARY_FORMAT)
    rules, seats = rules_of(fields.get("game")), field(fields, "seats", list)
    if len(seats) not in rules.player_counts:
        raise ValueError("The game has no table of this size.")
    places = tuple(whole_field(seat, "place", 0, len(seats)) for seat in seats)
    helped = optional_list(fields, "assisted_seats")
    players = tuple(read_seat(seat)._replace(assisted=index in helped) for index, seat in enumerate(seats))
    earlier = optional_list(fields, "earlier")
    if earlier and [*map(type, earlier)] != [int] * len(seats):
        raise ValueError("The earlier totals are not one whole number for each seat.")
    return Summary(
        match_id,
        rules.name,
        field(fields, "origin", str),
        whole_field(fields, "updated", 0, LATEST_TIME * 1000),
        with_own_animals(players),
        tuple(field(seat, "total", int) for seat in seats),
        places,
        whole_field(fields, "rounds_over", 1 if any(places) else 0, rules.most_rounds),
        whole_field(fields, "rounds", 1, rules.most_rounds),
        field(fields, "assisted", bool),
        tuple(earlier),
    )


def newest_first(summaries: Iterable[Summary]) -> list[Summary]:
    return sorted(summaries, key=lambda summary: summary.updated, reverse=True)
