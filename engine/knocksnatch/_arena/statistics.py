"""Each bot's results, with 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from knocksnatch._arena.tournament import Outcome, Tournament

_Z = NormalDist().inv_cdf(0.975)


class Performance(NamedTuple):
    bot: str
    seats: int
    wins: float
    """The number of games won. A shared win is split."""
    win_share: float
    """The share of the games won by all of the bot's seats together."""
    win_interval: tuple[float, float]
    fair_share: float
    mean_points: float
    mean_lead: float
    """Points ahead of the average seat of the other bots. More is better in every game."""
    lead_interval: tuple[float, float] | None
    """The 95% interval of the mean lead, or None after a single game."""
    mean_move_ms: float
    slowest_move_ms: float


def performances(tournament: Tournament, outcomes: Sequence[Outcome]) -> list[Performance]:
    in_order = sorted(outcomes, key=lambda outcome: outcome.pairing.number)
    return [_performance(tournament, entrant, in_order) for entrant in range(len(tournament.bots))]


def _performance(tournament: Tournament, entrant: int, outcomes: Sequence[Outcome]) -> Performance:
    wins, points, leads, clocks = 0.0, [], [], []
    for outcome in outcomes:
        own = [seat for seat, seated in enumerate(outcome.pairing.entrants) if seated == entrant]
        others = [seat for seat in range(tournament.players) if seat not in own]
        wins += sum(seat in own for seat in outcome.winners) / len(outcome.winners)
        points += [outcome.points[seat] for seat in own]
        leads.append(
            fmean(outcome.payoffs[seat] for seat in own) - fmean(outcome.payoffs[seat] for seat in others)
        )
        clocks += [outcome.clocks[seat] for seat in own]
    seats = tournament.lineup.count(entrant)
    return Performance(
        bot=tournament.bots[entrant],
        seats=seats,
        wins=wins,
        win_share=wins / len(outcomes),
        win_interval=wilson_interval(wins, len(outcomes)),
        fair_share=seats / tournament.players,
        mean_points=fmean(points),
        mean_lead=fmean(leads),
        lead_interval=mean_interval(leads),
        mean_move_ms=1000 * sum(clock.seconds for clock in clocks) / sum(clock.moves for clock in clocks),
        slowest_move_ms=1000 * max(clock.slowest for clock in clocks),
    )


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike the normal interval, it holds near 0% and 100%."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def mean_interval(values: Sequence[float]) -> tuple[float, float] | None:
    if len(values) < 2:
        return None
    margin = _Z * stdev(values) / sqrt(len(values))
    return fmean(values) - margin, fmean(values) + margin
