"""Plays a plan out from the spare position of a `Room`, on a guess at the hidden cards."""

from random import random, randrange, seed

from knocksnatch._ai.valuation import Outlook
from knocksnatch.abluxxen._bots._odds import weigh_unseen, work_out_odds
from knocksnatch.abluxxen._bots._plans import Plan
from knocksnatch.abluxxen._bots._position import KINDS
from knocksnatch.abluxxen._bots._worth import final_chance, final_lead
from training.abluxxen.selfplay import Room, allowed_plans, judge, lay_table, learner_plan
from training.abluxxen.simulator import OVER, carry_out, final_prospect
from training.common.audit import Expected
from training.common.evaluator import Evaluator, reset
from training.common.pile import shuffle


def find_choice(evaluator: Evaluator, room: Room, number: int, is_close: bool) -> tuple[Plan, Plan, Expected]:
    """Play to a decision, and return its best plan and another, as `audit` describes."""
    seed(number)
    reset(evaluator)
    best, other, expected = _play_to_a_choice(evaluator, room, 2 + number % 4, is_close)
    room.positions[2], room.secrets[2] = room.positions[0], room.secrets[0]
    return best, other, expected


def _play_to_a_choice(
    evaluator: Evaluator, room: Room, players: int, is_close: bool
) -> tuple[Plan, Plan, Expected]:
    position, secrets, odds, after = room.positions[0], room.secrets[0], room.odds[0], room.prospects[0]
    lay_table(room, players)
    while True:
        plans = allowed_plans(position, secrets)
        best = learner_plan(evaluator, room, plans, False)
        others = [plan for plan in plans if plan.played != best.played]
        if others and random() < 0.02:
            other = (
                learner_plan(evaluator, room, others, False) if is_close else others[randrange(len(others))]
            )
            work_out_odds(position, odds)
            chance, lead = judge(evaluator, position, odds, best, after)
            other_chance, other_lead = judge(evaluator, position, odds, other, after)
            return best, other, Expected(chance, other_chance, lead - other_lead, 1.0, 0.0)
        carry_out(position, secrets, best)
        if position.phase == OVER:
            lay_table(room, players)


def play_out(evaluator: Evaluator, room: Room, plan: Plan, deal: int) -> Outlook:
    room.positions[0], room.secrets[0] = room.positions[2], room.secrets[2]
    position, secrets, after = room.positions[0], room.secrets[0], room.prospects[0]
    me = position.me
    seed(deal)
    reset(evaluator)
    _guess_hidden_cards(room)
    carry_out(position, secrets, plan)
    while position.phase != OVER:
        carry_out(position, secrets, learner_plan(evaluator, room, allowed_plans(position, secrets), False))
    final_prospect(position, after)
    position.me = me
    return final_chance(position, after), final_lead(position, after)


def _guess_hidden_cards(room: Room) -> None:
    position, secrets, odds = room.positions[0], room.secrets[0], room.odds[0]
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
