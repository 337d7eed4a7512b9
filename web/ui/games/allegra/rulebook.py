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
        keys = {"K": _("Knock"), "P": _("No thanks"), **keys, "1–6": _("Knock for that player")}
    return Rulebook(
        _("Swap high cards for low ones, and make triples. For 2 to 6 players."),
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
            "You have 15 cards face down, in five columns of three. Your two outer "
            "columns are shared with your neighbours. You can both swap and flip "
            "those cards, and they count for you both."
        ),
        _(
            "One card starts the discard pile, and the rest are the draw pile. Going "
            "clockwise, everyone flips two of their cards. Then you take turns."
        ),
    ]
    rulings = [_("In each new round, the next player to the left goes first.")]
    size = sum(options.counts)
    deck = ngettext(
        "The deck has {count} card. From −1 up to 11, there are this many of each: {copies}.",
        "The deck has {count} cards. From −1 up to 11, there are this many of each: {copies}.",
        size,
    ).format(count=size, copies=", ".join(map(str, options.counts)))
    # The usual deck is our ruling, and any other the players' own.
    (rulings if options.counts == AllegraOptions().counts else passages).insert(0, deck)
    return Chapter(_("Your cards"), passages, pictures.area(), rulings)


def _turn() -> Chapter:
    return Chapter(
        _("Your turn"),
        [
            Steps(
                [
                    _("Take the top card of the discard pile, and swap it for any of your cards."),
                    _(
                        "Or draw a card and show it to everyone. Swap it for one of yours, or "
                        "discard it and flip one of your face-down cards."
                    ),
                ]
            ),
            grid.swap_rule(),
        ],
        rulings=[
            _("If you have nothing left to flip, you can just discard."),
            grid.empty_pile_ruling(),
        ],
    )


def _triples(knocking: bool) -> Chapter:
    when = _(
        "Everyone’s triples leave after each of the first flips, after each "
        "turn, and when the last cards are flipped."
    )
    return Chapter(
        _("Triples"),
        [
            _(
                "Three equal face-up cards next to each other, in a row or a column, leave "
                "the table. All three must be among one player’s 15 cards. The gaps stay "
                "empty, and a triple can’t jump over one."
            )
        ],
        pictures.triple(),
        [
            " ".join([when, _("They wait until a trade is over.")]) if knocking else when,
            _("If triples overlap, like four in a row or a cross, they all leave together."),
        ],
    )


def _knocking() -> Chapter:
    return Chapter(
        _("Knocking"),
        [
            _(
                "Do you want a card that someone has just drawn? Knock! Everyone decides at "
                "the same time. The player who drew it can ignore the knocks, or trade "
                "with one of you. If it’s you, this happens:"
            ),
            Steps(
                [
                    _(
                        "You put the card in place of one of yours, and hold on to the old "
                        "one. If that was face down, don’t look at it."
                    ),
                    _("In return, the other player takes one of your cards, even a face-down one."),
                    _("They show that card, and swap it for one of theirs."),
                    _("You fill the empty space with the card that you were holding, face up."),
                ],
                ordered=True,
            ),
        ],
        pictures.knock(),
        [
            _(
                "The other player can’t take or replace the card that they "
                "just gave you, or use the empty space."
            ),
            _("You can only trade if you both have at least three cards left."),
        ],
    )


def _ending(knocking: bool) -> Chapter:
    if knocking:
        text = _(
            "When all your cards are face up after a turn, you’ve ended the round. Everyone else "
            "who still has cards gets one last turn, and you can all still knock. You never have to "
            "end the round: you can keep swapping face-up cards."
        )
    else:
        text = _(
            "When all your cards are face up after a turn, you’ve ended the round. "
            "Everyone else who still has cards gets one last turn. You never have to end "
            "the round: you can keep swapping face-up cards."
        )
    return Chapter(
        _("The end of a round"),
        [text],
        rulings=[
            _(
                "If you flip a neighbour’s last card, they’ve ended the round, and you get the "
                "very last turn. If several players’ cards are all face up at once, the first one "
                "counts, going clockwise and starting with you."
            )
        ],
    )


def _scoring(options: AllegraOptions) -> Chapter:
    passages = [
        _(
            "Flip all the cards, remove any triples, and add up your own. If you ended the round "
            "and someone has fewer points than you, yours are doubled. A score of 0 or less is "
            "never doubled. A game usually has three rounds."
        )
    ]
    rulings = [grid.tie_ruling()]
    if options.double_on_tie:
        passages.append(_("If you end the round and tie for the lowest score, your points are doubled too."))
    else:
        rulings.insert(0, _("If you end the round and tie for the lowest score, your points aren’t doubled."))
    if not options.double_if_forced:
        passages.append(_("If someone else flips your last card, your points are never doubled."))
    return Chapter(_("Scoring"), passages, pictures.doubling(), rulings)
