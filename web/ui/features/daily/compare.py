"""A person's daily deal beside the expert's, turn by turn."""

from itertools import pairwise

from knocksnatch._page import OpenGame, coach_of
from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _, number
from ui.kit.widgets import button, slider, step_button, with_tiles
from ui.services.context import AppContext
from ui.services.match import Match, Player, animals_of
from ui.services.seating import with_player
from ui.services.sharing.extras import Viewpoint, write_viewpoint
from ui.services.sharing.offer import link_to, record_of
from ui.shell.route import view_route
from ui.shell.screen import Dialog
from ui.table.catalogue import GAMES
from ui.table.prompt import short_names
from ui.table.sketch import to_data_url
from ui.table.terms import term

Turns = dict[tuple[int, int], list[int]]
"""By round and turn, the numbers of the first seat's moves."""


def turns_of(game: OpenGame) -> Turns:
    replay, begins_turn, movers = game.rewound(0), coach_of(game.name).begins_turn, []
    for move in game.moves:
        movers.append((replay.to_move, len(replay.round_scores)))
        replay.play(move)
    starts = [at for at, move in enumerate(game.moves) if begins_turn(move)]
    turns: Turns = {}
    for start, end in pairwise([*starts, len(movers)]):
        if movers[start][0] == 0:
            round_ = movers[start][1]
            own = [at for at in range(start, end) if movers[at] == movers[start]]
            turns[round_, sum(key[0] == round_ for key in turns)] = own
    return turns


class CompareDialog(Dialog[AppContext]):
    wide = True
    outlasts_screen = True

    def __init__(self, app: AppContext, own: Match, experts: OpenGame) -> None:
        super().__init__(app)
        expert = Player(_("Expert"), "expert", animal=own.players[0].animal)
        self._matches = own, Match(experts, with_player(own.players, 0, expert))
        self._turns = [turns_of(match.game) for match in self._matches]
        self._steps, self._index = sorted({*self._turns[0], *self._turns[1]}), 0

    def title(self) -> str:
        return _("You and the expert")

    def body(self) -> h.Node:
        return h.div(".side-by-side")[self._side(0), self._side(1)]

    def _side(self, side: int) -> h.Node:
        match, moves = self._matches[side], self._turns[side].get(self._steps[self._index])
        presenter, names = GAMES[match.game.name].presenter(), short_names(match.names)
        title = _("{name}, final score {points}").format(name=names[0], points=number(match.game.totals[0]))
        shown: h.Node = h.p[_("This game was already over by then.")]
        if moves:
            made = [(match.game.rewound(at).view(0), match.game.moves[at]) for at in moves]
            view, move = next((each for each in made if presenter.place_of(each[1])), made[0])
            picture = to_data_url(presenter.sketch(view, names, move), animals_of(match.players))
            said = " ".join(presenter.words.describe(*each, names) for each in made)
            shown = h.figure[
                h.figcaption[with_tiles(said)], h.img(src=picture, alt=_("The cards before this turn"))
            ]
        return h.section[
            h.h3[title],
            shown,
            button(_("Replay from here"), "replay", side, picture=icon("play"), id=f"replay-{side}"),
        ]

    def footer(self) -> h.Node:
        (round_, turn), last = self._steps[self._index], len(self._steps) - 1
        when = term(self._matches[0].game.name, "Round {round}, turn {turn}").format(
            round=round_ + 1, turn=turn + 1
        )
        return h.div(".turn-by-turn")[
            step_button("back", _("Step back"), "previous", "ArrowLeft", self._index > 0),
            h.label[
                h.b(role="status")[when], slider("turn", self._index, last, _("Move through the game"), when)
            ],
            step_button("next", _("Step forward"), "next", "ArrowRight", self._index < last),
        ]

    def on_slide(self, value: str | int) -> None:
        self._index = max(0, min(int(value), len(self._steps) - 1))

    def on_previous(self) -> None:
        self.on_slide(self._index - 1)

    def on_next(self) -> None:
        self.on_slide(self._index + 1)

    def on_replay(self, arg: str) -> None:
        match, moves = self._matches[int(arg)], self._turns[int(arg)].get(self._steps[self._index])
        source = link_to(record_of(match)) if int(arg) else f"id={match.id}"
        viewpoint = Viewpoint(moves[0] if moves else len(match.game.moves))
        self.app.router.go(view_route(source, "replay", write_viewpoint(viewpoint)))
