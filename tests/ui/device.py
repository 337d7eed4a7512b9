"""A tab with storage behind it. `Device` answers the requests that js/storage.js answers in a browser."""

import json
from fnmatch import fnmatch

from knocksnatch._page import folder_of
from tests.ui.history import History
from tests.ui.shell import Shell
from ui.services.storage.saves import write_save
from ui.services.storage.summaries import summarize, write_summary

QUESTIONS = {
    "stock",
    "summaries",
    "load",
    "relatives",
    "lookalikes",
    "newest",
    "notes",
    "aside",
    "everything",
    "merge",
}


def pack_of(game):
    return (folder_of(game) / "puzzles.jsonl").read_text(encoding="utf-8")


class Device:
    def __init__(self, *matches):
        self.games, self.summary_of, self.preferences, self.set_aside = {}, {}, {}, []
        self.failure = None
        """While it is "lost", nothing can be read. Writes still arrive, as they do in the end."""
        for number, match in enumerate(matches):
            updated = match.started * 1000 + number
            self.save(match.id, write_save(match), write_summary(summarize(match, updated)))

    def open(self, address="", languages=("en",), typed=None, framed=False):
        return self.load_page(History(address, framed), languages, typed)

    def load_page(self, history, languages=("en",), typed=None):
        details = {"width": 1180, "height": 820, "languages": languages, "typed": typed, **history.entry}
        stored = {"failure": "lost"} if self.failure else self.stock()
        return Tab(self, history).send("start", stored=stored, framed=history.framed, **details)

    def carry_out(self, request, details, ticket=None, **_):
        """The action that answers a storage effect, if any does."""
        assert (request in QUESTIONS) == (ticket is not None)
        source = Device() if self.failure and request in QUESTIONS else self
        result = json.loads(json.dumps(getattr(source, request)(**details)))
        if ticket is not None:
            return {"do": "library.answer", "ticket": ticket, "result": result, "failure": self.failure}
        return None

    def _copies(self, ids):
        updated = {id: summary["updated"] for id, summary in self.summary_of.items()}
        return {id: {"text": self.games[id], "updated": updated.get(id)} for id in ids if id in self.games}

    def stock(self):
        unfinished = [pair for pair in self.summary_of.items() if pair[1]["state"] == "playing"]
        return {"unfinished": unfinished, "any": bool(self.summary_of), **self.preferences}

    def summaries(self, origin):
        return [pair for pair in self.summary_of.items() if fnmatch(pair[1]["origin"], origin or "*")]

    def newest(self, count):
        finished = [pair for pair in self.summary_of.items() if pair[1]["state"] == "over"]
        return sorted(finished, key=lambda pair: -pair[1]["updated"])[:count]

    def forget(self, key):
        del self.preferences[key]

    def notes(self, prefix):
        return {key: text for key, text in self.preferences.items() if key.startswith(prefix)}

    def load(self, id):
        return self._copies([id])

    def relatives(self, family, origin):
        named = [id for id in self.games if id.startswith(family)]
        return self._copies(named + [id for id, _ in self.summaries(origin) if origin])

    def lookalikes(self):
        """The page sifts them first, which only saves time."""
        return self._copies(self.games) if len(self.games) > 1 else {}

    def save(self, id, text, summary, base=None, writer=None):
        self.games[id], self.summary_of[id] = text, summary

    def summarize(self, id, summary):
        self.summary_of[id] = summary

    def prefer(self, key, text):
        self.preferences[key] = text

    def remove(self, id):
        self.games.pop(id, None)
        self.summary_of.pop(id, None)

    def setAside(self, store, key, reason, text):
        assert getattr(self, store).pop(key) == text
        self.summary_of.pop(key, None)
        self.set_aside.append({"format": 1, "name": key, "reason": reason, "text": text})

    def aside(self):
        return self.set_aside

    def everything(self):
        return {"games": self._copies(self.games), "preferences": self.preferences, "aside": self.set_aside}

    def merge(self, games, aside, notes=()):
        self.preferences.update(notes)
        for game in games:
            self.save(**game) if "text" in game else self.remove(game["id"])
        self.set_aside += aside
        return True


class Tab(Shell):
    def __init__(self, device, history):
        super().__init__()
        self.device, self.history = device, history

    def send(self, do, **details):
        if do == "go" and "state" not in details:
            self.history.add(details["address"].removeprefix("index.html"))
        seen = len(self.effects)
        super().send(do, **details)
        effects = self.effects[seen:]
        for effect in effects:
            if effect["do"] in ("address", "travel"):
                self.history.carry_out(**effect)
        requests = [effect for effect in self.effects[seen:] if effect["do"] == "storage"]
        for answer in filter(None, [self.device.carry_out(**request) for request in requests]):
            self.send(**answer)
        for game in [effect["game"] for effect in effects if effect["do"] == "fetch_pack"]:
            self.send("practice.fetched", game=game, text=pack_of(game))
        return self.go(self.history.travelling) if self.history.travelling else self

    def go(self, by):
        """The browser's Back is -1, and Forward is 1."""
        return self.send(**self.history.go(by))

    def reloaded(self):
        return self.device.load_page(self.history)

    @property
    def address(self):
        return self.history.address

    @property
    def state(self):
        return self.app.screen.state

    def fill_in(self, **fields):
        """`name_0` stands for the field `name-0`."""
        typed = {name.replace("_", "-"): value for name, value in fields.items()}
        return self.send("menu.changed", fields=self.app.screen.choices.fields | typed)

    def play(self, fields=None):
        return self.send("menu.play", fields=self.app.screen.choices.fields | (fields or {}))


def exported(device):
    return device.open("?lang=en").send("saved.open").tap("export").last("download")["text"]


def imported(device, text):
    return device.open("?lang=en").send("saved.import", name="mine.json", text=text).run()
