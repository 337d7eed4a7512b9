"""Golf's rules, for people. An example is left out where a house rule would make it untrue."""

from knocksnatch.golf import GolfOptions
from knocksnatch.golf._page import packs_in_deck
from ui.games.golf import pictures
from ui.kit.i18n import _
from ui.table.catalogue import grid
from ui.table.catalogue.rulebook import Chapter, Rulebook, Steps, Variant

_SIX = 6


def rulebook(variant: Variant) -> Rulebook:
    options = variant.options
    assert isinstance(options, GolfOptions)
    chapters = [_grid(options, variant.players), _points(options), _turn(options)]
    if options.cards == _SIX:
        summary = _("Swap high cards for low ones, and make pairs. For 2 to 6 players.")
        chapters += [_pairs(options), _ending(options), _nine_cards()]
    else:
        summary = _("Swap high cards for low ones, and match whole columns. For 2 to 6 players.")
        chapters += [_three_of_a_kind(options), _ending(options)]
    keys = {"S": _("Swap"), "F": _("Flip") if options.flip == "never" else _("Flip, or discard and flip")}
    return Rulebook(
        summary,
        chapters,
        keys=keys if options.flip == "must" else keys | {"D": _("Discard")},
        credit=_("Golf is a traditional card game."),
        is_traditional=True,
    )


def _grid(options: GolfOptions, players: int) -> Chapter:
    if options.cards == _SIX:
        dealt = _("You get six cards face down, in two rows of three. No peeking!")
        opening = _(
            "One card starts the discard pile, and the rest are the draw pile. Going "
            "clockwise, everyone flips two of their cards. Then you take turns."
        )
    else:
        dealt = _("You get nine cards face down, in three rows of three. No peeking!")
        opening = _(
            "One card starts the discard pile, and the rest are the draw pile. Going clockwise, "
            "everyone flips three of their cards. Then you take turns."
        )
    return Chapter(
        _("Your cards"),
        [f"{dealt} {_deck(options, players)}", opening],
        pictures.grid() if options.cards == _SIX else None,
        [_("In each new hole, the next player to the left goes first.")],
    )


def _deck(options: GolfOptions, players: int) -> str:
    if packs_in_deck(players, options) == 1:
        packs = _("You play with an ordinary pack of 52 cards, or two packs for five or six players.")
    else:
        packs = _("You play with two ordinary packs of 52 cards.")
    return " ".join([packs, _("Each pack also has two jokers.")]) if options.jokers else packs


def _points(options: GolfOptions) -> Chapter:
    if options.jokers:
        text = _(
            "A king is worth 0, an ace 1, and a joker (X) is worth −5. A joker only matches another "
            "joker. Jacks and queens are 10. The rest are worth their number."
        )
    else:
        text = _(
            "A king is worth 0, an ace 1, and a 2 is worth −2. Jacks and "
            "queens are 10. The rest are worth their number."
        )
    return Chapter(_("What the cards are worth"), [text, _("Suits don’t matter.")], pictures.points(options))


def _turn(options: GolfOptions) -> Chapter:
    choices = [
        _("Take the top card of the discard pile, and swap it for any of your cards."),
        _("Or draw a card. Swap it for one of yours, or discard it."),
    ]
    passages: list[str | Steps] = [Steps(choices), grid.swap_rule()]
    rulings = [_("Everyone sees the card that you draw."), grid.empty_pile_ruling()]
    if options.flip == "must":
        passages.append(_("If you discard the card that you drew, you must flip one of yours."))
    elif options.flip == "never":
        passages.append(_("If you discard the card that you drew, you can’t flip one of yours."))
    else:
        rulings.insert(
            1,
            _("If you discard the card that you drew, you may flip one of yours. You don’t have to."),
        )
    return Chapter(_("Your turn"), passages, pictures.swap() if options.cards == _SIX else None, rulings)


def _pairs(options: GolfOptions) -> Chapter:
    text = _("Two equal cards in a column count 0. They stay where they are.")
    if options.jokers:
        catch = _("A pair always counts 0, even a pair of jokers. A jack and a queen aren’t a pair.")
    else:
        catch = _("A pair always counts 0, even a pair of 2s. A jack and a queen aren’t a pair.")
    return Chapter(_("Pairs"), [text, catch, *_rows(options)], pictures.pair())


def _three_of_a_kind(options: GolfOptions) -> Chapter:
    text = _(
        "Three equal cards in a column count 0, even minus cards. They "
        "stay where they are. Two aren’t enough."
    )
    return Chapter(_("Three of a kind"), [text, *_rows(options)], pictures.nine_cards())


def _rows(options: GolfOptions) -> list[str]:
    return [_("A whole row of the same card counts 0.")] if options.rows else []


def _ending(options: GolfOptions) -> Chapter:
    passages = [
        _(
            "A round of Golf is called a hole. You end it by being the first to "
            "have all your cards face up. You never have to."
        )
    ]
    rulings = [grid.tie_ruling()]
    if options.last_turn:
        passages.append(
            _(
                "After the last turns, everyone flips all their cards and adds "
                "them up. A game usually has nine holes."
            )
        )
        rulings.insert(0, _("When someone ends the hole, everyone else gets one last turn."))
    else:
        passages.append(
            _(
                "Nobody gets another turn. Everyone flips all their cards and "
                "adds them up. A game usually has nine holes."
            )
        )
    if options.penalty:
        passages.append(_("If you end the hole and someone has fewer points, you get 10 extra."))
    scored_as_usual = options.cards == _SIX and not options.jokers and not options.penalty
    return Chapter(_("The end of a hole"), passages, pictures.scoring() if scored_as_usual else None, rulings)


def _nine_cards() -> Chapter:
    text = _(
        "You can choose this in the house rules. You get three rows of three cards, and flip three "
        "at the start. A column only counts 0 if all three cards are equal."
    )
    return Chapter(_("Nine-card Golf"), [text], pictures.nine_cards())
