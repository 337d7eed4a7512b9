"""Plays games with the network in some seats, and notes what each of its picks turned out to be worth."""

from random import random, randrange, seed
from typing import Annotated, Any, NamedTuple

from knocksnatch._grid.rules import MOST_PLAYERS
from knocksnatch._grid.standing import lead_with
from knocksnatch.allegra._bots._features import STATS_SLOTS, Afterstate, describe
from knocksnatch.allegra._bots._plans import Workspace, fill_all_stats, judge, outlook_of, simulate
from knocksnatch.allegra._bots._position import (
    ASKED,
    CELLS,
    DISCARD,
    DOWN,
    DRAW,
    DRAWN,
    FLIP,
    GIVE,
    GONE,
    KNOCK,
    OVER,
    PASS,
    PICK,
    PLACE,
    PLANS,
    RANKS,
    RECEIVE,
    TURN,
    Position,
    hurry,
    is_allowed,
    scale_of,
)
from knocksnatch.allegra._bots._stats import GridStats, heuristic_score
from knocksnatch.allegra._bots._worth import LEAD_UNIT, chance_with, worth
from knocksnatch.allegra._options import AllegraOptions, smallest_deck
from training.allegra.luck import add_luck, of_draw, of_hidden_card, of_reveal
from training.allegra.simulator import HiddenState, apply_plan, count_cards, deal, next_round, score
from training.allegra.sparring import Style, draw_style, gain_by_knocking, partner_plan
from training.common.evaluator import reset
from training.common.pile import shuffle
from training.common.replay import RANDOM, Pick, ReplayBuffer, begin_pick, is_preferred, set_targets, store

_PLAYER_COUNTS = (2, 2, 2, 3, 4, 4, 4, 4, 4, 4, 5, 6)
_ROUND_COUNTS = (1, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 6)
_USUAL_DECK = AllegraOptions().counts
_ODD_DECKS, _HOUSE_RULE = 0.12, 0.1
_SELF_PLAY, _ONE_STYLE = 0.33, 0.37
"""The shares of self-play tables and of those with one style of opponent. The rest are mixed."""
_TEMPERATURE = 0.08
_TD_LAMBDA = 0.72
_WATCHING = 0.25
"""How often a plan is a sample for another seat too. Knocks are judged by such boards."""
_HOPELESS = 4.5
"""To save time, most picks pass over the plans that a rule of thumb puts this far behind."""
_FLIPS_TRIED = 3
_THOROUGH = 0.05


class Buffers(NamedTuple):
    """The arrays that a game needs. Of positions and secrets, 0 is in play, 1 stays blank and 2 is spare."""

    positions: Annotated[Any, Position, 3]
    secrets: Annotated[Any, HiddenState, 3]
    afterstates: Annotated[Any, Afterstate, 1]
    all_stats: Annotated[Any, GridStats, STATS_SLOTS]
    picks: Annotated[Any, Pick, 1]
    styles: Annotated[Any, Style, MOST_PLAYERS]
    cell_scores: Annotated[Any, float, CELLS]
    """The rule-of-thumb score of a swap at each cell."""
    gains: Annotated[Any, float, MOST_PLAYERS]
    """What the card that has just shown gains each seat."""
    luck: Annotated[Any, float, (MOST_PLAYERS, 2)]
    """Each seat's luck in a play-out, as in `ReplayBuffer`."""


def observe(workspace: Workspace, secrets: HiddenState) -> None:
    """Update the counts before a decision. They hold from the first knock answer to the card's use."""
    position = workspace.position
    if position.phase not in (ASKED, DRAWN, RECEIVE, PICK) or secrets.has_drawn:
        count_cards(position, secrets)
        fill_all_stats(workspace)
    secrets.has_drawn = False


def _hopeless(workspace: Workspace, cell_scores: Any) -> int:
    """A mask of the plans to skip. Swaps for face-up cards gain time, so they are compared separately."""
    position, me, hopeless = workspace.position, workspace.position.me, 0
    if position.phase == ASKED:
        return (gain_by_knocking(workspace) < -0.5 * _HOPELESS * position.scale) * (1 << KNOCK)
    if position.phase not in (TURN, DRAWN):
        return _spare_flips(workspace)
    cards, best = position.grids[me], -1e9
    overall = workspace.all_stats[me].usual - position.scale if position.phase == TURN else 0.0
    for cell in range(CELLS):
        if cards[cell] != GONE:
            cell_scores[cell] = heuristic_score(position, me, me, cell, position.card)
            overall = max(overall, cell_scores[cell])
            best = best if cards[cell] == DOWN else max(best, cell_scores[cell])
    may_stall = workspace.all_stats[me].hidden <= 3
    for cell in range(CELLS):
        rival = best if may_stall and cards[cell] != DOWN else overall
        hopeless |= (cell_scores[cell] < rival - _HOPELESS * position.scale) << cell
        hopeless |= (overall > 2.5 * _HOPELESS * position.scale and not may_stall) << FLIP + cell
    return hopeless | _spare_flips(workspace)


def _spare_flips(workspace: Workspace) -> int:
    """Flips differ little, so only a few of them are judged. The result has a bit for each of the rest."""
    position, spare = workspace.position, 0
    hidden = workspace.all_stats[position.me].hidden
    turn = randrange(max(hidden, 1))
    for cell in range(CELLS):
        if position.grids[position.me][cell] == DOWN:
            spare |= (turn != 0 and random() * hidden > _FLIPS_TRIED) << FLIP + cell
            turn -= 1
    return spare


def learner_plan(workspace: Workspace, buffers: Buffers, temperature: float, barred: int) -> int:
    """The plan that the network chooses. `barred` has a bit for each plan to skip."""
    position, pick, chosen = workspace.position, buffers.picks[0], DRAW
    begin_pick(pick, temperature * position.scale)
    if not barred and pick.temperature != RANDOM and not (temperature and random() < _THOROUGH):
        barred = _hopeless(workspace, buffers.cell_scores)
        if barred and position.phase == ASKED:
            return PASS
    for plan in range(PLANS):
        if not barred >> plan & 1 and is_allowed(position, plan):
            chance, lead = outlook_of(workspace, plan)
            if is_preferred(pick, worth(position, chance, lead) + hurry(position, plan), chance, lead):
                chosen = plan
    return chosen


def new_game(buffers: Buffers) -> None:
    buffers.positions[0] = buffers.positions[1]
    position, secrets = buffers.positions[0], buffers.secrets[0]
    position.players = _PLAYER_COUNTS[randrange(len(_PLAYER_COUNTS))]
    position.rounds_left = _ROUND_COUNTS[randrange(len(_ROUND_COUNTS))] - 1
    position.knocking, position.double_on_tie = random() >= _HOUSE_RULE, random() < _HOUSE_RULE
    position.double_if_forced, secrets.starter = random() >= _HOUSE_RULE, randrange(position.players)
    for rank in range(RANKS):
        secrets.counts[rank] = _USUAL_DECK[rank]
    if random() < _ODD_DECKS:
        _draw_deck(position, secrets)
    position.scale = scale_of(secrets.counts)


def _draw_deck(position: Position, secrets: HiddenState) -> None:
    """Draw an unusual deck: any run of values, often from the lowest up, and with some missing."""
    cards = 0
    while cards < smallest_deck(position.players):
        lowest, most, missing = randrange(RANKS) * (random() < 0.4), randrange(8, 31), 0.6 * random() ** 2
        highest, cards = RANKS - 1 if random() < 0.4 else randrange(lowest, RANKS), 0
        for rank in range(RANKS):
            is_there = lowest <= rank <= highest and random() > missing
            secrets.counts[rank] = randrange(most // 3, most + 1) * is_there
            cards += secrets.counts[rank]


def seat_opponents(buffers: Buffers, among_equals: bool) -> None:
    kind, styles = random() * (not among_equals), buffers.styles
    is_mixed = kind > _SELF_PLAY + _ONE_STYLE
    for seat in range(buffers.positions[0].players):
        draw_style(styles[seat])
        if seat > 1 and not is_mixed:
            styles[seat] = styles[1]
        styles[seat].learns = seat == 0 or kind < _SELF_PLAY or (is_mixed and random() < 0.5)


def shuffle_and_deal(position: Position, secrets: HiddenState) -> None:
    secrets.pile_size = 0
    for rank in range(RANKS):
        for _ in range(secrets.counts[rank]):
            secrets.pile[secrets.pile_size] = rank
            secrets.pile_size += 1
    shuffle(secrets.pile, secrets.pile_size)
    deal(position, secrets)


def ends_in_a_board(position: Position, plan: int) -> bool:
    """Whether the plan can be simulated without a guess at anyone's later choice."""
    return plan < GIVE and position.phase not in (ASKED, RECEIVE, PICK)


def apply_plan_with_luck(workspace: Workspace, buffers: Buffers, plan: int, luck: Any) -> None:
    """Play a plan, note its luck, and score a finished round. If it ends in a board, simulate it first."""
    position, secrets = workspace.position, buffers.secrets[0]
    is_lucky = plan == DRAW
    if plan < DISCARD and position.phase not in (RECEIVE, PICK, PLACE):
        is_lucky = position.grids[position.me][plan % CELLS] == DOWN
        if is_lucky:
            of_hidden_card(workspace, secrets, plan, buffers.gains)
    apply_plan(position, secrets, plan)
    if plan == DRAW:
        of_draw(workspace, position.card, buffers.gains)
        secrets.has_drawn = True
    if position.phase == OVER:
        count_cards(position, secrets)
        of_reveal(workspace, secrets, buffers.gains)
        score(position, secrets)
    if is_lucky or position.phase == OVER:
        add_luck(workspace, luck, buffers.gains)


def _store_board(workspace: Workspace, buffers: Buffers, replay: ReplayBuffer, row: int, seat: int) -> None:
    known_lead = describe(workspace.position, workspace.after, workspace.all_stats, seat, replay.inputs[row])
    store(replay, row, seat, buffers.picks[0], known_lead)


def _play_round(
    workspace: Workspace, buffers: Buffers, replay: ReplayBuffer, count: int, temperature: float
) -> int:
    """Play one round, and return the new number of samples."""
    position, styles = workspace.position, buffers.styles
    while position.phase != OVER:
        me = position.me
        observe(workspace, buffers.secrets[0])
        if styles[me].learns:
            plan = learner_plan(workspace, buffers, temperature, 0)
        else:
            plan = partner_plan(workspace, styles[me])
        if ends_in_a_board(position, plan):
            simulate(workspace, plan)
            if styles[me].learns:
                _store_board(workspace, buffers, replay, count, me)
                count += 1
            watcher = (me + randrange(1, position.players)) % position.players
            watcher = position.receiver if position.phase == PLACE else watcher
            if styles[watcher].learns and (position.phase == PLACE or random() < _WATCHING):
                chance, lead = judge(workspace, watcher)
                begin_pick(buffers.picks[0], 0.0)
                is_preferred(buffers.picks[0], 0.0, chance, lead)
                _store_board(workspace, buffers, replay, count, watcher)
                count += 1
        apply_plan_with_luck(workspace, buffers, plan, replay.luck)
    return count


def collect(
    evaluator: Any, buffers: Buffers, replay: ReplayBuffer, wanted: int, first_seed: int, among_equals: bool
) -> int:
    """Play until there are enough samples. Returns the number of rounds."""
    seed(first_seed)
    position, secrets = buffers.positions[0], buffers.secrets[0]
    workspace = Workspace(position, buffers.afterstates[0], buffers.all_stats, evaluator)
    count = rounds = 0
    temperature, td_lambda = (0.0, 1.0) if among_equals else (_TEMPERATURE, _TD_LAMBDA)
    while count < wanted:
        if rounds == 0 or position.rounds_left < 0:
            new_game(buffers)
            seat_opponents(buffers, among_equals)
        shuffle_and_deal(position, secrets)
        reset(evaluator)
        start, count = count, _play_round(workspace, buffers, replay, count, temperature)
        for seat in range(position.players):
            replay.returns[seat, 0] = chance_with(position, seat, secrets.scores)
            replay.returns[seat, 1] = lead_with(position, seat, secrets.scores)
        set_targets(replay, start, count, td_lambda, LEAD_UNIT * position.scale)
        next_round(position, secrets)
        rounds += 1
    return rounds
