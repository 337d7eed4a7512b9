"""Compares two plans by playing both out on the same guesses at the hidden cards."""

from random import random, randrange, seed
from typing import Any

from knocksnatch._ai.valuation import Outlook
from knocksnatch._grid.standing import lead_with
from knocksnatch.golf._bots._position import DOWN, OPEN, OVER, PLANS, is_allowed
from knocksnatch.golf._bots._worth import chance_with
from training.common.audit import Expected
from training.common.evaluator import Evaluator, reset
from training.common.lessons import shuffle
from training.golf.selfplay import Room, judge, learner_plan, new_game, shuffle_and_deal
from training.golf.simulator import carry_out, next_hole


def compare(evaluator: Evaluator, room: Room, number: int, is_close: bool, gaps: Any) -> Expected:
    """In a position from self-play, sets the best plan against the runner-up, or else against any other.

    Returns what the network expects, and fills `gaps` with those that came about.
    """
    seed(number)
    reset(evaluator)
    position, best = room.positions[0], _play_to_a_choice(evaluator, room)
    other = learner_plan(evaluator, room, 0.0, best) if is_close else best
    while other == best or not is_allowed(position, other):
        other = randrange(PLANS)
    _, chance, lead = judge(evaluator, room, best)
    _, other_chance, other_lead = judge(evaluator, room, other)
    expected = Expected(chance, other_chance, lead - other_lead, 1.0, float(position.holes_left))
    room.positions[2], room.secrets[2] = room.positions[0], room.secrets[0]
    for guess in range(len(gaps)):
        deal = number * len(gaps) + guess
        won, led = play_out(evaluator, room, best, deal)
        other_won, other_led = play_out(evaluator, room, other, deal)
        gaps[guess, 0], gaps[guess, 1] = won - other_won, led - other_led
    return expected


def _play_to_a_choice(evaluator: Evaluator, room: Room) -> int:
    position, secrets = room.positions[0], room.secrets[0]
    while True:
        new_game(room)
        while position.holes_left >= 0:
            shuffle_and_deal(position, secrets)
            while position.phase != OVER:
                best = learner_plan(evaluator, room, 0.0, PLANS)
                if position.phase != OPEN and random() < 0.002:
                    return best
                carry_out(position, secrets, best)
            next_hole(position, secrets)


def play_out(evaluator: Evaluator, room: Room, plan: int, deal: int) -> Outlook:
    room.positions[0], room.secrets[0] = room.positions[2], room.secrets[2]
    position, secrets, me = room.positions[0], room.secrets[0], room.positions[0].me
    seed(deal)
    reset(evaluator)
    end = position.pile_size  # The face-down cards go on top of the pile, and are dealt again from there.
    for seat in range(position.players):
        for cell in range(position.cards):
            secrets.pile[end] = secrets.cards[seat][cell]
            end += position.grids[seat][cell] == DOWN
    shuffle(secrets.pile, position.pile_size if position.reshuffled else end)
    shuffle(secrets.pile[position.pile_size :], end - position.pile_size)
    for seat in range(position.players):
        for cell in range(position.cards):
            if position.grids[seat][cell] == DOWN:
                end -= 1
                secrets.cards[seat][cell] = secrets.pile[end]
    carry_out(position, secrets, plan)
    while position.phase != OVER:
        carry_out(position, secrets, learner_plan(evaluator, room, 0.0, PLANS))
    chance = chance_with(position, me, secrets.scores, position.holes_left)
    return chance, lead_with(position, me, secrets.scores)
