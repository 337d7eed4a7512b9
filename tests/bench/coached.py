"""Games for the coach's benches, and the players who sit in them."""

from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean, stdev

from knocksnatch import make_bot
from knocksnatch._ai.bot import run_to_end
from knocksnatch._ai.review import Analysis
from knocksnatch._ai.standing import outlook_after
from knocksnatch._page import new_game

FIRST_SEED = 600_000


class Sloppy:
    """The expert, but for a share of random moves."""

    def __init__(self, game, seed, share):
        self.expert, self.rng, self.share = make_bot(game, "expert"), Random(seed), share

    def choose(self, view):
        is_slip = self.rng.random() < self.share
        return self.rng.choice(view.legal_moves) if is_slip else self.expert.choose(view)


def player(game, kind, seed):
    shares = {"random": 1, "sloppy": 0.15}
    return Sloppy(game, seed, shares[kind]) if kind in shares else make_bot(game, kind, seed)


def played(name, kinds, seed, options):
    game = new_game(name, len(kinds), seed, options)
    players = [player(name, kind, seed + seat) for seat, kind in enumerate(kinds)]
    while game.to_move is not None:
        game.play(str(players[game.to_move].choose(game.view(game.to_move))))
    return game


def on_all_cores(function, numbers):
    """Each result depends on its number alone, so the figures are the same on any number of cores."""
    with ProcessPoolExecutor() as pool:
        return list(pool.map(function, numbers))


def lead_of(game, seat):
    view = game.view(seat)
    return outlook_after(view, view.results)[1]


class LuckOnly(Analysis):
    def _judge(self, *_decision):
        yield


class CostsOnly(Analysis):
    def _add_luck(self, *_views):
        yield


def finished(analysis):
    run_to_end(analysis.work)
    return analysis


def margin(numbers):
    """Of their mean, at 95%."""
    return 1.96 * stdev(numbers) / len(numbers) ** 0.5


def with_margin(numbers):
    return f"{fmean(numbers):.1f} ± {margin(numbers):.1f}"
