"""Abluxxen's rules, for people."""

from knocksnatch.abluxxen import AbluxxenOptions
from ui.games.abluxxen import pictures
from ui.kit.i18n import _
from ui.table.catalogue.rulebook import Chapter, Rulebook, Steps, Variant


def rulebook(variant: Variant) -> Rulebook:
    assert isinstance(variant.options, AbluxxenOptions)
    return Rulebook(
        _("Lay down sets, and snatch lower ones. The highest total wins. For 2 to 5 players."),
        [_cards(variant.open_hands), _turn(), _snatching(), _drawing(variant.options), _ending()],
        keys={"P": _("Play the chosen cards")},
        credit=_(
            "Abluxxen, or Linko!, is by Wolfgang Kramer and Michael Kiesling (Ravensburger 2014, Amigo 2022)."
        ),
    )


def _cards(open_hands: bool) -> Chapter:
    if open_hands:
        text = _(
            "There are eight copies of each number from 1 to 13, and five jokers. You get a hand of 13, "
            "which shows on your turn. Six cards form an open row, beside the face-down pile. "
            "Anyone may look at all played and discarded cards."
        )
    else:
        text = _(
            "There are eight copies of each number from 1 to 13, and five jokers. You get a secret hand "
            "of 13. Six cards form an open row, beside the face-down pile. "
            "Anyone may count your hand, and look at all played and discarded cards."
        )
    return Chapter(_("The cards"), [text], pictures.row())


def _turn() -> Chapter:
    return Chapter(
        _("Your turn"),
        [
            _(
                "Turns go clockwise, and you must play a set: one card, or as many of the same number as you "
                "like. It goes on top of your stack of earlier sets."
            ),
            _("A joker joins any set as that number. A set of nothing but jokers is higher than 13."),
        ],
        pictures.sets(),
    )


def _snatching() -> Chapter:
    return Chapter(
        _("Snatching"),
        [
            _(
                "Compare your new set with each opponent’s top set, clockwise. Same size and a lower number? "
                "Then you must snatch it, and choose:"
            ),
            Steps(
                [
                    _("Keep it in your hand. Its owner draws the same number of new cards."),
                    _(
                        "Or leave it to its owner, who either takes it back into their hand, "
                        "or discards it and draws the same number of new cards."
                    ),
                ]
            ),
            _("Finish one snatch before the next. The set underneath cannot be snatched in the same turn."),
        ],
        pictures.snatch(),
    )


def _drawing(options: AbluxxenOptions) -> Chapter:
    passages = [
        _(
            "For each card, choose between the row and the pile. After your last card, the pile tops "
            "the row up to six. Discarded cards never come back."
        )
    ]
    if options.bonus_draw:
        passages.append(_("If your set snatches nothing, you may draw one card, as in the 2022 edition."))
    return Chapter(_("Drawing"), passages)


def _ending() -> Chapter:
    return Chapter(
        _("The end of a round"),
        [
            Steps(
                [
                    _("The round stops when someone plays their last card. That set does not snatch."),
                    _("It also stops when the pile and the row are used up, even halfway through a snatch."),
                ]
            ),
            _(
                "You win a point for every card in your stack, and lose one for every card in your hand. "
                "Play one round, or add up several. In a tie, whoever was left holding fewer cards in all "
                "wins. If that is equal too, they win together."
            ),
        ],
        pictures.scoring(),
        [_("With each new round, the start moves one seat to the left.")],
    )
