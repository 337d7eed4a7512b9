"""A few taps at a table that nobody sees, while the person is still looking at theirs.

The first runs of any code are slow: modules load, and the browser compiles the interpreter again each time
it meets a new path through it. Without this, the first taps would take several times as long as later ones.
"""

import json
import re

from knocksnatch._page import new_game
from ui.services.context import AppContext
from ui.services.match import Match, Player
from ui.shell.tasks import Task
from ui.table.catalogue import GAMES
from ui.table.screen import PlayScreen

_RUNS, _TAPS = 3, 8
_TIME_TO_COMPILE = 400
_PLAYABLE = re.compile(r'data-do="(\w+)"(?: data-arg="([^"]*)")? data-play')


def on_start(app: AppContext) -> None:
    app.tasks.start("rehearsal", _rehearse(app), lasting=True)


def _rehearse(real: AppContext) -> Task:
    for _run in range(_RUNS):
        shown = real.screen and real.screen.theme
        yield from _play_a_little(real, shown if shown in GAMES else next(iter(GAMES)))
        yield _TIME_TO_COMPILE


def _play_a_little(real: AppContext, game: str) -> Task:
    """The stand-in has no page, so nothing that it does is shown or stored."""
    app = type(real)()
    app.size = real.size
    screen = PlayScreen(app, Match(new_game(game, 2, 0), (Player(), Player(kind="normal"))))
    app.show(screen)
    due = [{"do": "redraw"}]
    for _tap in range(_TAPS):
        while due:
            yield None
            effects = json.loads(app.handle_json(json.dumps(due.pop(0))))
            due += [effect["action"] for effect in effects if effect["do"] == "later"]
        do, arg = _PLAYABLE.findall(screen.draw().whole())[-1]
        due = [{"do": do, "arg": arg} if arg else {"do": do}]
