"""A fast game of Allegra, a whole turn at a time."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from knocksnatch.allegra._bots._layout import CARDS, DOWN, EMPTY, SEATS
from training.allegra.compiled import Floats, compiled
from training.allegra.position import (
    AREA,
    NOBODY,
    PENALTY,
    PLACES,
    POSITION,
    Position,
    completes,
    count_in_area,
    declare_finisher,
    remove_triples,
)

MOST_CARDS = 30 * CARDS

STYLE = np.dtype(
    [
        ("by_rule", "?"),  # Else by the network.
        ("knocks", "?"),
        ("eager", "?"),  # Knocks for any triple or low card, whatever it costs.
        ("pairs", "?"),  # By rule: builds pairs.
        ("careful", "?"),  # By rule: does not finish when behind.
        ("low", "i1"),  # By rule: the highest card that it calls low.
        ("high", "i1"),  # By rule: it replaces cards above this with low ones.
        ("margin", "i1"),  # By rule: the least gain for any other swap.
        ("haste", "f4"),  # By the network: points that it gives for turning up a card.
        ("spite", "f4"),  # By the network: how much the others' scores count.
        ("explores", "f4"),  # By the network: its share of moves made to learn, not to win.
    ],
    align=True,
)
Style: TypeAlias = Annotated[Any, STYLE]

GAME = np.dtype(
    [
        ("position", POSITION),
        ("styles", STYLE, (SEATS,)),
        ("counts", "i8", CARDS),
        ("rounds_left", "i8"),  # After this one.
        ("totals", "f4", SEATS),
        ("cards", "i1", PLACES),
        ("pile", "i1", MOST_CARDS),  # The top card is last.
        ("pile_size", "i8"),
        ("discards", "i1", MOST_CARDS),
        ("discard_count", "i8"),
        ("reshuffled", "?"),
        ("hidden", "f4", CARDS),  # The chance that a face-down card is each card.
    ],
    align=True,
)
Game: TypeAlias = Annotated[Any, GAME]


@compiled
def below(limit: int) -> int:
    return int(np.random.random() * limit)


@compiled
def shuffle_pile(game: Game) -> None:
    pile = game["pile"]
    for index in range(game["pile_size"] - 1, 0, -1):
        other = below(index + 1)
        pile[index], pile[other] = pile[other], pile[index]


@compiled
def draw(game: Game) -> int:
    game["pile_size"] -= 1
    return int(game["pile"][game["pile_size"]])


@compiled
def discard(game: Game, card: int) -> None:
    game["discards"][game["discard_count"]] = card
    game["discard_count"] += 1
    game["position"]["top"] = card


@compiled
def take(game: Game) -> int:
    game["discard_count"] -= 1
    return int(game["discards"][game["discard_count"]])


@compiled
def put(game: Game, place: int, card: int) -> int:
    """Returns the card that lay there."""
    replaced = int(game["cards"][place])
    game["cards"][place] = game["position"]["table"][place] = card
    return replaced


@compiled
def random_face_down(position: Position, seat: int) -> int:
    skip = below(count_in_area(position, seat, DOWN))
    for place in AREA[position["players"], seat]:
        if position["table"][place] == DOWN:
            if skip == 0:
                return int(place)
            skip -= 1
    return NOBODY


@compiled
def count_unseen(game: Game) -> None:
    """Work out the chances, from what every seat knows."""
    position, hidden = game["position"], game["hidden"]
    drawn = position["draw"]
    hidden[:] = 0
    drawn[:] = 0
    for place in range(position["players"] * 12):
        if position["table"][place] == DOWN:
            hidden[game["cards"][place]] += 1
    for index in range(game["pile_size"]):
        drawn[game["pile"][index]] += 1
    if game["pile_size"] == 0:
        for index in range(game["discard_count"] - 1):
            drawn[game["discards"][index]] += 1
    elif not game["reshuffled"]:
        for card in range(CARDS):
            hidden[card] = drawn[card] = hidden[card] + drawn[card]
    in_pile, face_down = drawn.sum(), max(hidden.sum(), 1.0)
    mean = square = 0.0
    for card in range(CARDS):
        drawn[card] /= in_pile
        hidden[card] /= face_down
        mean += hidden[card] * (card - 1)
        square += hidden[card] * (card - 1) ** 2
    position["one_card"] = 1 / in_pile
    position["hidden_mean"], position["hidden_variance"] = mean, square - mean * mean


@compiled
def deal(game: Game, starter: int) -> None:
    """Deal, and turn up the opening cards at random."""
    position = game["position"]
    players = int(position["players"])
    game["pile_size"] = game["discard_count"] = 0
    game["reshuffled"] = False
    for card in range(CARDS):
        game["pile"][game["pile_size"] : game["pile_size"] + game["counts"][card]] = card
        game["pile_size"] += game["counts"][card]
    shuffle_pile(game)
    position["table"][:] = EMPTY
    for place in range(players * 12):
        game["cards"][place], position["table"][place] = draw(game), DOWN
    discard(game, draw(game))
    for flip in range(2 * players):
        place = random_face_down(position, (starter + flip // 2) % players)
        put(game, place, int(game["cards"][place]))
        remove_triples(position, place, place, place)
    position["first"], position["finisher"], position["waiting"], position["turns"] = starter, NOBODY, 0, 0
    position["forced"] = False
    position["knocked"][:] = False
    position["idle"][:] = 0
    count_unseen(game)


@compiled
def refill(game: Game) -> None:
    """Call before a draw."""
    if game["pile_size"] == 0:
        top = take(game)
        for index in range(game["discard_count"]):
            game["pile"][index] = game["discards"][index]
        game["pile_size"], game["discard_count"], game["reshuffled"] = game["discard_count"], 0, True
        discard(game, top)
        shuffle_pile(game)


@compiled
def pass_turn(position: Position, active: int) -> None:
    position["first"] = (active + 1) % position["players"]
    position["waiting"] &= ~(1 << active)
    position["turns"] += 1


@compiled
def end_turn(game: Game, active: int) -> None:
    position = game["position"]
    pass_turn(position, active)
    for step in range(position["players"]):
        seat = (active + step) % int(position["players"])
        if position["finisher"] == NOBODY and count_in_area(position, seat, DOWN) == 0:
            declare_finisher(position, seat, active)
        if count_in_area(position, seat, EMPTY) == 15:
            position["waiting"] &= ~(1 << seat)
    count_unseen(game)


@compiled
def score(game: Game, scores: Floats) -> None:
    """Turn all cards up, and write the sums and the penalty."""
    position = game["position"]
    players, finisher, table = int(position["players"]), position["finisher"], position["table"]
    for place in range(players * 12):
        if table[place] == DOWN:
            table[place] = game["cards"][place]
    scores[:] = 0
    for seat in range(players):
        for place in AREA[players, seat]:
            if table[place] != EMPTY and not completes(position, int(place), int(table[place])):
                scores[seat] += table[place] - 1
    at_risk = position["doubling"] and (position["double_if_forced"] or not position["forced"])
    if at_risk and scores[finisher] > 0:
        for seat in range(players):
            tied = seat != finisher and scores[seat] == scores[finisher]
            if scores[seat] < scores[finisher] or (tied and position["double_on_tie"]):
                scores[PENALTY] = scores[finisher]


@compiled
def exchange(game: Game, card: int, given: int, hole: int, place: int) -> None:
    picked = put(game, hole, put(game, given, card))
    discard(game, put(game, place, picked))
    remove_triples(game["position"], given, hole, place)
