"""Plays a plan out from the spare position of a `Buffers`, on a guess at the hidden cards."""

from random import random, randrange, seed

from knocksnatch._ai.valuation import Outlook
from knocksnatch._grid.standing import lead_with
from knocksnatch.golf._bots._position import DOWN, OPEN, OVER, PLANS, is_allowed
from knocksnatch.golf._bots._worth import chance_with
from training.common.audit import Expected
from training.common.evaluator import Evaluator, reset
from training.common.pile import shuffle_unseen
from training.golf.selfplay import Buffers, judge, learner_plan, new_game, shuffle_and_deal
from training.golf.simulator import apply_plan, next_hole


def find_choice(
    evaluator: Evaluator, buffers: Buffers, number: int, is_close: bool
) -> tuple[int, int, Expected]:
    """Play to a decision, and return its best plan and another, as `audit` describes."""
    seed(number)
    reset(evaluator)
    position, best = buffers.positions[0], _play_to_a_choice(evaluator, buffers)
    other = learner_plan(evaluator, buffers, 0.0, best) if is_close else best
    while other == best or not is_allowed(position, other):
        other = randrange(PLANS)
    _, chance, lead = judge(evaluator, buffers, best)
    _, other_chance, other_lead = judge(evaluator, buffers, other)
    expected = Expected(chance, other_chance, lead - other_lead, 1.0, float(position.holes_left))
    buffers.positions[2], buffers.secrets[2] = buffers.positions[0], buffers.secrets[0]
    return best, other, expected


def _play_to_a_choice(evaluator: Evaluator, buffers: Buffers) -> int:
    position, secrets = buffers.positions[0], buffers.secrets[0]
    while True:
        new_game(buffers)
        while position.holes_left >= 0:
            shuffle_and_deal(position, secrets)
            while position.phase != OVER:
                best = learner_plan(evaluator, buffers, 0.0, PLANS)
                if position.phase != OPEN and random() < 0.002:
                    return best
                apply_plan(position, secrets, best)
            next_hole(position, secrets)


def play_out(evaluator: Evaluator, buffers: Buffers, plan: int, deal: int) -> Outlook:
    buffers.positions[0], buffers.secrets[0] = buffers.positions[2], buffers.secrets[2]
    position, secrets, me = buffers.positions[0], buffers.secrets[0], buffers.positions[0].me
    seed(deal)
    reset(evaluator)
    end = position.pile_size  # The face-down cards go on top of the pile, and are dealt again from there.
    for seat in range(position.players):
        for cell in range(position.cards):
            secrets.pile[end] = secrets.cards[seat][cell]
            end += position.grids[seat][cell] == DOWN
    shuffle_unseen(position, secrets, end)
    for seat in range(position.players):
        for cell in range(position.cards):
            if position.grids[seat][cell] == DOWN:
                end -= 1
                secrets.cards[seat][cell] = secrets.pile[end]
    apply_plan(position, secrets, plan)
    while position.phase != OVER:
        apply_plan(position, secrets, learner_plan(evaluator, buffers, 0.0, PLANS))
    chance = chance_with(position, me, secrets.scores, position.holes_left)
    return chance, lead_with(position, me, secrets.scores)
