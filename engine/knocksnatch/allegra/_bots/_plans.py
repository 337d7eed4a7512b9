"""What each plan is worth: the network judges the board at the end of the turn. Training compiles this."""

from math import sqrt
from typing import NamedTuple

from knocksnatch._ai.chance import predicted_chance
from knocksnatch._ai.network import Evaluator, predict
from knocksnatch._ai.valuation import Outlook
from knocksnatch._grid.standing import lead_with
from knocksnatch.allegra._bots._features import Afterstate, describe, guess_the_end
from knocksnatch.allegra._bots._position import (
    ASKED,
    CELLS,
    DISCARD,
    DOWN,
    DRAW,
    FLIP,
    GIVE,
    GONE,
    KNOCK,
    NOBODY,
    NOWHERE,
    OPEN,
    PICK,
    PLACE,
    RANKS,
    RECEIVE,
    TURNED,
    Board,
    Position,
    end_turn,
    may_place,
    set_card,
)
from knocksnatch.allegra._bots._stats import GridStats, fill_stats, gain_of, heuristic_score
from knocksnatch.allegra._bots._worth import LEAD_UNIT, ROUND_SPREAD, chance_with, double, worth

_WORST = -1e9
_PICKS_TRIED = 4
_OVERLOOKED = 4.0
"""What a knock for a subtle gain loses to picks that are not tried, in units of the deck's scale."""
_GIVING_DOUBT = 1.5
"""The gain that makes the active player's odds of giving e times as high, in the deck's scale."""


class Workspace(NamedTuple):
    """A position, and the scratch space for evaluating its plans."""

    position: Position
    after: Afterstate
    all_stats: list[GridStats]
    evaluator: Evaluator


def fill_all_stats(workspace: Workspace) -> None:
    """Compute the statistics of every seat's grid. Call this before anything else in this module."""
    for seat in range(workspace.position.players):
        fill_stats(workspace.position, workspace.position.grids[seat], workspace.all_stats[seat])


def outlook_of(workspace: Workspace, plan: int) -> Outlook:
    """The chance and the lead that a plan gives the seat that is to move."""
    position, me = workspace.position, workspace.position.me
    if position.phase == ASKED:
        return _after_answer(workspace, plan)
    if position.phase == PICK:
        return _after_pick(workspace, plan)
    if position.phase == RECEIVE:
        _simulate_best_pick(workspace, me, plan)
    elif plan >= GIVE:
        _simulate_best_pick(workspace, plan - GIVE, likely_given(position, plan - GIVE))
    else:
        simulate(workspace, plan)
    return judge(workspace, me)


def judge(workspace: Workspace, seat: int) -> Outlook:
    """Evaluate the board that was last simulated. A finished, fully visible one is scored exactly."""
    position, after, unknown = workspace.position, workspace.after, 0
    if after.active == NOBODY:
        for other in range(position.players):
            stats = workspace.all_stats[after.stats_at[other]]
            unknown += stats.hidden + stats.turned
        if not unknown:
            for other in range(position.players):
                after.scores[other] = after.sums[other]
            double(position, after, after.scores)
            return chance_with(position, seat, after.scores), lead_with(position, seat, after.scores)
    lead = describe(position, after, workspace.all_stats, seat, workspace.evaluator.inputs)
    win, gain = predict(workspace.evaluator)
    return predicted_chance(win), lead + LEAD_UNIT * position.scale * gain


def _worth_to(workspace: Workspace, seat: int) -> float:
    """The simulated board's value to a seat, rounded as platforms may differ in the last digit of `exp`."""
    chance, lead = judge(workspace, seat)
    return float(round(1e4 * worth(workspace.position, chance, lead))) / 1e4


def start_from(position: Position, after: Board) -> None:
    after.players, after.changed = position.players, 0
    after.top, after.active = position.card, position.active
    after.finisher, after.forced, after.waiting = position.finisher, position.forced, position.waiting
    for seat in range(position.players):
        cards, copy = position.grids[seat], after.grids[seat]
        for cell in range(CELLS):
            copy[cell] = cards[cell]


def simulate(workspace: Workspace, plan: int) -> None:
    """Simulate a plan of the active player that involves no further choice."""
    position, after = workspace.position, workspace.after
    if position.phase == PLACE:
        simulate_exchange(workspace, position.receiver, position.given, position.hole, plan)
        return
    start_from(position, after)
    if plan < FLIP:
        after.top = set_card(after, position.active, plan, position.card)
    elif plan < DISCARD:
        set_card(after, position.active, plan - FLIP, TURNED)
    if plan == DRAW:
        after.top = GONE
    elif position.phase == OPEN:
        after.active = (position.active + (position.flips_left + 1) // 2) % position.players
    else:
        end_turn(after)
    guess_the_end(position, after, workspace.all_stats)


# The knock exchange. Rules of thumb stand in for the choices that are still to come.


def exchange(board: Board, card: int, receiver: int, given: int, hole: int, cell: int) -> None:
    held = set_card(board, receiver, given, card)
    picked = set_card(board, receiver, hole, TURNED if held == DOWN else held)
    board.top = set_card(board, board.active, cell, TURNED if picked == DOWN else picked)


def simulate_exchange(workspace: Workspace, receiver: int, given: int, hole: int, cell: int) -> None:
    start_from(workspace.position, workspace.after)
    exchange(workspace.after, workspace.position.card, receiver, given, hole, cell)
    end_turn(workspace.after)
    guess_the_end(workspace.position, workspace.after, workspace.all_stats)


def likely_given(position: Position, receiver: int) -> int:
    """The cell where the receiver is likely to put the card. The replaced card stays, so it saves nothing."""
    best, chosen, pairs = _WORST, NOWHERE, 1.0 * (position.finisher == NOBODY)
    for cell in range(CELLS):
        held = position.grids[receiver][cell]
        if held != GONE:
            gain = gain_of(position, receiver, cell, position.card, pairs) - position.points[held]
            if gain > best:
                best, chosen = gain, cell
    return chosen


def likely_hole(position: Position, own: GridStats, receiver: int, given: int, barred: int) -> int:
    """The cell that the active player, whose grid `own` describes, is likely to pick, skipping `barred`."""
    held, best, chosen = set_card(position, receiver, given, position.card), _WORST, NOWHERE
    for cell in range(CELLS):
        card = position.grids[receiver][cell]
        if card != GONE and cell != given and not barred >> cell & 1:
            gain = own.usual if card == DOWN else own.gains[card]
            gain += heuristic_score(position, position.active, receiver, cell, held)
            if gain > best:
                best, chosen = gain, cell
    set_card(position, receiver, given, held)
    return chosen


def likely_place(position: Position, receiver: int, given: int, hole: int) -> int:
    active, picked, best, chosen = position.active, position.grids[receiver][hole], _WORST, NOWHERE
    held = set_card(position, receiver, given, position.card)
    set_card(position, receiver, hole, held)
    for cell in range(CELLS):
        if may_place(position, receiver, given, hole, cell):
            gain = heuristic_score(position, active, active, cell, picked)
            if gain > best:
                best, chosen = gain, cell
    set_card(position, receiver, hole, picked)
    set_card(position, receiver, given, held)
    return chosen


def _simulate_best_pick(workspace: Workspace, receiver: int, given: int) -> float:
    """Simulate the best of a few picks, one of them face down. Returns its value to the active player."""
    position, tried, face_up = workspace.position, 0, 0
    best, best_hole, best_cell, last_hole = _WORST, NOWHERE, NOWHERE, NOWHERE
    for cell in range(CELLS):
        face_up |= (position.grids[receiver][cell] != DOWN) << cell
    for attempt in range(_PICKS_TRIED + 1):
        barred = tried | ~face_up if attempt else face_up
        hole = likely_hole(position, workspace.all_stats[position.active], receiver, given, barred)
        if hole != NOWHERE:
            cell, tried, last_hole = likely_place(position, receiver, given, hole), tried | 1 << hole, hole
            simulate_exchange(workspace, receiver, given, hole, cell)
            points = _worth_to(workspace, position.active)
            if points > best:
                best, best_hole, best_cell = points, hole, cell
    if best_hole != last_hole:
        simulate_exchange(workspace, receiver, given, best_hole, best_cell)
    return best


def _after_pick(workspace: Workspace, hole: int) -> Outlook:
    """The outlook after a pick. For a face-down card, this averages over all that it could be."""
    position, receiver, given = workspace.position, workspace.position.receiver, workspace.position.given
    picked, mean_chance, mean_lead = position.grids[receiver][hole], 0.0, 0.0
    for rank in range(RANKS):
        share = position.hidden[rank] if picked == DOWN else 1.0 * (rank == picked)
        if share:
            set_card(position, receiver, hole, rank)
            simulate_exchange(workspace, receiver, given, hole, likely_place(position, receiver, given, hole))
            chance, lead = judge(workspace, position.me)
            mean_chance, mean_lead = mean_chance + share * chance, mean_lead + share * lead
    set_card(position, receiver, hole, picked)
    return mean_chance, mean_lead


def likely_use(position: Position) -> int:
    """The plan that the active player is likely to choose for the drawn card, if it is not given away."""
    active, best, chosen = position.active, position.scale * (position.finisher == NOBODY), DISCARD
    for cell in range(CELLS):
        old = position.grids[active][cell]
        if old == DOWN and chosen >= FLIP:
            chosen = FLIP + cell
        gain = _WORST if old == GONE else heuristic_score(position, active, active, cell, position.card)
        if gain > best:
            best, chosen = gain, cell
    return chosen


def _is_plain_gain(workspace: Workspace) -> bool:
    """Whether the drawn card completes a triple, or is as low as any that could be picked face up."""
    position = workspace.position
    return workspace.all_stats[position.me].triples[position.card] > 0 or position.card <= min(
        position.grids[position.me]
    )


def _after_answer(workspace: Workspace, plan: int) -> Outlook:
    """The outlook after a knock or a pass. This ignores that others may knock too."""
    position, me = workspace.position, workspace.position.me
    simulate(workspace, likely_use(position))
    chance, lead = judge(workspace, me)
    if plan != KNOCK:
        return chance, lead
    kept = _worth_to(workspace, position.active)
    tempting = _simulate_best_pick(workspace, me, likely_given(position, me)) - kept
    giving = 0.05 + 0.9 * predicted_chance(tempting / (_GIVING_DOUBT * position.scale))
    traded_chance, traded_lead = judge(workspace, me)
    overlooked = _OVERLOOKED * position.scale * (not _is_plain_gain(workspace))
    spread = ROUND_SPREAD * position.scale * sqrt(position.rounds_left + 0.5)
    traded_chance *= 1 - min(overlooked / spread, 1.0) * (1 - traded_chance)
    return chance + giving * (traded_chance - chance), lead + giving * (traded_lead - overlooked - lead)
