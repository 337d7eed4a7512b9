"""Allegra in three pictures."""

from knocksnatch.allegra import AllegraOptions
from knocksnatch.allegra._page import allows_knocking
from ui.games.allegra.cards import card
from ui.games.allegra.pictures import own_cards
from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _
from ui.table.catalogue.rulebook import IntroStep, Variant


def intro(variant: Variant) -> list[IntroStep]:
    assert isinstance(variant.options, AllegraOptions)
    goal = IntroStep(
        own_cards(),
        _("The lowest score wins."),
        _("Swap your high cards for low ones. Your two outer columns count for your neighbours too."),
    )
    triples = IntroStep(
        h.div(".small-sets")[[card(8)] * 3, h.b["= 0"]],
        _("Make triples."),
        _("Three of the same card next to each other, across or down? They’re gone!"),
    )
    knocks = IntroStep(
        h.div(".small-sets")[icon("knock"), card(0), icon("swap"), card("?")],
        _("Knock for a good card."),
        _("Want the card that someone drew? If they give it to you, they pick one of yours."),
    )
    ending = IntroStep(
        h.div(".small-sets")[card("?"), icon("next"), icon("flag")],
        _("Flip your last card to end the round."),
        _("But take care: if anyone has fewer points, yours may be doubled."),
    )
    return (
        [goal, triples, knocks, ending._replace(drawing=None)]
        if allows_knocking(variant.options, variant.players)
        else [goal, triples, ending]
    )
