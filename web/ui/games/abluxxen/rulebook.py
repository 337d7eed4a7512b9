"""Abluxxen's rules, for people."""

from knocksnatch.abluxxen import AbluxxenOptions
from ui.games.abluxxen import pictures
from ui.kit.i18n import _
from ui.table.catalogue.rulebook import Chapter, Rulebook, Steps, Variant


def rulebook(variant: Variant) -> Rulebook:
    assert isinstance(variant.options, AbluxxenOptions)
    return Rulebook(
        _("Play your cards in sets, and snatch other players’ lower ones. For 2 to 5 players."),
        [_cards(variant.open_hands), _turn(), _snatching(), _drawing(variant.options), _ending()],
        keys={"P": _("Play the cards that you picked")},
        credit=_(
            "Abluxxen, or Linko!, is by Wolfgang Kramer and Michael Kiesling (Ravensburger 2014, Amigo 2022)."
        ),
    )


def _cards(open_hands: bool) -> Chapter:
    if open_hands:
        text = _(
            "The deck has eight of each number from 1 to 13, and five jokers. You get 13 cards, and "
            "everyone sees them on your turn. Six more lie face up in a row beside the draw pile. You "
            "can always look at the cards that were played or discarded."
        )
    else:
        text = _(
            "The deck has eight of each number from 1 to 13, and five jokers. You get 13 cards that "
            "only you can see. Six more lie face up in a row beside the draw pile. You can always count "
            "someone’s hand, and look at the cards that were played or discarded."
        )
    return Chapter(_("The cards"), [text], pictures.row())


def _turn() -> Chapter:
    return Chapter(
        _("Your turn"),
        [
            _(
                "Turns go clockwise. On your turn you must play a set: one card, or several with the "
                "same number. It goes on top of the sets that you played before."
            ),
            _("A joker (X) can stand for any number in a set. Jokers on their own are higher than 13."),
        ],
        pictures.sets(),
    )


def _snatching() -> Chapter:
    return Chapter(
        _("Snatching"),
        [
            _(
                "Look at each other player’s top set, going clockwise. Does it have as many cards as yours, "
                "and a lower number? Then you must snatch it. You have two choices:"
            ),
            Steps(
                [
                    _("Keep the cards and add them to your hand. Their owner draws as many new ones."),
                    _(
                        "Or leave them. Their owner can take them back into their hand, "
                        "or discard them and draw as many new ones."
                    ),
                ]
            ),
            _("Finish one snatch before you start the next. The set underneath is safe for this turn."),
        ],
        pictures.snatch(),
    )


def _drawing(options: AbluxxenOptions) -> Chapter:
    passages = [
        _(
            "You can take each card from the row or from the draw pile. When you’ve finished, the "
            "row is filled back up to six. Discarded cards never come back."
        )
    ]
    if options.bonus_draw:
        passages.append(
            _("If your set doesn’t snatch anything, you may draw one card, as in the 2022 edition.")
        )
    return Chapter(_("Drawing"), passages)


def _ending() -> Chapter:
    return Chapter(
        _("The end of a round"),
        [
            Steps(
                [
                    _(
                        "The round ends as soon as someone plays their last card. "
                        "That last set doesn’t snatch."
                    ),
                    _(
                        "It also ends when the draw pile and the row are both "
                        "empty, even in the middle of a snatch."
                    ),
                ]
            ),
            _(
                "You get 1 point for every card on the table in front of you, and lose 1 for every card "
                "in your hand. Play one round, or add up several. In a tie, the player who was left with "
                "fewer cards wins. If that’s a tie too, they both win."
            ),
        ],
        pictures.scoring(),
        [_("In each new round, the next player to the left goes first.")],
    )
