"""What each unseen card brings the seats, less the mean over all that it could have been.

Rules of thumb put a value on the cards. However rough they are, the result averages exactly 0.
"""

from math import sqrt
from typing import Any

from knocksnatch._grid.standing import share_with
from knocksnatch.allegra._bots._plans import Workspace
from knocksnatch.allegra._bots._position import CELLS, DOWN, FLIP, NOBODY, RANKS, shared_cell
from knocksnatch.allegra._bots._stats import saving
from knocksnatch.allegra._bots._worth import ROUND_SPREAD
from training.allegra.simulator import HiddenState, card_at

_KEPT, _KEPT_LATE = 0.38, 0.82
"""The share of a card's gain that shows in the final lead, before there is a finisher and after."""


def add_luck(workspace: Workspace, luck: Any, gains: Any) -> None:
    """Adds what these points, by seat, do for each seat's chance and lead, and wipes them."""
    position, after = workspace.position, workspace.after
    players, total, weighted = position.players, 0.0, 0.0
    spread = ROUND_SPREAD * position.scale * sqrt(position.rounds_left + (0.6 if after.clock else 0.3))
    for seat in range(players):
        after.threats[seat] = share_with(position, seat, after.scores, spread)
        total, weighted = total + gains[seat], weighted + after.threats[seat] * gains[seat]
    for seat in range(players):
        luck[seat, 0] += after.threats[seat] * (gains[seat] - weighted) / spread
        luck[seat, 1] += gains[seat] - (total - gains[seat]) / (players - 1)
        gains[seat] = 0


def of_draw(workspace: Workspace, card: int, gains: Any) -> None:
    position, stats = workspace.position, workspace.all_stats[workspace.position.active]
    for rank in range(RANKS):
        gain = _KEPT * max(stats.gains[rank], position.scale)
        if position.finisher != NOBODY:
            gain = _KEPT_LATE * max(stats.dearest - (rank - 1), stats.triples[rank], 0.0)
        gains[position.active] += ((rank == card) - position.drawn[rank]) * gain


def of_hidden_card(workspace: Workspace, secrets: HiddenState, plan: int, gains: Any) -> None:
    """Add to `gains` the luck of the face-down card that this simulated plan flips or discards."""
    position, after, cell = workspace.position, workspace.after, plan % CELLS
    card, is_open = card_at(position, secrets, position.active, cell), after.finisher == NOBODY
    kept = _KEPT if is_open else _KEPT_LATE
    neighbour, theirs = shared_cell(position.players, position.active, cell)
    for rank in range(RANKS):
        surprise = (rank == card) - position.hidden[rank]
        if plan >= FLIP:
            for seat, own in ((position.active, cell), (neighbour, theirs)):
                if seat != NOBODY:
                    saved = saving(position, position.grids[seat], own, rank, 0.5 * is_open)
                    gains[seat] += surprise * kept * (saved - rank)
        elif after.active != NOBODY:
            stats = workspace.all_stats[after.active]
            gains[after.active] += surprise * kept * max(stats.gains[rank], stats.usual)


def of_reveal(workspace: Workspace, secrets: HiddenState, gains: Any) -> None:
    position = workspace.position
    for seat in range(position.players):
        for cell in range(CELLS):
            if position.grids[seat][cell] == DOWN:
                gains[seat] += position.points[DOWN] - (card_at(position, secrets, seat, cell) - 1)
