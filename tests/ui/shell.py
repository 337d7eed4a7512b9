"""Stands in for the browser: it keeps what the app draws, runs its timers, and taps."""

import json
import random
import re
from functools import lru_cache
from html import unescape

from knocksnatch._page import new_game
from ui.app import App
from ui.kit.scene import Size
from ui.kit.widgets import without_tiles
from ui.services.match import Match, Player
from ui.services.storage.saves import read_save, write_save
from ui.shell.settings import Settings
from ui.table.screen import PlayScreen

_TAG = re.compile(r"<(\w+)([^>]*)>")
_ANY_TAG = re.compile(r"<[/\w][^>]*>")
_ATTRIBUTE = re.compile(r' ([\w:-]+)(?:="([^"]*)")?')


@lru_cache(maxsize=20_000)
def _element(tag, attributes):
    found = (match.groups() for match in _ATTRIBUTE.finditer(attributes))
    return {"tag": tag} | {name.lower(): value and unescape(value) for name, value in found}


def elements_in(html, attribute=""):
    """Elements as dicts of their attributes. Naming an attribute that they must have saves time."""
    return [_element(*tag) for tag in _TAG.findall(html) if attribute in tag[1]]


class Shell:
    """An app that is up, without the start's address and storage."""

    def __init__(self, size=(1180, 820), **settings):
        self.app = App()
        self.app.size = Size(*size)
        self.app.use_settings(Settings(**{"speed": "instant", **settings}))
        self.effects, self.timers = [], []

    def send(self, do, **details):
        effects = json.loads(self.app.handle_json(json.dumps({"do": do, **details})))
        self.effects += effects
        self.timers += [effect for effect in effects if effect["do"] == "later"]
        return self

    def run(self, longest_wait=0):
        """Fire the timers that wait no longer than this, and those that they set."""
        while due := next((timer for timer in self.timers if timer["wait"] <= longest_wait), None):
            self.timers.remove(due)
            self.send(**due["action"])
        return self

    def show(self, screen):
        self.app.show(screen)
        return self.send("redraw").run()

    def last(self, name):
        return next(effect for effect in reversed(self.effects) if effect["do"] == name)

    def html(self, root=None):
        drawn = self.app.page._drawn
        return "".join(scene.whole() for name, scene in drawn.items() if root in (None, name))

    def text(self, root=None):
        html = re.sub(r'<span class="tile-word">(.*?)</span>', r"\1", self.html(root))
        return without_tiles(" ".join(unescape(_ANY_TAG.sub(" ", html)).split()))

    def find(self, **attributes):
        """Elements as dicts of their attributes. `data_play=None` asks for an attribute without a value."""
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}
        name = next((name for name in wanted if name != "tag"), "")
        return [element for element in elements_in(self.html(), name) if wanted.items() <= element.items()]

    def playable(self):
        return self.find(data_play=None)

    def press(self, element):
        arg = {"arg": element["data-arg"]} if "data-arg" in element else {}
        return self.send(element["data-do"], **arg).run()

    def tap(self, do, arg=None):
        """Tap the control that sends this action. It must be on the page."""
        found = self.find(data_do=do, **({} if arg is None else {"data_arg": str(arg)}))
        assert found, f"Nothing on the page sends {do} {arg}: {self.text()}"
        return self.press(found[0])

    def hint(self):
        """Ask for one, and agree that it marks the game."""
        self.tap("hint")
        return self.tap("confirm") if self.find(id="dialog-FirstHintDialog") else self

    def positions(self, seed=0):
        """Tap [data-play] at random to the end of the game, and pause before each tap."""
        chance = random.Random(seed)
        for _ in range(20_000):
            if self.app.screen.state == "over":
                return
            yield self
            self.press(chance.choice(self.playable()))
        raise AssertionError("The game did not end.")

    def play_out(self, seed=0):
        for _ in self.positions(seed):
            pass
        return self

    @property
    def match(self):
        return self.app.screen.match


def seated(game, seats, size=(1180, 820), **settings):
    """A shell past the intro. `game` is a name or a Game, and `seats` "human,easy" or players."""
    players = tuple(Player(kind=kind) for kind in seats.split(",")) if isinstance(seats, str) else seats
    if isinstance(game, str):
        game = new_game(game, len(players), 7, {"rounds": 1})
    shell = Shell(size, **settings)
    shell.app.library.intros.change("", {game.name: True})
    shell.app.play(Match(game, players, bot_seed=1))
    return shell.send("redraw").run()


def reloaded(shell, **settings):
    """Another shell at the same game, opened from its save."""
    again = Shell(shell.app.size, **settings)
    return again.show(PlayScreen(again.app, read_save(write_save(shell.match))))


def first_picture(game, seats):
    """What a game's screen shows before anything is tapped."""
    players = tuple(Player(kind=kind) for kind in seats.split(","))
    return PlayScreen(Shell().app, Match(game, players)).draw().whole()
