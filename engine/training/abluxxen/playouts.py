"""Plays a plan out from the spare position of a `Buffers`, on a guess at the hidden cards."""

from random import random, randrange, seed

from knocksnatch._ai.valuation import Outlook
from knocksnatch.abluxxen._bots._odds import weigh_unseen, work_out_odds
from knocksnatch.abluxxen._bots._plans import Plan
from knocksnatch.abluxxen._bots._position import KINDS
from knocksnatch.abluxxen._bots._worth import final_chance, final_lead
from training.abluxxen.selfplay import Buffers, allowed_plans, judge, learner_plan, new_table
from training.abluxxen.simulator import OVER, apply_plan, final_afterstate
from training.common.audit import Expected
from training.common.evaluator import Evaluator, reset
from training.common.pile import shuffle


def find_choice(
    evaluator: Evaluator, buffers: Buffers, number: int, is_close: bool
) -> tuple[Plan, Plan, Expected]:
    """Play to a decision, and return its best plan and another, as `audit` describes."""
    seed(number)
    reset(evaluator)
    best, other, expected = _play_to_a_choice(evaluator, buffers, 2 + number % 4, is_close)
    buffers.positions[2], buffers.secrets[2] = buffers.positions[0], buffers.secrets[0]
    return best, other, expected


def _play_to_a_choice(
    evaluator: Evaluator, buffers: Buffers, players: int, is_close: bool
) -> tuple[Plan, Plan, Expected]:
    position, secrets = buffers.positions[0], buffers.secrets[0]
    odds, after = buffers.odds[0], buffers.afterstates[0]
    new_table(buffers, players)
    while True:
        plans = allowed_plans(position, secrets)
        best = learner_plan(evaluator, buffers, plans, False)
        others = [plan for plan in plans if plan.played != best.played]
        if others and random() < 0.02:
            if is_close:
                other = learner_plan(evaluator, buffers, others, False)
            else:
                other = others[randrange(len(others))]
            work_out_odds(position, odds)
            chance, lead = judge(evaluator, position, odds, best, after)
            other_chance, other_lead = judge(evaluator, position, odds, other, after)
            return best, other, Expected(chance, other_chance, lead - other_lead, 1.0, 0.0)
        apply_plan(position, secrets, best)
        if position.phase == OVER:
            new_table(buffers, players)


def play_out(evaluator: Evaluator, buffers: Buffers, plan: Plan, deal: int) -> Outlook:
    buffers.positions[0], buffers.secrets[0] = buffers.positions[2], buffers.secrets[2]
    position, secrets, after = buffers.positions[0], buffers.secrets[0], buffers.afterstates[0]
    me = position.me
    seed(deal)
    reset(evaluator)
    _guess_hidden_cards(buffers)
    apply_plan(position, secrets, plan)
    while position.phase != OVER:
        best = learner_plan(evaluator, buffers, allowed_plans(position, secrets), False)
        apply_plan(position, secrets, best)
    final_afterstate(position, after)
    position.me = me
    return final_chance(position, after), final_lead(position, after)


def _guess_hidden_cards(buffers: Buffers) -> None:
    position, secrets, odds = buffers.positions[0], buffers.secrets[0], buffers.odds[0]
    left = 0
    for card in range(KINDS):
        for _ in range(position.unseen[card]):
            secrets.pile[left] = card
            left += 1
    for seat in range(position.players):
        if seat == position.me:
            continue
        weigh_unseen(position, seat, odds)
        missing = position.hand_size[seat]
        for card in range(KINDS):
            secrets.hands[seat][card] = position.known[seat][card]
            missing -= position.known[seat][card]
        while missing:
            index = randrange(left)
            if random() < odds.weights[secrets.pile[index]]:
                secrets.hands[seat][secrets.pile[index]] += 1
                left, missing = left - 1, missing - 1
                secrets.pile[index] = secrets.pile[left]
    shuffle(secrets.pile, left)
