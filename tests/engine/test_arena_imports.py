"""Each bot in the arena has its own modules."""

import json
import pickle

import pytest

from tests.engine.command import error_of, knocksnatch_in

pytestmark = pytest.mark.slow

# The bot raises as soon as anything that it imports or reads is not its own.
BOT = """\
import importlib, importlib.resources, pathlib, pickle, sys

HERE = pathlib.Path(__file__).parent
sys.path.insert(0, str(HERE / "lib"))

import statistics, strategy, vendored
import tools.deep
from colorsys import OWNER as unloaded_library
from json.own import OWNER as shadowing_package
from loose import part

import knocksnatch


class Bot:
    def __init__(self, seed):
        import at_start
        assert at_start.OWNER == {owner!r}

    def choose(self, view):
        import late, strategy as again
        from tools import later
        owners = [
            strategy.OWNER, vendored.OWNER, tools.deep.OWNER, part.OWNER, late.OWNER, later.OWNER,
            statistics.OWNER, unloaded_library, shadowing_package,
            importlib.import_module("by_name").OWNER,
            importlib.resources.files("tools").joinpath("data.txt").read_text(),
            pickle.loads((HERE / "model.pickle").read_bytes()).OWNER,
        ]
        assert set(owners) == {{{owner!r}}}, owners
        assert again is strategy and type(pickle.loads(pickle.dumps(self))) is Bot
        return knocksnatch.make_bot("abluxxen", "baseline").choose(view)
"""
MODULES = """strategy at_start late by_name statistics colorsys lib/vendored loose/part
    tools/__init__ tools/later json/__init__ json/own"""
CHECKING_BOT = """
class Bot:
    def __init__(self, seed):
        self.check()

    def choose(self, view):
        return view.legal_moves[-1]

    def check(self):
        {}
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def write_bot(folder, owner):
    module = f"OWNER = {owner!r}\nclass Model: OWNER = OWNER\n"
    write(folder, {f"{name}.py": module for name in MODULES.split()})
    write(folder, {"tools/deep.py": "from . import OWNER", "tools/data.txt": owner})
    write(folder, {"bot.py": BOT.format(owner=owner)})
    (folder / "model.pickle").write_bytes(pickle.GLOBAL + b"strategy\nModel\n" + pickle.STOP)


def wins_of(folder, *bots, jobs=1):
    code, output, errors = knocksnatch_in(
        folder, "arena", "abluxxen", *bots, "--games", "4", "--jobs", str(jobs), "--json"
    )
    assert code == 0, errors
    return [bot["wins"] for bot in json.loads(output)["bots"]]


@pytest.mark.parametrize("jobs", [1, 2])
def test_bots_whose_files_all_have_the_same_names_each_get_their_own(tmp_path, jobs):
    write_bot(tmp_path / "old (1)", "old")
    write_bot(tmp_path / "new", "new")
    write(tmp_path, {"strategy.py": "OWNER = 'the current folder'"})
    assert sum(wins_of(tmp_path, "old (1)/bot.py:Bot", "new/bot.py:Bot", "normal", jobs=jobs)) == 4


def test_bots_in_one_folder_do_not_share_a_modules_settings(tmp_path):
    for name in ("bold", "shy"):
        start = f"import strategy\nstrategy.MOOD = {name!r}"
        write(tmp_path, {f"{name}.py": start + CHECKING_BOT.format(f"assert strategy.MOOD == {name!r}")})
    write(tmp_path, {"strategy.py": ""})
    assert sum(wins_of(tmp_path, "bold.py:Bot", "shy.py:Bot")) == 4


def test_libraries_see_none_of_a_bots_modules(tmp_path):
    uses_heapq = "import heapq, sched; assert heapq.MINE; sched.scheduler().enter(0, 0, print)"
    write(
        tmp_path,
        {
            "a/heapq.py": "MINE = True",
            "a/bot.py": CHECKING_BOT.format(uses_heapq),
            "b/random.py": "import heapq, random, sched"
            + CHECKING_BOT.format("random.Random, heapq.heappop"),
        },
    )
    assert sum(wins_of(tmp_path, "a/bot.py:Bot", "b/random.py:Bot")) == 4


def test_a_bot_cannot_import_what_only_its_rival_has(tmp_path):
    bot = "import strategy" + CHECKING_BOT.format("pass")
    write(tmp_path, {"a/bot.py": bot, "a/strategy.py": "", "b/bot.py": bot})
    error = error_of(knocksnatch_in(tmp_path, "arena", "abluxxen", "a/bot.py:Bot", "b/bot.py:Bot"))
    assert "b/bot.py:Bot could not be loaded" in error
    assert "No module named 'strategy'" in error
