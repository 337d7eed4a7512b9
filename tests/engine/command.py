"""Running `knocksnatch` as a user does."""

import os
import subprocess
import sys
from pathlib import Path

import knocksnatch


def knocksnatch_in(folder, *arguments, stdin=b"", **environment):
    """The exit code, and the text of standard output and standard error."""
    engine = str(Path(knocksnatch.__file__).parents[1])
    done = subprocess.run(
        [sys.executable, "-m", "knocksnatch", *arguments],
        cwd=folder,
        input=stdin,
        capture_output=True,
        env=os.environ | {"PYTHONPATH": engine, "PYTHONIOENCODING": "utf-8"} | environment,
        timeout=120,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def error_of(result):
    """A failure's one line."""
    code, output, errors = result
    assert (code != 0, output, len(errors.splitlines())) == (True, "", 1), errors
    return errors
