"""Abluxxen, as the page knows it."""

from collections.abc import Sequence

from knocksnatch._page import OpenGame
from knocksnatch.abluxxen import AbluxxenView
from knocksnatch.abluxxen._page import parts
from ui.games.abluxxen import asking, words
from ui.games.abluxxen.cards import card
from ui.games.abluxxen.motion import motion
from ui.games.abluxxen.painter import Hand, Marks, paint
from ui.games.abluxxen.row import laid_row
from ui.games.abluxxen.sketch import sketch
from ui.games.abluxxen.stacks import chips
from ui.games.abluxxen.table import AbluxxenTable
from ui.kit import markup as h
from ui.kit.i18n import _
from ui.kit.scene import Scene
from ui.table.presenter import CardGroups, Presenter
from ui.table.stage import ReadOnlyBoard, Stage


def _read_only(stage: Stage, read_only: ReadOnlyBoard) -> Scene:
    game, seat = read_only.game, read_only.seat
    view = game.view_as(AbluxxenView, seat)
    styles: dict[int | None, str] = {}
    sets: dict[str, tuple[int, ...]] = {"played": (), "advised": ()}
    for style, move in (("played", read_only.played), ("advised", read_only.advised)):
        verb, cards = parts(move or "none")
        if verb == "draw":
            styles[cards[0] if cards else None] = style
        elif verb == "play":
            sets[style] = cards
    others = [other for other in range(game.players) if other != seat and read_only.all_open]
    marks = Marks(
        seat,
        Hand(view.hand, picked=sets["played"], advised=sets["advised"]),
        laid_row(view),
        draw_styles=styles,
        forecasts=asking.forecasts(view, ()),
        open_hands={other: game.view_as(AbluxxenView, other).hand for other in others},
    )
    return paint(view, stage, read_only.prompt, marks)


def _final_cards(view: AbluxxenView, seat: int) -> h.Node:
    result = view.results[-1]
    played, left = sum(map(len, result.stacks[seat])), result.hand_sizes[seat]
    return [
        chips(result.stacks[seat]),
        h.small[_("{played} played − {left} in hand").format(played=played, left=left)],
    ]


def _hands(game: OpenGame, names: Sequence[str]) -> CardGroups:
    title = _("In hand: {name}")
    return [
        (title.format(name=name), game.view_as(AbluxxenView, seat).hand) for seat, name in enumerate(names)
    ]


def presenter() -> Presenter[AbluxxenView]:
    return Presenter(
        words=words,
        table=AbluxxenTable,
        read_only=_read_only,
        motion=lambda before, events: motion(before, events, holder=before.seat),
        card=lambda _view, value: card(value),
        final_cards=_final_cards,
        sketch=sketch,
        hands=_hands,
    )
