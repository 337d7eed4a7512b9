"""Plays a plan out from the spare position of a `Room`, on a guess at the hidden cards."""

from random import random, randrange, seed
from typing import Any

from knocksnatch._ai.valuation import Outlook
from knocksnatch._grid.standing import lead_with
from knocksnatch.allegra._bots._plans import Desk, foresee, outlook_of, survey_all
from knocksnatch.allegra._bots._position import ASKED, CELLS, DOWN, OPEN, OVER, PLANS, is_allowed
from knocksnatch.allegra._bots._worth import chance_with
from knocksnatch.allegra._cards import AREA_COLUMNS
from training.allegra.selfplay import (
    Room,
    carry_out_with_luck,
    ends_in_a_board,
    learner_plan,
    look,
    new_game,
    shuffle_and_deal,
)
from training.allegra.simulator import next_round
from training.common.audit import Expected
from training.common.evaluator import reset
from training.common.pile import shuffle_unseen

_NO_PLAN = 1 << PLANS
"""A mask that bars no plan. As it is not 0, hopeless plans are not skipped either."""


def find_choice(evaluator: Any, room: Room, number: int, is_close: bool) -> tuple[int, int, Expected]:
    """Play to a decision, and return its best plan and another, as `audit` describes."""
    seed(number)
    reset(evaluator)
    position = room.positions[0]
    desk = Desk(position, room.prospects[0], room.surveys, evaluator)
    best = _play_to_a_choice(desk, room)
    other = learner_plan(desk, room, 0.0, 1 << best) if is_close else best
    while other == best or not is_allowed(position, other):
        other = randrange(PLANS)
    (chance, lead), (other_chance, other_lead) = outlook_of(desk, best), outlook_of(desk, other)
    expected = Expected(chance, other_chance, lead - other_lead, position.scale, float(position.rounds_left))
    room.positions[2], room.secrets[2] = room.positions[0], room.secrets[0]
    return best, other, expected


def _step(desk: Desk, room: Room, plan: int) -> None:
    if ends_in_a_board(desk.position, plan):
        foresee(desk, plan)
    carry_out_with_luck(desk, room, plan, room.luck)
    if desk.position.phase != OVER:
        look(desk, room.secrets[0])


def _play_to_a_choice(desk: Desk, room: Room) -> int:
    """Play to a random decision. Knock answers are many and mostly obvious, so fewer are taken."""
    position, secrets = desk.position, room.secrets[0]
    while True:
        new_game(room)
        while position.rounds_left >= 0:
            shuffle_and_deal(position, secrets)
            look(desk, secrets)
            while position.phase != OVER:
                if position.phase != OPEN and random() < (0.0004 if position.phase == ASKED else 0.004):
                    return learner_plan(desk, room, 0.0, _NO_PLAN)
                _step(desk, room, learner_plan(desk, room, 0.0, 0))
            next_round(position, secrets)


def play_out(evaluator: Any, room: Room, plan: int, deal: int) -> Outlook:
    """Play a plan out to the end of the round. Returns the chance and the lead, with the luck taken out."""
    room.positions[0], room.secrets[0] = room.positions[2], room.secrets[2]
    desk = Desk(room.positions[0], room.prospects[0], room.surveys, evaluator)
    position, secrets, me = desk.position, room.secrets[0], desk.position.me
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
    room.luck[me, 0] = room.luck[me, 1] = 0
    survey_all(desk)
    _step(desk, room, plan)
    while position.phase != OVER:
        _step(desk, room, learner_plan(desk, room, 0.0, 0))
    chance = chance_with(position, me, secrets.scores) - room.luck[me, 0]
    return chance, lead_with(position, me, secrets.scores) - room.luck[me, 1]
