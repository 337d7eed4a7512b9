"""A player who sits across the tablet."""

import re
from itertools import islice

import pytest

from tests.ui.shell import seated
from ui.services.match import Player

PLAYERS = (Player(), Player(turned=True, language="de"))
grid_games = pytest.mark.parametrize("game", ["allegra", "golf"])


def top_of(element):
    return int(re.search(r"top:(-?\d+)px", element["style"])[1])


def at_a_turn_of(seat, game, size=(1180, 820)):
    shell = seated(game, PLAYERS, size)
    next(
        _
        for _ in shell.positions()
        if (view := shell.app.screen.table.view()).phase == "drawn" and view.to_move == seat
    )
    return shell


@grid_games
@pytest.mark.parametrize("size", [(1180, 820), (820, 1180), (1024, 768)])
@pytest.mark.parametrize("bots", [0, 1, 2, 4])
def test_each_end_of_the_tablet_has_words_its_own_way_up(game, size, bots):
    shell = seated(game, PLAYERS + (Player(kind="easy"),) * bots, size, knock_pause="never")
    for _ in islice(shell.positions(), 10):
        ask, report = (shell.find(id=name)[0] for name in ("ask", "report"))
        far, near = (ask, report) if shell.app.screen.table.person_to_move else (report, ask)
        assert "turned" in far["class"] and "turned" not in near["class"] and far["lang"] == "de"
        plates = [top_of(shell.find(id=f"plate-{seat}")[0]) for seat in range(2 + bots)]
        assert top_of(far) < min(plates) < top_of(near)


@grid_games
@pytest.mark.parametrize("seat", [0, 1])
def test_the_piles_and_the_drawn_card_turn_to_whoever_is_asked(game, seat):
    shell = at_a_turn_of(seat, game)
    turned = ["turned" in shell.find(id=name)[0]["class"] for name in ("draw-pile", "discard-pile", "drawn")]
    assert turned == [bool(seat)] * 3 and ("Ablage" in shell.text(), "Discards" in shell.text()) == (
        seat,
        not seat,
    )


@grid_games
@pytest.mark.parametrize("button", ["hint", "undo", "log", "rules.open"])
@pytest.mark.parametrize("seat", [0, 1])
def test_their_dialogs_are_in_their_language_and_their_way_up(game, button, seat):
    shell, is_theirs = at_a_turn_of(seat, game), bool(seat)
    [dialog] = shell.tap(button).find(role="dialog")
    assert ("turned" in dialog["class"], dialog.get("lang") == "de") == (is_theirs, is_theirs)
    assert bool(shell.find(aria_label="Schließen")) == is_theirs


def test_on_a_phone_only_the_language_changes():
    shell = at_a_turn_of(1, "golf", (390, 844)).tap("hint")
    assert (
        "turned" not in shell.html() and not shell.find(id="report") and shell.find(role="dialog", lang="de")
    )
