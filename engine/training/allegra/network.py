"""The network on positions: the twin of `knocksnatch.allegra._bots._network`, in floats."""

import math
from typing import Annotated, Any, TypeAlias

import numpy as np

from knocksnatch.allegra._bots import _layout as at
from knocksnatch.allegra._bots._layout import AREA_UNITS, CARDS, DOWN, EMPTY, JOINT_UNITS, SEATS, UNKNOWN
from training.allegra.compiled import Floats, compiled, vector_adder
from training.allegra.position import (
    AREA,
    LINE_CELLS,
    NOBODY,
    PENALTY,
    POSITION,
    Position,
    count_in_area,
    declare_finisher,
    taker,
)

NETWORK = np.dtype(
    [
        ("features", "f4", (at.FEATURES, AREA_UNITS)),
        ("joint", "f4", (SEATS, AREA_UNITS, JOINT_UNITS)),  # By place in the order of play.
        ("own", "f4", AREA_UNITS),  # From an area straight to its own score.
        ("scores", "f4", (SEATS, JOINT_UNITS)),
    ]
)
Network: TypeAlias = Annotated[Any, NETWORK]

READING = np.dtype(
    [("units", "f4", AREA_UNITS), ("joint", "f4", JOINT_UNITS), ("own", "f4"), ("stamp", "i4")], align=True
)
"""What the first layer makes of one area."""
Reading: TypeAlias = Annotated[Any, READING]

LOOK = np.dtype(
    [
        ("base", POSITION),
        ("trial", POSITION),  # The base, changed by a move.
        ("upstream", "f4", (SEATS, CARDS)),
        ("sums", "f4", (SEATS, AREA_UNITS)),  # Of the features that no move changes, cells and lines.
        ("lines", "f4", (SEATS, 14, AREA_UNITS)),
        ("hidden", "i8", SEATS),
        ("clock", "i8"),  # The fewest face-down cards of any area.
        ("face_up", "i8", SEATS),
        ("changed", "i8", SEATS),  # A bit for each cell in which the trial differs.
        ("trial_hidden", "i8", SEATS),
        ("trial_face_up", "i8", SEATS),
        ("readings", READING, (SEATS * 13 * 15 + 1,)),  # Of unchanged areas, by seat, stage and top discard.
        ("stamp", "i4"),
        ("rows", "i4", 256),  # A list of features, with `scales` and `count`.
        ("scales", "f4", 256),
        ("count", "i8"),
        ("joint", "f4", JOINT_UNITS),
    ],
    align=True,
)
"""A position made ready for judging many moves from it."""
Look: TypeAlias = Annotated[Any, LOOK]

LINE_KINDS = np.array(at.LINE_KINDS)
LINE_MASKS = np.array([sum(1 << cell for cell in line) for line in at.LINES])

add_units = vector_adder(AREA_UNITS)
add_joint = vector_adder(JOINT_UNITS)


@compiled
def note(look: Look, row: int, scale: float) -> None:
    look["rows"][look["count"]] = row
    look["scales"][look["count"]] = scale
    look["count"] += 1


@compiled
def add_noted(net: Network, look: Look, units: Floats) -> None:
    for index in range(look["count"]):
        add_units(units, net["features"][look["rows"][index]], look["scales"][index])
    look["count"] = 0


@compiled
def line_codes(position: Position, seat: int, line: int) -> tuple[int, int, int]:
    table, area, cells = position["table"], AREA[position["players"], seat], LINE_CELLS[line]
    return int(table[area[cells[0]]]), int(table[area[cells[1]]]), int(table[area[cells[2]]])


@compiled
def note_line(look: Look, seat: int, line: int, fresh: int) -> None:
    """`fresh` is a card that the trial takes from the unseen ones."""
    a, b, c = line_codes(look["trial"], seat, line)
    high, low = max(a, b, c), min(a, b, c)
    if high == EMPTY:
        return
    middle, kind = a + b + c - high - low, LINE_KINDS[line]
    if middle != DOWN and (middle == low or middle == high):  # noqa: SIM109
        third = low + high - middle
        supply = look["base"]["draw"][middle] - (look["base"]["one_card"] if middle == fresh else 0.0)
        note(look, at.PAIR + kind * CARDS + middle, 1.0)
        note(look, at.THIRD + third, 1.0)
        note(look, at.SUPPLY + middle, min(10 * supply, at.MOST_SUPPLY))
        note(look, at.UPSTREAM + middle, look["upstream"][seat, middle])
        if kind >= at.FIRST_ROW_KIND:
            note(
                look, at.LACKING + (kind - at.FIRST_ROW_KIND) * 3 + (0 if b == c else 1 if a == c else 2), 1.0
            )
        if third == DOWN:
            note(look, at.BLIND + middle, 1.0)
        return
    shown = int(low != DOWN) + int(middle != DOWN) + int(high != DOWN)
    note(look, at.SHAPE + kind * 4 + 3 - shown, 1.0)
    for rank in range(shown):
        card = low if rank == 0 else middle if rank == 1 else high
        note(look, at.SINGLE + (shown * (shown - 1) // 2 + rank) * CARDS + card, 1.0)


@compiled
def note_setting(look: Look, seat: int) -> None:
    """The features that stay the same for all moves from the base, and its cells."""
    base = look["base"]
    players = int(base["players"])
    note(look, at.ORDER + players * (players - 1) // 2 - 1 + (seat - base["first"]) % players, 1.0)
    if seat == base["viewer"]:
        note(look, at.MANNER + at.SELF, 1.0)
    else:
        note(look, at.MANNER + (at.KNOCKER if base["knocked"][seat] else at.QUIET), 1.0)
        note(look, at.IDLE + min(int(base["idle"][seat]), at.MOST_IDLE), 1.0)
    note(look, at.AGE + min(base["turns"] // (players * at.TURNS_PER_AGE), at.LAST_AGE), 1.0)
    for card in range(CARDS):
        note(look, at.DRAW + card, min(10 * base["draw"][card], at.MOST_SUPPLY) - 10 / CARDS)
    note(look, at.NO_KNOCKING, 0.0 if base["knocking"] else 1.0)
    note(look, at.FORCED_IS_SAFE, 0.0 if base["double_if_forced"] else 1.0)
    for cell in range(15):
        note(look, at.CELL + cell % 5 * 15 + int(base["table"][AREA[players, seat, cell]]), 1.0)


@compiled
def note_moment(look: Look, seat: int, stage: int, hidden: int, top: int) -> None:
    """`top` is `EMPTY` for a seat that does not move next."""
    note(look, at.STAGE + stage, 1.0)
    note(look, at.HIDDEN + min(hidden, at.MOST_HIDDEN), 1.0)
    note(look, at.HIDDEN_MEAN, hidden * (look["base"]["hidden_mean"] - 5) / 5)
    if top != EMPTY:
        note(look, at.TOP + top, 1.0)
    if top < UNKNOWN:
        for line in range(14):
            a, b, c = line_codes(look["trial"], seat, line)
            if int(a == top) + int(b == top) + int(c == top) == 2 and max(a, b, c) != EMPTY:
                note(look, at.OFFER + top, 1.0)
                note(look, at.OFFER_THIRD + a + b + c - 2 * top, 1.0)


@compiled
def count_cards(look: Look) -> None:
    base = look["base"]
    players = int(base["players"])
    look["upstream"][:] = 0
    look["clock"] = 15
    for seat in range(players):
        look["hidden"][seat] = count_in_area(base, seat, DOWN)
        look["clock"] = min(look["clock"], look["hidden"][seat])
        look["face_up"][seat] = 0
        for cell in range(15):
            code = base["table"][AREA[players, seat, cell]]
            if code < DOWN:
                look["face_up"][seat] += code - 1
                if cell % 5:
                    look["upstream"][(seat + 1) % players, code] += 1


@compiled
def prepare(net: Network, look: Look) -> None:
    """Call after changing the base."""
    look["stamp"] += 1
    look["trial"] = look["base"]
    count_cards(look)
    for seat in range(look["base"]["players"]):
        look["sums"][seat][:] = 0
        note_setting(look, seat)
        add_noted(net, look, look["sums"][seat])
        for line in range(14):
            look["lines"][seat, line][:] = 0
            note_line(look, seat, line, UNKNOWN)
            add_noted(net, look, look["lines"][seat, line])
            add_units(look["sums"][seat], look["lines"][seat, line], 1.0)


@compiled
def read_units(net: Network, reading: Reading, order: int) -> None:
    units, joint = reading["units"], reading["joint"]
    joint[:] = 0
    own = np.float32(0)
    for unit in range(AREA_UNITS):
        level = max(units[unit], np.float32(0))
        own += level * net["own"][unit]
        add_joint(joint, net["joint"][order, unit], float(level))
    reading["own"] = own


@compiled
def stage_of(position: Position, seat: int, clock: int) -> int:
    if position["finisher"] == NOBODY:
        return min(clock, at.LONGEST_CLOCK) - 1
    if seat == position["finisher"]:
        return at.FINISHED
    return at.LAST_TURN if position["waiting"] >> seat & 1 else at.DONE


@compiled
def compare(look: Look) -> int:
    """Find what the trial changed, and whether that makes a finisher. Returns the clock."""
    base, trial = look["base"], look["trial"]
    players = int(base["players"])
    for seat in range(players):
        look["changed"][seat] = 0
        look["trial_hidden"][seat], look["trial_face_up"][seat] = look["hidden"][seat], look["face_up"][seat]
    old_words, new_words = base["table"].view(np.int32), trial["table"].view(np.int32)
    for word in range(players * 3):  # A word is a row of a seat's own four columns.
        if old_words[word] == new_words[word]:
            continue
        for column in range(4):
            old, new = int(base["table"][word * 4 + column]), int(trial["table"][word * 4 + column])
            for sharer in range(0 if old == new else 2 if column == 3 else 1):
                seat = (word // 3 - sharer) % players
                look["changed"][seat] |= 1 << (word % 3 * 5 + (0 if sharer else column + 1))
                look["trial_hidden"][seat] += int(new == DOWN) - int(old == DOWN)
                look["trial_face_up"][seat] += (new - 1 if new < DOWN else 0) - (old - 1 if old < DOWN else 0)
    clock, seat = 15, (int(base["first"]) - 1) % players
    active = seat
    for _ in range(players):
        clock = min(clock, look["trial_hidden"][seat])
        if clock == 0 and trial["finisher"] == NOBODY:
            declare_finisher(trial, seat, active)
        seat = seat + 1 if seat + 1 < players else 0
    return clock


@compiled
def read_area(net: Network, look: Look, seat: int, order: int, stage: int, top: int, fresh: int) -> Reading:
    base, trial, changed = look["base"], look["trial"], look["changed"][seat]
    reading = look["readings"][SEATS * 13 * 15 if changed else (seat * 13 + stage) * 15 + top]
    if not changed and reading["stamp"] == look["stamp"]:
        return reading
    reading["stamp"] = look["stamp"]
    units = reading["units"]
    units[:] = 0
    add_units(units, look["sums"][seat], 1.0)
    for cell in range(15):
        if changed >> cell & 1:
            place = AREA[base["players"], seat, cell]
            note(look, at.CELL + cell % 5 * 15 + base["table"][place], -1.0)
            note(look, at.CELL + cell % 5 * 15 + trial["table"][place], 1.0)
    for line in range(14):
        if changed & LINE_MASKS[line]:
            add_units(units, look["lines"][seat, line], -1.0)
            note_line(look, seat, line, fresh)
    note_moment(look, seat, stage, look["trial_hidden"][seat], top)
    add_noted(net, look, units)
    read_units(net, reading, order)
    return reading


@compiled
def penalty(look: Look, sums: Floats) -> float:
    trial = look["trial"]
    finisher = trial["finisher"]
    if not trial["doubling"] or sums[finisher] <= 0 or (trial["forced"] and not trial["double_if_forced"]):
        return 0.0
    safe = 1.0
    for seat in range(trial["players"]):
        if seat != finisher:
            doubt = at.DOUBT_ANYWAY + look["trial_hidden"][seat] * trial["hidden_variance"]
            doubt += at.DOUBT_OF_A_TURN * (trial["waiting"] >> seat & 1)
            margin = sums[seat] - sums[finisher] + (-0.5 if trial["double_on_tie"] else 0.5)
            safe /= 1 + math.exp(min(-at.LOGISTIC_SLOPE * margin / math.sqrt(doubt), 30.0))
    return float(sums[finisher] * (1 - safe))


@compiled
def judge(net: Network, look: Look, top: int, fresh: int, scores: Floats) -> None:
    """Write the scores expected after the trial, and set the trial back to the base."""
    base, trial, joint = look["base"], look["trial"], look["joint"]
    players, clock = int(base["players"]), compare(look)
    next_seat, seat = taker(trial), int(base["first"])
    joint[:] = 0
    scores[:] = 0
    for order in range(players):
        offered = top if seat == next_seat else EMPTY
        reading = read_area(net, look, seat, order, stage_of(trial, seat, clock), offered, fresh)
        add_joint(joint, reading["joint"], 1.0)
        plain_sum = look["trial_face_up"][seat] + look["trial_hidden"][seat] * base["hidden_mean"]
        scores[seat] = plain_sum + at.POINTS * reading["own"]
        seat = seat + 1 if seat + 1 < players else 0
    for order in range(players):
        total = np.float32(0)
        for unit in range(JOINT_UNITS):
            total += max(joint[unit], np.float32(0)) * net["scores"][order, unit]
        scores[seat] += at.POINTS * total
        seat = seat + 1 if seat + 1 < players else 0
    if trial["finisher"] != NOBODY:
        # While the finisher is only supposed, the penalty is part of that seat's expected score.
        scores[trial["finisher"] if base["finisher"] == NOBODY else PENALTY] += penalty(look, scores)
    look["trial"] = base
