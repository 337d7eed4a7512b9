"""Whatever is imported, in whatever order and however often, each game is there once."""

import json
import random
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

from tests.ui.device import Device, exported, imported
from tests.ui.matches import played
from tests.ui.test_backup import lengths
from ui.services.match import Player
from ui.services.storage.saves import read_save, write_save
from ui.services.storage.summaries import summarize, write_summary
from ui.table.ending import end_if_planned, toggle_plan

SAMPLES = Path(__file__).parent / "samples"


def games_of(device):
    """All but the ids, since a game keeps the one that it has on each device."""
    return sorted(json.dumps(json.loads(text) | {"id": ""}) for text in device.games.values())


def copy_of(device):
    twin = Device()
    twin.games, twin.summary_of = dict(device.games), dict(device.summary_of)
    return twin


def go_on(match, chance):
    """One of the things that can happen to an unfinished game."""
    game, deed = (
        match.game,
        chance.choice(["play", "play", "round", "round", "undo", "end", "plan", "name", "hint", "help"]),
    )
    if deed in ("play", "round"):
        rounds, moves = len(game.round_scores), chance.randint(1, 3) if deed == "play" else 999
        while moves and len(game.round_scores) == rounds:
            game.play(chance.choice(game.legal_moves()[:2]))
            moves -= 1
        end_if_planned(match)
    elif deed == "undo":
        match.game = game.rewound(max(0, len(game.moves) - 2))
    elif deed == "end" and game.round_scores:
        match.last_round = len(game.round_scores)
        end_if_planned(match)
    elif deed == "plan" and not game.round_scores:
        toggle_plan(match)
    elif deed == "name":
        match.players = (Player(chance.choice(["Anna", "Felix"])), match.players[1])
    elif deed == "hint":
        match.assisted = True
    elif deed == "help":
        match.players = (match.players[0]._replace(assisted=True), match.players[1])


def lived_on(chance, same_players=False):
    """Three devices that have begun games of two deals, played them, and swapped exports."""
    devices = [Device() for _ in range(3)]
    for now in range(40):
        device, other = chance.sample(devices, 2)
        unfinished = [id for id, _ in device.stock()["unfinished"]]
        if now < 2 or chance.random() < 0.05:
            players = (Player("Anna"), Player("" if same_players else f"Bot {now}", "easy"))
            fields = {"id": f"{now:012x}", "started": now, "bot_seed": now}
            match = played(players=players, seed=chance.randrange(2), moves=0, rounds=2, **fields)
        elif unfinished and chance.random() < 0.75:
            go_on(match := read_save(device.games[chance.choice(unfinished)]), chance)
        else:
            imported(device, exported(other))
            continue
        device.save(match.id, write_save(match), write_summary(summarize(match, 1000 * now)))
    return devices


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_importing_in_any_order_and_any_number_of_times_gives_the_same_games(seed):
    devices = lived_on(random.Random(seed))
    files = [exported(device) for device in devices]
    outcomes = []
    for order in permutations(files):
        device = Device()
        for text in (*order, order[0]):
            imported(device, text)
        outcomes.append(games_of(device))
    for device in map(copy_of, devices):
        for text in files:
            imported(device, text)
        outcomes.append(games_of(device))
    assert all(outcome == outcomes[0] for outcome in outcomes)


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.slow
def test_importing_both_ways_leaves_the_same_games_each_once_and_loses_no_move(seed):
    here, there, _ = lived_on(random.Random(seed), same_players=True)
    before = [read_save(text) for device in (here, there) for text in device.games.values()]
    imported(here, exported(there))
    imported(there, exported(here))
    assert games_of(here) == games_of(there)
    settled = dict(here.games)
    assert "up to date: 0" in imported(here, exported(there)).text("overlay")
    assert here.games == settled

    kept = [read_save(text) for text in here.games.values()]
    assert len({(match.game.record(), match.names) for match in kept}) == len(kept)
    for old in before:
        if old.game.to_move is None:
            assert (old.game.record(), old.names) in [(new.game.record(), new.names) for new in kept]
        else:
            assert old.game.moves in [new.game.moves[: len(old.game.moves)] for new in kept]


def finished_two_ways():
    ours, chance = played(id="5f0c1d2e3a4b"), random.Random(1)
    theirs = replace(ours, game=ours.game.rewound(4))
    while theirs.game.to_move is not None:
        theirs.game.play(chance.choice(theirs.game.legal_moves()))
    return ours, theirs


def test_a_game_that_was_finished_in_two_ways_does_not_come_home_doubled():
    here, there = map(Device, finished_two_ways())
    for source, target in [(here, there), (there, here)] * 2:
        imported(target, exported(source))
    assert len(here.games) == 2
    assert games_of(here) == games_of(there)


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_a_game_that_was_ended_at_a_score_sheet_is_one_finished_game(order):
    device = Device()
    for number in order:
        imported(device, (SAMPLES / f"ended-early-{number}.json").read_text(encoding="utf-8"))
    assert {id: summary["state"] for id, summary in device.summary_of.items()} == {"9b7b45e9b9ac": "over"}


def test_a_damaged_copy_here_does_not_keep_a_sound_one_out():
    match = played(moves=4)
    device = Device(match)
    device.games[match.id] = damaged = write_save(match).replace('"moves": [', '"moves": ["play 99", ')
    for _ in range(2):
        imported(device, write_save(match))
    assert device.games.pop(match.id) == damaged
    assert lengths(device) == [4]


def test_doubles_are_tidied_at_the_start_and_nothing_else_is():
    game, other_ending = finished_two_ways()
    others = [
        replace(other_ending, id=f"{game.id}-0000000b"),
        replace(game, id=f"{game.id}-0000000c", players=(Player("Felix"), game.players[1])),
        replace(game, id=f"{game.id}-0000000d", game=game.game.rewound(3)),
    ]
    device = Device(
        replace(game, id=f"{game.id}-0000000a"),
        replace(game, id="again", started=game.started + 9),
        game,
        *others,
    )
    tab = device.open().run()
    assert list(device.games) == [match.id for match in (game, *others)]
    assert len(tab.tap("statistics.open").find(data_do="replay")) == 3


def test_a_double_that_is_on_the_table_is_not_tidied_away():
    older, newer = played(moves=2), played(moves=2)
    device = Device(older, newer)
    assert device.open(f"#id={older.id}").run().match.id in device.games


def test_a_finished_game_can_be_deleted_and_an_import_brings_it_back():
    doomed, kept = played(seed=1), played(seed=2)
    device = Device(doomed, kept)
    text = exported(device)
    tab = device.open().tap("statistics.open").tap("delete", doomed.id).send("close")
    assert len(device.games) == 2
    tab.tap("delete", doomed.id).tap("confirm")
    assert list(device.games) == [row["data-arg"] for row in tab.find(data_do="replay")] == [kept.id]
    assert "Easy bot 1 " in tab.text("overlay")
    assert "up to date: 1" in imported(device, text).text("overlay")
    assert device.games[doomed.id] == write_save(doomed)
