"""Takes a real position of Allegra to the compiled play-outs."""

from collections.abc import Sequence
from functools import partial

from knocksnatch import sample_game
from knocksnatch._ai.levels import Steps
from knocksnatch._page import Cell, OpenGame
from knocksnatch.allegra._bots._expert import WEIGHTS
from knocksnatch.allegra._bots._position import PLANS, is_allowed
from knocksnatch.allegra._bots._reading import position_of, steps_of, triple_places
from knocksnatch.allegra._cards import triples
from knocksnatch.allegra._view import AllegraView
from training.allegra.playouts import play_out
from training.allegra.selfplay import Buffers
from training.allegra.simulator import HiddenState
from training.common.compiler import allocate, compiled
from training.common.evaluator import Evaluator
from training.common.mining import MiningConfig, PlayOut, copy_into, greedy_on_a_grid

_BUFFERS, _EVALUATOR = allocate(Buffers), Evaluator.stored_in(WEIGHTS)
_PLAY_OUT = compiled(play_out)


def _play_outs(view: AllegraView, steps: Steps) -> PlayOut:
    sample, position = OpenGame.of(sample_game(view, 0)), position_of(view)
    secrets = HiddenState(
        counts=[*view.options.counts],
        pile_size=view.pile_size,
        reshuffled=view.known_pile() is not None,
        discarded=len(view.discards),
    )
    secrets.pile[: view.pile_size] = [card + 1 for card in sample.pile]
    secrets.discards[: len(view.discards)] = [card + 1 for card in view.discards]
    for seat in range(view.players):
        secrets.cards[seat] = [sample.face_down.get(place, 0) + 1 for place in view.places(seat)]
    copy_into(_BUFFERS.positions[2], position)
    copy_into(_BUFFERS.secrets[2], secrets)
    [plan] = (plan for plan in range(PLANS) if is_allowed(position, plan) and steps_of(view, plan) == steps)
    return partial(_PLAY_OUT, _EVALUATOR, _BUFFERS, plan)


def _sum_of(view: AllegraView, table: Sequence[Cell]) -> float:
    area, unseen = view.places(view.seat), view.unseen()
    cells = [table[place] for place in set(area) - set(triples(table, area))]
    return sum(cell for cell in cells if isinstance(cell, int)) + cells.count("?") * sum(unseen) / len(unseen)


def _greedy(view: AllegraView) -> Steps:
    if view.phase != "knock":
        return greedy_on_a_grid(view, _sum_of)
    return "knock" if triple_places(view.table, view.places(view.seat), view.card or 0) else "pass", ""


MINING = MiningConfig("allegra", ("turn", "knock", "drawn"), _greedy, _play_outs)
