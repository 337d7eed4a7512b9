"""What Abluxxen's coach explains, and when."""

from collections.abc import Collection

from knocksnatch.abluxxen import JOKER, AbluxxenView
from knocksnatch.abluxxen._page import Cards, parts, victims_of
from ui.games.abluxxen.example import EXAMPLE
from ui.games.abluxxen.table import AbluxxenTable
from ui.kit.i18n import _
from ui.table.catalogue.lesson import Lesson, PartialMove, Tip, Topic, advises, has_happened, in_phase
from ui.table.catalogue.script import LEARNER

_LARGE_SET = 4


def topics() -> list[Topic]:
    with_joker = Tip(_("Tap the number, then the joker, then “Play”."), _adds_joker)
    tapping = _("One tap at the arrow chooses them all, and a further tap takes one back. Then tap “Play”.")
    return [
        Topic(
            "sets",
            _("Play a set"),
            _("You must play one or more equal cards."),
            in_phase("play"),
            [with_joker, Tip(tapping, advises("play"))],
        ),
        Topic(
            "points",
            _("What cards count"),
            _("Each card that you play scores +1, and each card left in hand −1."),
            has_happened("play"),
            [
                Tip(
                    _("You kept equal cards back. “{button}”, at the top, lets you choose again.").format(
                        button=_("Undo")
                    ),
                    _kept_some_back,
                ),
                Tip(_("On your turn, follow the green arrow or play as you like."), lambda view, move: True),
            ],
            news=True,
        ),
        Topic(
            "snatch",
            _("Snatching"),
            _("A set always snatches an opponent’s top set that has just as many cards and a lower number."),
            lambda view: any(_snatches(view, move) for move in view.legal_moves),
            [Tip(_("You can do that now!"), _snatches)],
        ),
        Topic(
            "keep",
            _("Keep or leave?"),
            _("A snatcher keeps the cards, or leaves them. Their owner loses the points either way."),
            in_phase("keep"),
            [Tip(_("These match your hand: keep them!"), _keeps_a_match)],
        ),
        Topic(
            "snatched",
            _("They snatch too"),
            _("The others snatch from you in the same way. One set can catch several players, clockwise."),
            _is_snatched_from,
            news=True,
        ),
        Topic(
            "reclaim",
            _("Left to you"),
            _("If a snatched set is left to you, take it back, or discard it and draw as many new cards."),
            in_phase("reclaim"),
        ),
        Topic(
            "row",
            _("The row"),
            _("If your set is kept or discarded, you draw as many cards, from the open row or the pile."),
            in_phase("draw"),
            [Tip(_("One tap draws one card."), advises("draw"))],
        ),
        Topic(
            "refill",
            _("Filling the row"),
            _(
                "The row is filled back to six only when a player has finished drawing. "
                "Discards never come back."
            ),
            lambda view: view.phase == "draw" and view.events[-1].kind in ("draw_row", "draw_pile"),
        ),
        Topic(
            "jokers",
            _("Jokers"),
            _("A joker joins any set. Played alone, jokers beat even a 13."),
            lambda view: view.phase == "play" and JOKER in view.hand,
            [with_joker],
        ),
        Topic(
            "large",
            _("What is safe"),
            _(
                "Only your top set can be snatched, and only by one of the same size. "
                "So a large set is hard to catch."
            ),
            _has_large_set_to_spare,
        ),
        Topic(
            "end",
            _("The end"),
            _(
                "The round ends as soon as someone plays their last card, or pile and row run out. "
                "The highest score wins."
            ),
            _end_is_near,
        ),
        Topic(
            "limits",
            "",
            _(
                "A set that a snatch uncovers is safe until the next play. "
                "Your very last set snatches nothing."
            ),
        ),
        Topic("tie", "", _("A tie goes to the fewest cards left in hand.")),
    ]


def _choice(table: AbluxxenTable, move: str) -> PartialMove | None:
    picked, advised = table.picked, _played(move)
    if any(card not in advised for card in picked):
        text = _("You may play these too. I had other cards in mind: “{button}” chooses them for you.")
        return PartialMove(_("Your choice"), text.format(button=_("Show me")), astray=True)
    if any(picked.count(card) < advised.count(card) for card in picked):
        text = _(
            "The first tap chose them all, and each further tap takes one back. "
            "“{button}” chooses them all again."
        )
        return PartialMove(_("One tap is enough"), text.format(button=_("Show me")), astray=True)
    return None


def _played(move: str) -> Cards:
    return parts(move)[1] if move.startswith("play") else ()


def _sets(view: AbluxxenView) -> list[Cards]:
    return [_played(move) for move in view.legal_moves]


def _adds_joker(view: AbluxxenView, move: str) -> bool:
    return len(set(_played(move))) > 1


def _snatches(view: AbluxxenView, move: str) -> bool:
    cards = _played(move)
    return cards not in ((), view.hand) and bool(victims_of(cards, view.seat, view.stacks))


def _keeps_a_match(view: AbluxxenView, move: str) -> bool:
    return move == "keep" and view.stacks[view.victims[0]][-1][0] in view.hand


def _kept_some_back(view: AbluxxenView, move: str) -> bool:
    last = view.events[-1]
    return (last.kind, last.seat) == ("play", view.seat) and last.cards[0] in view.hand


def _is_snatched_from(view: AbluxxenView) -> bool:
    return view.phase == "keep" and view.victims[0] == LEARNER


def _has_large_set_to_spare(view: AbluxxenView) -> bool:
    """Once the hand is down to two numbers, so that the other topics have had their turn."""
    return len(set(view.hand)) <= 2 and any(len(cards) >= _LARGE_SET for cards in _sets(view))


def _end_is_near(view: AbluxxenView) -> bool:
    nearly_out = min(view.hand_sizes) <= 3 or not view.pile_size
    return view.phase == "play" and (nearly_out or view.hand in _sets(view))


def _opening_for(view: AbluxxenView, met: Collection[str]) -> str | None:
    """The bots leave the first set that they snatch from the learner, who then has a choice to learn."""
    return "leave" if _is_snatched_from(view) and "reclaim" not in met else None


def lesson() -> Lesson:
    return Lesson(EXAMPLE, topics, _choice, _opening_for)
