"""Train the expert's network from nothing, and write its weights."""

import argparse
from pathlib import Path

from knocksnatch.allegra import _bots
from knocksnatch.allegra._bots._layout import WEIGHTS_FILE
from training.allegra.compiled import HAS_NUMBA
from training.allegra.export import to_bytes
from training.allegra.school import LESSON, School

REPORT_EVERY = 30
TERMS = ((1.0, 11 / 15), (11 / 15, 0.0))
"""Each term's first and last pace. The second keeps only the weights of the first, not its games."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.allegra", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--lessons", type=int, default=240, help=f"in each of two terms; {LESSON:,} turns each"
    )
    parser.add_argument("--out", type=Path, default=Path(_bots.__file__).with_name(WEIGHTS_FILE))
    arguments = parser.parse_args()
    if arguments.seed not in range(10**9) or arguments.lessons < 1:
        parser.error("--seed must be from 0 to 999999999, and --lessons at least 1.")
    if not arguments.out.parent.is_dir():
        parser.error(f"There is no folder {arguments.out.parent} to write to.")
    if not HAS_NUMBA:
        parser.error("Training needs Numba: pip install --group training")

    learnt = None
    for term, paces in enumerate(TERMS):
        school = School(arguments.seed + term)
        if learnt is not None:
            school.weights[:] = learnt
        for number, error in enumerate(school.term(arguments.lessons, *paces), 1):
            if number % REPORT_EVERY == 0:
                print(f"Term {term + 1}, lesson {number}: off by {error**0.5:.2f} points", flush=True)
        learnt = school.weights
    arguments.out.write_bytes(to_bytes(school.net))
    print(f"Wrote {arguments.out}")


if __name__ == "__main__":
    main()
