"""The puzzles that ship, the order in which they come, and the pages of strategy."""

import gzip
import json
import re
from collections import Counter

import pytest

from knocksnatch._page import (
    EQUAL,
    LEVELS,
    UNEXPLAINED,
    analysing_answer,
    coach_of,
    measured_ideas,
    run_to_end,
)
from tests.ui.authoring import answer
from tests.ui.device import Device, exported, imported, pack_of
from tests.ui.every_game import each_game
from ui.features.puzzles.choosing import next_exercise
from ui.features.puzzles.packs import Exercise, read_pack
from ui.features.puzzles.strategy import taught
from ui.services.annotations import puzzle_in
from ui.services.storage.tries import Try
from ui.table.catalogue import GAMES

PACK = [Exercise(f"{level}-{n:02}", "", ("ab"[n % 2],), level) for level in range(4) for n in range(20)]


@each_game
@pytest.mark.slow
def test_a_pack_has_a_hundred_puzzles_that_the_expert_solves_and_explains(game):
    pack = read_pack(pack_of(game))
    assert len({each.id for each in pack}) == len(pack) >= 100
    assert len({each.difficulty for each in pack} & {*range(len(LEVELS))}) >= 3
    for exercise in pack:
        position = exercise.game()
        [right] = puzzle_in(position).answers
        experts = run_to_end(analysing_answer(position, right))
        assert all(step.move == step.moves[0] for step in experts.steps)
        assert experts.reason not in (EQUAL, UNEXPLAINED)
        assert {*exercise.themes} <= coach_of(game).themes_of(position.view(0), (*right, "")[:2])
        assert exercise.themes


def test_all_packs_together_are_under_100_kb_and_the_start_asks_for_none():
    assert sum(len(gzip.compress(pack_of(game).encode())) for game in GAMES) < 100_000
    assert "fetch_pack" not in [effect["do"] for effect in Device().open().run().effects]


def session(solves, count, pack=PACK, theme=""):
    results, met = {}, []
    for time in range(count):
        met.append(exercise := next_exercise(pack, results, theme))
        results.setdefault(exercise.id, []).append(Try(time, solves(exercise)))
    return met


@pytest.mark.parametrize("ability", range(4))
def test_the_puzzles_settle_where_the_solver_is(ability):
    met = session(lambda each: each.difficulty <= ability, 30)
    fresh = Counter(each.difficulty for each in dict.fromkeys(met[8:]))
    assert met[0].difficulty == 0
    assert fresh.most_common(1)[0][0] == ability


def test_a_failed_puzzle_comes_back_later_and_a_solved_one_does_not():
    met = [each.id for each in session(lambda each: each.id != "0-00", 12)]
    assert [at for at, name in enumerate(met) if met.count(name) > 1] == [0, 6]


def test_a_theme_can_be_chosen_and_never_runs_dry():
    assert {each.themes for each in session(lambda _each: True, 50, theme="b")} == {("b",)}


def test_the_only_puzzle_of_a_theme_is_not_its_own_next():
    only = Exercise("only", "", ("c",), 0)
    assert next_exercise([*PACK, only], {}, "c") == only != next_exercise([*PACK, only], {}, "c", "only")


def shown(game, fits):
    exercise = next(filter(fits, read_pack(pack_of(game))))
    tab = Device().open("?speed=instant")
    return tab.send("practice.open", arg=f"{game} {exercise.themes[0]} {exercise.id}").run()


def test_the_bots_that_are_said_to_find_it_do():
    tab = shown("golf", lambda each: each.found_by == ("easy", "strong", "expert"))
    assert "Bots that find it: Easy, Strong and Expert." in tab.text()


def test_an_idea_that_is_not_proven_is_not_advised():
    idea = GAMES["abluxxen"].strategy()["split"]
    text = solved(shown("abluxxen", lambda each: each.themes[0] == "split")).text()
    assert (idea.title in text, idea.text in text) == (True, False)


def test_own_mistakes_come_between_the_others():
    met = session(lambda _each: True, 8, [*PACK, Exercise("own-1", ""), Exercise("own-2", "")])
    assert [each.id for each in met[3::4]] == ["own-1", "own-2"]


def solved(tab):
    return answer(tab, ", ".join(tab.app.screen.puzzle.answers[0]))


@each_game
def test_a_result_is_kept_and_only_the_first_attempt_counts(game):
    tab = Device().open(f"?show=puzzles&game={game}&speed=instant")
    assert "Bots that find it: " in tab.text()
    assert "#" not in tab.address
    first = tab.app.screen.exercise
    assert GAMES[game].strategy()[first.themes[0]].title not in tab.text()
    assert GAMES[game].strategy()[first.themes[0]].title in solved(tab).text()
    solved(tab.tap("next").tap("answer").send("again"))
    again = tab.reloaded()
    assert "Solved: 1 of" in again.text()
    assert again.app.screen.exercise == tab.app.screen.exercise != first


def test_results_are_exported_and_merge_with_those_of_another_device():
    here, there = (Device().open("?show=puzzles&game=golf&speed=instant") for _ in range(2))
    solved(here)
    solved(there.tap("answer").tap("next"))
    text = exported(there.device)
    for _ in range(2):
        imported(here.device, text)
    notes = [text for key, text in here.device.preferences.items() if key.startswith("tries:")]
    assert sum(len(json.loads(note)["tries"]) for note in notes) == 3
    assert "Solved: 2 of" in here.reloaded().text()


@pytest.mark.parametrize("text", ["", "<html>Not found</html>", "{}", "[1]"])
def test_a_pack_that_does_not_arrive_is_explained(text, monkeypatch):
    monkeypatch.setattr("tests.ui.device.pack_of", lambda _game: text)
    tab = Device().open("?show=puzzles&game=golf")
    assert (tab.state, "The puzzles could not be loaded." in tab.text()) == ("menu", True)


@each_game
def test_a_page_of_strategy_has_five_to_eight_measured_ideas_with_a_picture_and_a_puzzle(game):
    tab = Device().open().fill_in(game=game).tap("menu.learn").tap("practice.strategy", game)
    ideas = taught(game, read_pack(pack_of(game)))
    assert 5 <= len(ideas) == len(tab.find(alt="A position from a game of bots")) <= 8
    claims = re.findall(r"costs ([\d.]+) ± ([\d.]+) points", tab.text())
    assert [tuple(map(float, claim)) for claim in claims] == [
        (measured_ideas(game)[theme]["loss"], measured_ideas(game)[theme]["margin"]) for theme in ideas
    ]
    assert tab.text().count("Best for") == sum(shown != tried for shown, tried in ideas.values())
    theme, (shown, _) = next(iter(ideas.items()))
    exercise = tab.press(tab.find(id=f"try-{theme}")[0]).app.screen.exercise
    assert theme in exercise.themes
    assert exercise != shown
