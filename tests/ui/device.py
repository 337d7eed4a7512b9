"""A tab with storage behind it. `Device` answers the requests that js/storage.js answers in a browser."""

import json

from tests.ui.shell import Shell
from ui.library.saves import write_save
from ui.library.summaries import summarize, write_summary


class Device:
    def __init__(self, *matches):
        self.games, self.summary_of, self.preferences, self.set_aside = {}, {}, {}, []
        for number, match in enumerate(matches):
            updated = match.started * 1000 + number
            self.save(match.id, write_save(match), write_summary(summarize(match, updated)))

    def open(self, address="", languages=("en",), typed=None):
        tab = Tab(self)
        details = {"width": 1180, "height": 820, "languages": languages, "typed": typed}
        return tab.send("start", address=f"http://host/index.html{address}", stored=self.stock(), **details)

    def stock(self):
        unfinished = [pair for pair in self.summary_of.items() if pair[1]["state"] == "playing"]
        return {"unfinished": unfinished, "any": bool(self.summary_of), **self.preferences}

    def summaries(self, origin):
        return [pair for pair in self.summary_of.items() if origin in (None, pair[1]["origin"])]

    def load(self, id):
        return {"text": self.games[id], "revision": None} if id in self.games else None

    def save(self, id, text, summary, base=None, writer=None):
        self.games[id], self.summary_of[id] = text, summary

    def summarize(self, id, summary):
        self.summary_of[id] = summary

    def prefer(self, key, text):
        self.preferences[key] = text

    def remove(self, id):
        del self.games[id], self.summary_of[id]

    def setAside(self, store, key, reason):
        text = getattr(self, store).pop(key)
        self.summary_of.pop(key, None)
        self.set_aside.append({"format": 1, "name": key, "reason": reason, "text": text})

    def aside(self):
        return self.set_aside

    def everything(self):
        updated = {id: summary["updated"] for id, summary in self.summary_of.items()}
        stores = {"games": self.games, "preferences": self.preferences, "aside": self.set_aside}
        return {**stores, "revisions": {}, "updated": updated}

    def merge(self, games, aside):
        for game in games:
            self.save(**game)
        self.set_aside += aside
        return True


class Tab(Shell):
    def __init__(self, device):
        super().__init__()
        self.device = device

    def send(self, do, **details):
        seen = len(self.effects)
        super().send(do, **details)
        answers = [
            (effect.get("ticket"), json.dumps(getattr(self.device, effect["request"])(**effect["details"])))
            for effect in self.effects[seen:]
            if effect["do"] == "storage"
        ]
        for ticket, result in answers:
            if ticket is not None:
                self.send("library.answer", ticket=ticket, result=json.loads(result))
        return self

    def last(self, name):
        return next(effect for effect in reversed(self.effects) if effect["do"] == name)

    @property
    def address(self):
        return self.last("address")["address"]

    @property
    def state(self):
        return self.app.screen.state

    def fill_in(self, **fields):
        """`name_0` stands for the field `name-0`."""
        typed = {name.replace("_", "-"): value for name, value in fields.items()}
        return self.send("menu.changed", fields=self.app.screen.choices.fields | typed)

    def play(self, fields=None):
        return self.send("menu.play", fields=self.app.screen.choices.fields | (fields or {}))
