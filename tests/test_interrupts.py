"""Ctrl+C ends every command without a traceback."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import build
from knocksnatch._cli import _server, main, site
from sitebuild import __main__ as build_commands


def press_ctrl_c(*_):
    raise KeyboardInterrupt


def test_while_the_environment_is_set_up(monkeypatch, capsys):
    monkeypatch.setattr(build, "set_up", press_ctrl_c)
    assert (build.main([]), capsys.readouterr().err) == (130, "Interrupted.\n")


@pytest.mark.parametrize("command", [[], ["serve"], ["test"], ["bench"], ["messages"]])
def test_in_a_command_of_the_build(monkeypatch, capsys, command):
    monkeypatch.setattr(build_commands, "build_site", press_ctrl_c)
    monkeypatch.setattr(build_commands, "install_node_packages", press_ctrl_c)
    monkeypatch.setattr(build_commands, "update_catalogues", press_ctrl_c)
    monkeypatch.setattr(sys, "argv", ["build.py", *command])
    assert (build_commands.main(), capsys.readouterr().err) == (130, "Interrupted.\n")


def test_while_the_server_opens_the_browser(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(site, "_built_site", lambda: tmp_path)
    monkeypatch.setattr(_server.webbrowser, "open", press_ctrl_c)
    assert (main(["serve", "--port", "0"]), capsys.readouterr().err) == (0, "")


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="It signals a process group.")
def test_while_the_arenas_workers_start(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import pathlib, sys, time\n"
        "if '--multiprocessing-fork' in sys.orig_argv:\n"
        "    pathlib.Path('starting').touch()\n"
        "    time.sleep(60)\n"
        # The arena would often end a worker before it had printed anything.
        "import multiprocessing.process as process\n"
        "kill = process.BaseProcess.kill\n"
        "process.BaseProcess.kill = lambda worker: (time.sleep(0.3), kill(worker))\n"
    )
    path = os.pathsep.join([str(tmp_path), str(Path(build.ROOT, "engine"))])
    with subprocess.Popen(
        [sys.executable, "-m", "knocksnatch", "arena", "allegra", "easy", "easy", "--jobs", "1"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": path},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background has Ctrl+C switched off, which the arena would inherit.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as arena:
        while not (tmp_path / "starting").exists() and arena.poll() is None:
            time.sleep(0.02)
        os.killpg(arena.pid, signal.SIGINT)
        assert (arena.communicate(timeout=60)[1], arena.returncode) == ("knocksnatch: Interrupted.\n", 130)
