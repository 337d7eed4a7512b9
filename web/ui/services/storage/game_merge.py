"""The merge rule for copies of one game, from several tabs or devices."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from knocksnatch._page import OpenGame
from ui.services.edits import Text
from ui.services.match import Match, Player


def deal_of(game: OpenGame) -> object:
    """Ending a game early changes its number of rounds, and drops the later decks."""
    setup = game.setup
    options = setup.options._asdict() | {"rounds": 0}
    return game.name, game.players, setup.seed, options, setup.decks[:1], setup.position


def leads_to(earlier: OpenGame, later: OpenGame) -> bool:
    """Whether playing on can make one the other, or ending it early can. A result is final."""
    if earlier.is_over and not (later.is_over and later.moves == earlier.moves):
        return False
    return deal_of(earlier) == deal_of(later) and later.moves[: len(earlier.moves)] == earlier.moves


def moves_in_common(one: OpenGame, other: OpenGame) -> int:
    return sum(
        1 for _pair in takewhile(lambda pair: pair[0] == pair[1], zip(one.moves, other.moves, strict=False))
    )


def merge_games(copies: Sequence[Match]) -> list[Match]:
    """Each line of play stays, as far as it got. It takes over what the other copies know about it."""
    ranked, furthest = sorted(copies, key=_rank, reverse=True), list[Match]()
    for copy in ranked:
        if not any(leads_to(copy.game, other.game) for other in furthest):
            furthest.append(copy)
    return [
        _completed(match, [each for each in ranked if deal_of(each.game) == deal_of(match.game)])
        for match in furthest
    ]


def _rank(match: Match) -> tuple[object, ...]:
    """The last parts only settle ties, and leave out all that `_completed` changes."""
    is_over = match.game.is_over
    seats = [(player.kind, player.language, player.turned, player.steady_help) for player in match.players]
    rest = seats, match.notes, match.last_round, match.open_hands, match.started, match.began, match.finished
    return (
        is_over,
        len(match.game.moves),
        match.sheets_seen,
        -match.updated if is_over else match.updated,
        repr(rest),
    )


def _completed(match: Match, copies: Sequence[Match]) -> Match:
    shared = [(copy, moves_in_common(copy.game, match.game)) for copy in copies]
    comments: dict[int, Text] = {}
    for copy in copies:
        for moves, text in copy.comments.items() if leads_to(copy.game, match.game) else ():
            comments[moves] = comments.get(moves, Text()).merged(*text.edits)
    players = tuple(
        _seat(own, [(copy.players[seat], moves) for copy, moves in shared])
        for seat, own in enumerate(match.players)
    )
    return replace(match, players=players, comments=comments)


def _seat(own: Player, copies: Sequence[tuple[Player, int]]) -> Player:
    """`copies` come with the number of moves that their game shares with this one."""
    helped = [
        each.helped_at for each, moves in copies if each.helped_at is not None and each.helped_at <= moves
    ]
    named = max((each for each, _moves in copies), key=lambda each: (each.named_at, each.name, each.person))
    if not named.named_at:  # A copy from an old release or from a frame does not say whose the seat is.
        known = (each for each, _moves in copies if each.person and own.name in ("", each.name))
        named = own if own.person else next(known, own)
    return own._replace(
        name=named.name,
        person=named.person,
        guest=named.guest,
        named_at=named.named_at,
        helped_at=min(helped, default=own.helped_at),
    )
