"""What Allegra's coach explains, and when."""

from collections.abc import Collection

from knocksnatch.allegra import GAP, AllegraView
from knocksnatch.allegra._page import preview, wants_card
from ui.games.allegra.example import EXAMPLE
from ui.kit.i18n import _
from ui.table.catalogue import grid
from ui.table.catalogue.lesson import Lesson, Tip, Topic, button_tip, has_happened, in_phase
from ui.table.catalogue.script import LEARNER


def topics() -> list[Topic]:
    return [
        Topic(
            "goal",
            _("Keep it low"),
            _("Your 15 cards range from −1 to 11, and the lowest sum wins. Turn up two to begin."),
            in_phase("open"),
            [grid.opening_tip()],
        ),
        Topic(
            "shared",
            _("Shared columns"),
            _(
                "You share each outer column with a neighbour: you both use and count it. "
                "A cord joins one column shown twice."
            ),
            lambda view: view.phase == "open" and has_happened("flip")(view),
        ),
        grid.turn_topic(),
        Topic(
            "drawn",
            _("Swap or flip"),
            _("Swap a drawn card for one of yours, or discard it and flip a face-down card."),
            _holds_card_in_peace,
            grid.drawn_tips(),
        ),
        Topic(
            "triple",
            _("Triples"),
            _("Three equal cards side by side, in a row or a column, leave the game."),
            lambda view: any(_makes_triple(view, move) for move in view.legal_moves),
            [Tip(_("You can make a triple now!"), _makes_triple)],
        ),
        grid.taken_topic(),
        Topic(
            "cleared",
            _("Gone!"),
            _(
                "A triple leaves gaps, which are never filled. "
                "They count nothing, for anyone who shares them."
            ),
            has_happened("triple"),
            news=True,
        ),
        Topic(
            "knock",
            _("Knock, knock!"),
            _("You may knock for a card that someone draws. If they give it to you, they pick one of yours."),
            wants_card,
            [button_tip(_("Knock"), "knock"), button_tip(_("Pass"), "pass")],
        ),
        Topic(
            "receive",
            _("It is yours"),
            _("A knocker who gets the card swaps it in, and holds on to the old card for a moment."),
            in_phase("receive"),
            [grid.card_tip()],
        ),
        Topic(
            "exchanged",
            _("A fair trade"),
            _(
                "For a gift, the giver takes one of the knocker’s cards. "
                "The knocker’s old card fills the hole."
            ),
            has_happened("fill"),
            news=True,
        ),
        grid.empty_pile_topic(after_turns=2),
        Topic(
            "knocked",
            _("Someone knocks"),
            _("If someone knocks for your card, play on as usual, or give it away and pick one of theirs."),
            lambda view: view.phase == "drawn" and bool(view.knockers),
            [button_tip(_("Give"), "give")],
        ),
        Topic(
            "pick",
            _("Take your pick"),
            _("A giver may pick any of the knocker’s cards but the gift, even a face-down one."),
            in_phase("pick"),
            [grid.card_tip()],
        ),
        Topic(
            "place",
            _("Your new card"),
            _("The giver must swap the picked card in. So a knock needs three cards or more in both areas."),
            in_phase("place"),
            [grid.card_tip()],
        ),
        grid.finishing_topic(),
        Topic(
            "discard",
            _("When all is face up"),
            _("You may discard without flipping only if you have nothing left to flip."),
            lambda view: _holds_card_in_peace(view) and grid.end_is_near(view),
            grid.drawn_tips(),
        ),
        Topic(
            "doubling",
            _("Double trouble"),
            _("The finisher’s sum is doubled if it is above zero and anyone ends with a lower one!"),
            has_happened("finish"),
            news=True,
        ),
        grid.last_turn_topic(),
        Topic(
            "reveal",
            "",
            _(
                "Triples also leave when the last cards are turned up. "
                "And a neighbour’s move in a shared column can make you the finisher."
            ),
        ),
        Topic(
            "rounds", "", _("A game usually has three rounds, which are added up.") + " " + grid.tie_ruling()
        ),
    ]


def _holds_card_in_peace(view: AllegraView) -> bool:
    return view.phase == "drawn" and not view.knockers


def _makes_triple(view: AllegraView, move: str) -> bool:
    moves = [move] if move else []
    if move == "take":
        moves = [f"swap {name}" for name, cell in view.area(view.seat).items() if cell != GAP]
        view = view._replace(card=view.discards[-1])
    return any(seen.triple for swap in moves if (seen := preview(view, swap)))


def _opening_for(view: AllegraView, met: Collection[str]) -> str | None:
    """The bots answer the learner's first knock with the card, and knock until the learner has seen it."""
    gift = f"give {LEARNER}"
    if gift in view.legal_moves and "receive" not in met:
        return gift
    learner_drew = view.phase == "knock" and view.active == LEARNER
    return "knock" if learner_drew and "drawn" in met and "knocked" not in met else None


def lesson() -> Lesson:
    return Lesson(EXAMPLE, topics, grid.choice, _opening_for)
