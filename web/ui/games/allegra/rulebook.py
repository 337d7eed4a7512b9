"""Allegra's rules, for people."""

from knocksnatch.allegra import AllegraOptions
from knocksnatch.allegra._page import allows_knocking
from ui.games.allegra import pictures
from ui.kit.i18n import _, ngettext
from ui.table.catalogue import grid
from ui.table.catalogue.rulebook import Chapter, Rulebook, Steps, Variant


def rulebook(variant: Variant) -> Rulebook:
    options = variant.options
    assert isinstance(options, AllegraOptions)
    knocking = allows_knocking(options, variant.players)
    keys = {"S": _("Swap"), "F": _("Flip"), "D": _("Discard and flip")}
    if knocking:
        keys = {"K": _("Knock"), "P": _("Pass"), **keys, "1–6": _("Knock at that seat")}
    return Rulebook(
        _("Trade high cards for low ones, and clear triples. The lowest total wins. For 2 to 6 players."),
        [
            _area(options),
            _turn(),
            _triples(knocking),
            *([_knocking()] if knocking else []),
            _ending(knocking),
            _scoring(options),
        ],
        keys=keys,
        credit=_(
            "Allegra is by Bella Lucca (Drei Hasen in der Abendsonne, 2020), after the traditional game Golf."
        ),
    )


def _area(options: AllegraOptions) -> Chapter:
    passages = [
        _(
            "You get 12 cards face down, in four columns of three. The nearest column of the player on "
            "your left is yours as well, which makes 15. So each of your outer columns belongs to two "
            "players: both play in it, and both count it."
        ),
        _(
            "One card opens the discards, and the others form the pile. "
            "In clockwise order, everyone turns up two cards of their area. Then the turns begin."
        ),
    ]
    rulings = [_("With each new round, the start moves one seat to the left.")]
    size = sum(options.counts)
    deck = ngettext(
        "The deck has {count} card. Copies from −1 to 11: {copies}.",
        "The deck has {count} cards. Copies from −1 to 11: {copies}.",
        size,
    ).format(count=size, copies=", ".join(map(str, options.counts)))
    # The usual deck is our ruling, and any other the players' own.
    (rulings if options.counts == AllegraOptions().counts else passages).insert(0, deck)
    return Chapter(_("Your area"), passages, pictures.area(), rulings)


def _turn() -> Chapter:
    return Chapter(
        _("Your turn"),
        [
            Steps(
                [
                    _("Either take the top discard, and swap it for any card of your area."),
                    _(
                        "Or draw from the pile, for all to see. Swap that card in, or discard it "
                        "and flip one of your face-down cards."
                    ),
                ]
            ),
            grid.swap_rule(),
        ],
        rulings=[
            _("You may discard without flipping only if you have nothing left to flip."),
            grid.empty_pile_ruling(),
        ],
    )


def _triples(knocking: bool) -> Chapter:
    when = _(
        "Triples are cleared anywhere on the table: after an opening flip, after a whole turn, "
        "and after the last cards are turned up."
    )
    return Chapter(
        _("Triples"),
        [
            _(
                "Three of a kind, face up and next to each other in a row or a column, are cleared away. "
                "All three must lie in the same player’s area. The gaps are never filled, "
                "and no triple reaches across one."
            )
        ],
        pictures.triple(),
        [
            " ".join([when, _("Never during a knock’s exchange.")]) if knocking else when,
            _("Triples that share a card are cleared together, such as four in a row or a cross."),
        ],
    )


def _knocking() -> Chapter:
    return Chapter(
        _("Knocking"),
        [
            _(
                "Do you want a card that someone has just drawn? Knock! Everyone decides at the same time. "
                "Whoever drew it may play on as usual, or give it to one knocker. "
                "A gift sets off all four steps:"
            ),
            Steps(
                [
                    _("The knocker swaps it in, and holds on to the old card. A face-down one stays unseen."),
                    _("In return, the giver picks a card from the knocker’s area, even a face-down one."),
                    _("The giver shows that card, and swaps it in as usual."),
                    _("The knocker lays the held card face up in the hole."),
                ],
                ordered=True,
            ),
        ],
        pictures.knock(),
        [
            _("The giver may not pick or replace the given card, nor use the hole."),
            _("A knock needs at least three cards in each of the two areas."),
        ],
    )


def _ending(knocking: bool) -> Chapter:
    if knocking:
        text = _(
            "Once a turn ends with nothing face down in your area, you are the finisher. Everyone else "
            "gets a last turn, knocks included, unless their area is empty. "
            "Nobody has to finish: you may keep swapping face-up cards."
        )
    else:
        text = _(
            "Once a turn ends with nothing face down in your area, you are the finisher. Everyone else "
            "gets a last turn, unless their area is empty. "
            "Nobody has to finish: you may keep swapping face-up cards."
        )
    return Chapter(
        _("The end of a round"),
        [text],
        rulings=[
            _(
                "A turn can finish a neighbour’s area, or several areas. The finisher is the first of them, "
                "clockwise from whoever moved. If that is someone else, the mover gets the very last turn."
            )
        ],
    )


def _scoring(options: AllegraOptions) -> Chapter:
    passages = [
        _(
            "Turn everything up, clear any triples, and add up your area. If anyone has less than the "
            "finisher, the finisher scores double, unless that sum is zero or less. "
            "A game usually has three rounds."
        )
    ]
    rulings = [grid.tie_ruling()]
    if options.double_on_tie:
        passages.append(_("A finisher who ties for lowest, above zero, is doubled too."))
    else:
        rulings.insert(0, _("A finisher who only ties for lowest is not doubled."))
    if not options.double_if_forced:
        passages.append(_("Finishing on someone else’s turn is never doubled."))
    return Chapter(_("Scoring"), passages, pictures.doubling(), rulings)
