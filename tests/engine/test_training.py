"""The training commands compile and run. Each runs in a process of its own, as a user would run it."""

import os
import subprocess
import sys

import pytest

from knocksnatch._ai.levels import folder_of
from knocksnatch._ai.network import Network
from knocksnatch._page import GAMES

pytestmark = pytest.mark.slow

TRAIN = """
import sys
from importlib import import_module
from training.common import trainer

game = sys.argv.pop(1)
trainer.SAMPLES = 1024
config = import_module(f"training.{game}.config").CONFIG
trainer.train(config._replace(batches=4), game)
print(config.features)
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_few_iterations_of_training_give_a_network_that_the_engine_reads(game, tmp_path):
    weights, checkpoint = tmp_path / "weights.bin", tmp_path / "checkpoint"
    command = [sys.executable, "-W", "error::RuntimeWarning", "-c", TRAIN, game, "--iterations", "3"]
    output = subprocess.run(
        [*command, "--out", weights, "--checkpoint", checkpoint],
        cwd=folder_of("").parent,
        env=os.environ | {"NUMBA_OPT": "0", "OMP_NUM_THREADS": "1"},  # Optimising takes longer than this run.
        check=True,
        stdout=subprocess.PIPE,
        text=True,
    ).stdout.splitlines()
    assert output[0].startswith("Iteration 3: ") and checkpoint.exists()
    network, inputs = Network(weights.read_bytes()), int(output[1])
    low, high = network([0] * inputs), network([1] * inputs)
    assert low != high and all(abs(value) < 10 for value in low + high)
