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
        summary = _(
            "Trade high cards for low ones, and pair up columns. The lowest total wins. For 2 to 6 players."
        )
        chapters += [_pairs(options), _ending(options), _nine_cards()]
    else:
        summary = _(
            "Trade high cards for low ones, and match columns. The lowest total wins. For 2 to 6 players."
        )
        chapters += [_three_of_a_kind(options), _ending(options)]
    keys = {"S": _("Swap"), "F": _("Flip") if options.flip == "never" else _("Flip, or discard and flip")}
    return Rulebook(
        summary,
        chapters,
        keys=keys if options.flip == "must" else keys | {"D": _("Discard")},
        credit=_("Golf is a traditional game, and belongs to nobody."),
        is_traditional=True,
    )


def _grid(options: GolfOptions, players: int) -> Chapter:
    if options.cards == _SIX:
        dealt = _("You get six cards face down, in two rows of three. Nobody may peek at them.")
        opening = _(
            "One card opens the discards, and the others form the pile. "
            "In clockwise order, everyone turns up two cards of their grid. Then the turns begin."
        )
    else:
        dealt = _("You get nine cards face down, in three rows of three. Nobody may peek at them.")
        opening = _(
            "One card opens the discards, and the others form the pile. "
            "In clockwise order, everyone turns up three cards of their grid. Then the turns begin."
        )
    return Chapter(
        _("Your grid"),
        [f"{dealt} {_deck(options, players)}", opening],
        pictures.grid() if options.cards == _SIX else None,
        [_("With each new hole, the start moves one seat to the left.")],
    )


def _deck(options: GolfOptions, players: int) -> str:
    if packs_in_deck(players, options) == 1:
        packs = _("The deck is one ordinary pack of 52 cards. Five or six players would take two.")
    else:
        packs = _("The deck is two ordinary packs of 52 cards.")
    return " ".join([packs, _("Two jokers are added to each pack.")]) if options.jokers else packs


def _points(options: GolfOptions) -> Chapter:
    if options.jokers:
        text = _(
            "A king counts 0, an ace 1, and a joker (X) counts −5. It is not wild. "
            "Jacks and queens count 10, the rest as shown."
        )
    else:
        text = _(
            "A king counts 0, an ace 1, and a 2 counts −2. Jacks and queens count 10, the rest as shown."
        )
    return Chapter(_("What cards count"), [text, _("Suits play no part.")], pictures.points(options))


def _turn(options: GolfOptions) -> Chapter:
    choices = [
        _("Either take the top discard, and swap it for any card of your grid."),
        _("Or draw from the pile. Swap that card in, or discard it."),
    ]
    passages: list[str | Steps] = [Steps(choices), grid.swap_rule()]
    rulings = [_("A drawn card is shown to everyone."), grid.empty_pile_ruling()]
    if options.flip == "must":
        passages.append(_("Whoever discards a drawn card must turn up a face-down card."))
    elif options.flip == "never":
        passages.append(_("Whoever discards a drawn card may not turn up a card."))
    else:
        rulings.insert(
            1,
            _("If you discard the drawn card, you may flip one of your face-down cards. You do not have to."),
        )
    return Chapter(_("Your turn"), passages, pictures.swap() if options.cards == _SIX else None, rulings)


def _pairs(options: GolfOptions) -> Chapter:
    text = _("Two cards of one rank in a column cancel each other. They stay in your grid.")
    if options.jokers:
        catch = _("A pair counts 0, so even two jokers lose their minus. A jack and a queen are no pair.")
    else:
        catch = _("A pair counts 0, so even two 2s lose their minus. A jack and a queen are no pair.")
    return Chapter(_("Pairs"), [text, catch, *_rows(options)], pictures.pair())


def _three_of_a_kind(options: GolfOptions) -> Chapter:
    text = _(
        "Three cards of one rank in a column count 0, even if they were worth less than that. "
        "They stay in your grid. Two are not enough."
    )
    return Chapter(_("Three of a kind"), [text, *_rows(options)], pictures.nine_cards())


def _rows(options: GolfOptions) -> list[str]:
    return [_("A row of three cards of one rank counts 0.")] if options.rows else []


def _ending(options: GolfOptions) -> Chapter:
    passages = [
        _(
            "A round of Golf is called a hole. Whoever first ends a turn with no face-down card is the "
            "finisher. Nobody has to finish."
        )
    ]
    rulings = [grid.tie_ruling()]
    if options.last_turn:
        passages.append(
            _(
                "After the last turns, all cards are turned up, and everyone adds up their grid. "
                "A game usually has nine holes."
            )
        )
        rulings.insert(0, _("After the finisher, everyone else gets one last turn, clockwise."))
    else:
        passages.append(
            _(
                "The hole then ends at once: all cards are turned up, and everyone adds up their grid. "
                "A game usually has nine holes."
            )
        )
    if options.penalty:
        passages.append(_("The finisher adds 10 if another player’s sum is lower."))
    scored_as_usual = options.cards == _SIX and not options.jokers and not options.penalty
    return Chapter(_("The end of a hole"), passages, pictures.scoring() if scored_as_usual else None, rulings)


def _nine_cards() -> Chapter:
    text = _(
        "Choose this form in the house rules. You get three rows of three, from two packs, and turn up "
        "three cards at the start. A column counts 0 only if all three cards are of one rank."
    )
    return Chapter(_("Nine-card Golf"), [text], pictures.nine_cards())
