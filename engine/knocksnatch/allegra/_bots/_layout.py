"""The shape of the expert's network, shared by the player and its training.

Each area is read by the same first layer: the sum of one row of weights for each thing that is true of it.
A second layer joins the areas in the order of play, and the output is each seat's score for the round.
Rows of the table are interchangeable, so a cell is known by its column alone.
"""

AREA_UNITS = 64
JOINT_UNITS = 24
SEATS = 6

# A cell's code. A face-up card has its value plus one.
CARDS = 13
DOWN = UNKNOWN = 13
EMPTY = 14

# An area's lines of three, as indexes into its 15 cells, and the kind of each.
LINES = (
    *((column, column + 5, column + 10) for column in range(5)),
    *((start, start + 1, start + 2) for row in (0, 5, 10) for start in range(row, row + 3)),
)
LINE_KINDS = (0, 1, 1, 1, 2, *(3, 4, 5) * 3)
FIRST_ROW_KIND = 3

# The stage of an area: until there is a finisher, the fewest face-down cards of any area, less one.
LONGEST_CLOCK = 10
FINISHED, LAST_TURN, DONE = 10, 11, 12

# What a seat has shown of itself in this round.
QUIET, KNOCKER, SELF = 0, 1, 2

MOST_HIDDEN = 12
MOST_IDLE = 7
LAST_AGE = 9
TURNS_PER_AGE = 3
MOST_SUPPLY = 2.5
"""A value's supply is ten times the chance of drawing it, up to this."""

# The first row of each group of features, and what the group is indexed by.
CELL = 0  # column, code
SHAPE = CELL + 5 * 15  # kind of a line without a pair, its face-down cards
SINGLE = SHAPE + 6 * 4  # rank of a card in such a line, card
PAIR = SINGLE + 6 * CARDS  # kind of line, card
THIRD = PAIR + 6 * CARDS  # code of the cell that a pair lacks
LACKING = THIRD + 14  # kind of a line in a row, position of that cell
BLIND = LACKING + 3 * 3  # card of a pair whose third cell is face down
SUPPLY = BLIND + CARDS  # card of a pair; times its supply
UPSTREAM = SUPPLY + CARDS  # card of a pair; times the copies that the previous player shows
TOP = UPSTREAM + CARDS  # the top discard, for the seat that may take it
OFFER = TOP + 14  # card of a pair that the top discard completes
OFFER_THIRD = OFFER + CARDS  # code of the cell that it would replace
STAGE = OFFER_THIRD + 14
HIDDEN = STAGE + 13  # the area's face-down cards
HIDDEN_MEAN = HIDDEN + MOST_HIDDEN + 1  # times their expected excess over 5 each, in fives
ORDER = HIDDEN_MEAN + 1  # players, place in the order of play
MANNER = ORDER + 20
IDLE = MANNER + 3  # another seat's turns that turned up no card
AGE = IDLE + MOST_IDLE + 1
DRAW = AGE + LAST_AGE + 1  # card; times its supply less that in an even deck
NO_KNOCKING = DRAW + CARDS
FORCED_IS_SAFE = NO_KNOCKING + 1
FEATURES = FORCED_IS_SAFE + 1

ONE_ROUND_ROWS = (*range(CELL, SHAPE), *range(STAGE, DRAW))
"""These have a second version, for a game of one round. There doubling only ever hits a player who has lost
anyway, so that version is trained without it."""

POINTS = 10.0
"""The points in one unit of the network's output."""

# What is still open about a sum once there is a finisher, as variances in points squared.
DOUBT_ANYWAY = 3.0
DOUBT_OF_A_TURN = 20.0
LOGISTIC_SLOPE = 1.7
"""Makes the logistic curve fit the normal one."""

# How far a rival may trail and still matter, as the square of that distance in points.
REACH_ANYWAY = 25.0
REACH_PER_CARD = 8.0
REACH_PER_ROUND = 130.0

PATIENCE = 16
"""A bot's turns in a round before it starts to prefer turning cards up."""
HURRY = 0.05
"""The points that it then gives for turning one up, times the square of the turns over."""

# The weights file has a byte for each weight: `ZERO` plus the weight times its scale. In order: the features'
# rows, the second versions, the joint layer, and the two outputs. Each row of the first two starts with a
# factor, since a few are too large for the common scale.
WEIGHTS_FILE = "weights.bin"
ZERO = 128
FEATURE_SCALE = 96
JOINT_SCALE = 128
OUTPUT_SCALE = 176
