"""Plays a plan out from the spare position of a `Buffers`, on a guess at the hidden cards."""

from random import random, randrange, seed
from typing import Any

from knocksnatch._ai.valuation import Outlook
from knocksnatch._grid.standing import lead_with
from knocksnatch.allegra._bots._plans import Workspace, fill_all_stats, outlook_of, simulate
from knocksnatch.allegra._bots._position import ASKED, CELLS, DOWN, OPEN, OVER, PLANS, is_allowed
from knocksnatch.allegra._bots._worth import chance_with
from knocksnatch.allegra._cards import AREA_COLUMNS
from training.allegra.selfplay import (
    Buffers,
    apply_plan_with_luck,
    ends_in_a_board,
    learner_plan,
    new_game,
    observe,
    shuffle_and_deal,
)
from training.allegra.simulator import next_round
from training.common.audit import Expected
from training.common.evaluator import reset
from training.common.pile import shuffle_unseen

_NO_PLAN = 1 << PLANS
"""A mask that bars no plan. As it is not 0, hopeless plans are not skipped either."""


def find_choice(evaluator: Any, buffers: Buffers, number: int, is_close: bool) -> tuple[int, int, Expected]:
    """Play to a decision, and return its best plan and another, as `audit` describes."""
    seed(number)
    reset(evaluator)
    position = buffers.positions[0]
    workspace = Workspace(position, buffers.afterstates[0], buffers.all_stats, evaluator)
    best = _play_to_a_choice(workspace, buffers)
    other = learner_plan(workspace, buffers, 0.0, 1 << best) if is_close else best
    while other == best or not is_allowed(position, other):
        other = randrange(PLANS)
    (chance, lead), (other_chance, other_lead) = outlook_of(workspace, best), outlook_of(workspace, other)
    expected = Expected(chance, other_chance, lead - other_lead, position.scale, float(position.rounds_left))
    buffers.positions[2], buffers.secrets[2] = buffers.positions[0], buffers.secrets[0]
    return best, other, expected


def _step(workspace: Workspace, buffers: Buffers, plan: int) -> None:
    if ends_in_a_board(workspace.position, plan):
        simulate(workspace, plan)
    apply_plan_with_luck(workspace, buffers, plan, buffers.luck)
    if workspace.position.phase != OVER:
        observe(workspace, buffers.secrets[0])


def _play_to_a_choice(workspace: Workspace, buffers: Buffers) -> int:
    """Play to a random decision. Knock answers are many and mostly obvious, so fewer are taken."""
    position, secrets = workspace.position, buffers.secrets[0]
    while True:
        new_game(buffers)
        while position.rounds_left >= 0:
            shuffle_and_deal(position, secrets)
            observe(workspace, secrets)
            while position.phase != OVER:
                if position.phase != OPEN and random() < (0.0004 if position.phase == ASKED else 0.004):
                    return learner_plan(workspace, buffers, 0.0, _NO_PLAN)
                _step(workspace, buffers, learner_plan(workspace, buffers, 0.0, 0))
            next_round(position, secrets)


def play_out(evaluator: Any, buffers: Buffers, plan: int, deal: int) -> Outlook:
    """Play a plan out to the end of the round. Returns the chance and the lead, with the luck taken out."""
    buffers.positions[0], buffers.secrets[0] = buffers.positions[2], buffers.secrets[2]
    workspace = Workspace(buffers.positions[0], buffers.afterstates[0], buffers.all_stats, evaluator)
    position, secrets, me = workspace.position, buffers.secrets[0], workspace.position.me
    seed(deal)
    reset(evaluator)
    end = secrets.pile_size  # The face-down cards go on top of the pile, and are dealt again from there.
    for seat in range(position.players):
        for cell in range(CELLS):
            if cell % AREA_COLUMNS and position.grids[seat][cell] == DOWN:
                secrets.pile[end] = secrets.cards[seat][cell]
                end += 1
    shuffle_unseen(secrets, secrets, end)
    for seat in range(position.players):
        for cell in range(CELLS):
            if cell % AREA_COLUMNS and position.grids[seat][cell] == DOWN:
                end -= 1
                secrets.cards[seat][cell] = secrets.pile[end]
    buffers.luck[me, 0] = buffers.luck[me, 1] = 0
    fill_all_stats(workspace)
    _step(workspace, buffers, plan)
    while position.phase != OVER:
        _step(workspace, buffers, learner_plan(workspace, buffers, 0.0, 0))
    chance = chance_with(position, me, secrets.scores) - buffers.luck[me, 0]
    return chance, lead_with(position, me, secrets.scores) - buffers.luck[me, 1]
