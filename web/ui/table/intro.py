"""The card that explains a game in three pictures, the first time that it is played on a device."""

from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _
from ui.kit.scene import part
from ui.kit.widgets import button
from ui.table.catalogue import GAMES
from ui.table.catalogue.rulebook import Variant


def intro_steps(game: str, variant: Variant) -> h.Node:
    return h.ol(class_=f"intro-steps t-{game}")[
        [
            h.li[
                step.drawing and h.div(".frame", aria_hidden="true")[step.drawing],
                h.p[h.b[step.title], " ", step.text],
            ]
            for step in GAMES[game].intro(variant)
        ]
    ]


def intro_card(game: str, variant: Variant, live: bool) -> h.Element:
    title = _("How to play {game}").format(game=GAMES[game].title)
    return h.section(".sheet.paper.intro", aria_label=title)[
        h.div(".sheet-body", tabindex=0, role="group", aria_label=title)[
            h.h2[title], intro_steps(game, variant)
        ],
        h.div(".sheet-foot")[
            button(_("Teach me"), "teach_me", picture=icon("learn")),
            button(_("Start"), "begin", picture=icon("play"), main=True, plays=live),
        ],
    ]


@part
def draw_intro_sheet(game: str, variant: Variant, tablet: bool, live: bool) -> h.Node:
    return h.div("#sheet", class_=["results", {"tablet": tablet}], data_covers=True)[
        intro_card(game, variant, live)
    ]
