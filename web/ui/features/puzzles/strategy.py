"""A game's ideas, each with a real position and with what it is worth."""

from knocksnatch._page import measured_ideas
from ui.features.puzzles.packs import Exercise, Pack
from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _
from ui.kit.widgets import button, with_tiles
from ui.services.annotations import puzzle_in
from ui.services.context import AppContext
from ui.services.match import names_of
from ui.services.sharing.extras import read_players
from ui.shell.screen import Dialog
from ui.table.answers import with_place
from ui.table.catalogue import GAMES
from ui.table.catalogue.strategy import Idea
from ui.table.sketch import to_data_url
from ui.table.terms import term
from ui.table.values import decimal


def is_proven(game: str, theme: str) -> bool:
    figures = measured_ideas(game)[theme]
    return figures["loss"] > figures["margin"]


def taught(game: str, pack: Pack) -> dict[str, tuple[Exercise, Exercise]]:
    """By each theme that is proven to be worth something: a puzzle to show it with, and one to try."""
    found = {}
    for theme in measured_ideas(game):
        fitting = sorted(
            (each for each in pack if theme in each.themes),
            key=lambda each: (len(each.themes), each.difficulty),
        )
        if fitting and is_proven(game, theme):
            found[theme] = fitting[0], fitting[:2][-1]
    return found


class StrategyDialog(Dialog[AppContext]):
    wide = True
    outlasts_screen = True

    def __init__(self, app: AppContext, game: str, pack: Pack) -> None:
        super().__init__(app)
        self._game, ideas = game, GAMES[game].strategy()
        self._sections = h.rendered(
            [self._section(theme, ideas[theme], *each) for theme, each in taught(game, pack).items()]
        )

    def title(self) -> str:
        return _("Strategy: {game}").format(game=GAMES[self._game].title)

    def body(self) -> h.Node:
        method = _(
            "Each figure is measured: the expert was made to ignore the idea wherever it would have used it, "
            "and the position was played out both ways with the same cards. "
            "Lead is the points ahead of the others’ average, and ± is the margin of error."
        )
        return [self._sections, h.p[h.small[method]]]

    def _section(self, theme: str, idea: Idea, example: Exercise, exercise: Exercise) -> h.Node:
        game, presenter = example.game(), GAMES[self._game].presenter()
        names, puzzle = names_of(read_players(game)), puzzle_in(game)
        assert puzzle is not None
        figures = {name: decimal(value) for name, value in measured_ideas(self._game)[theme].items()}
        worth = term(
            self._game,
            "Ignoring it costs {loss} ± {margin} points of lead each time. Times in a round: {times}.",
        )
        answer, view = puzzle.answers[0], game.view(game.to_move or 0)
        move = with_place(presenter, game, answer, names)
        is_told = example != exercise
        picture = to_data_url(presenter.sketch(view, names, answer[-1] * is_told), range(game.players))
        best = _("Best for {name}: {move}").format(name=names[view.seat], move=move)
        return h.section(".idea")[
            h.div[
                h.h3[idea.title],
                h.p[idea.text],
                h.p(".worth")[worth.format(**figures)],
                button(
                    _("Try a puzzle"),
                    "practice.open",
                    f"{self._game} {theme} {exercise.id}",
                    picture=icon("hint"),
                    id=f"try-{theme}",
                ),
            ],
            h.figure[
                h.img(src=picture, alt=_("A position from a game of bots")),
                h.figcaption[with_tiles(best) if is_told else _("What would you play?")],
            ],
        ]
