"""Keeps the decisions that make good puzzles."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from knocksnatch import make_bot
from knocksnatch._ai.answers import analysing_answer
from knocksnatch._ai.bot import run_to_end
from knocksnatch._ai.levels import LEVELS, Steps, coach_of
from knocksnatch._ai.reasons import EQUAL, UNEXPLAINED
from knocksnatch._ai.valuation import is_as_good
from knocksnatch._page import load_record
from training.common.mining import SOLVER, DecisionPoint, MiningConfig, candidates, decision_points, outcomes

WANTED = 100
_FIRST_OF_A_THEME, _GAMES_FOR_ONE_MORE = 20, {"allegra": 150, "abluxxen": 150, "golf": 1000}
"""Common themes wait for the rare ones, but not for ever."""
_MOST_PLAIN = 30
"""The most puzzles that every level solves. They suit a beginner's first days, and are dull after that."""
_OPEN = (0.15, 0.85)
"""The range for the share of the rollouts that the best move wins."""
_LEAST_LEAD, _LEAST_CHANCE = 1.0, 0.04
_RIVALS = 2
_TRIALS = ((24, 0.4), (48, 1.0), (160, 2.0), (160, 2.0))
"""For each trial: its number of rollouts, and by how many standard errors the best move must win.
The first two only save time.
"""


def mined(config: MiningConfig, seed: int, earlier: Sequence[str] = ()) -> Iterator[str]:
    """Yield the records of puzzles, at most one from each game.

    The `earlier` ones stay if the expert still finds their answer, and no other as good.
    """
    kept, plain, first = Counter[str](), 0, seed
    for line in earlier:
        game, record = load_record(line).without_extras("puzzle"), json.loads(line)
        point, first = (
            DecisionPoint(game, game.view(SOLVER), candidates(game)),
            max(first, record["seed"] + 1),
        )
        if [", ".join(_moves(point.options[0].steps))] == record["puzzle"]["answers"] and _is_clear(point):
            kept[record["puzzle"]["themes"][0]] += 1
            plain += all(_finds(level, point) for level in LEVELS)
            yield _record(point, record["puzzle"]["themes"])
    for number in count(first):
        if kept.total() == WANTED:
            return
        most = _FIRST_OF_A_THEME + (number - seed) // _GAMES_FOR_ONE_MORE[config.game]
        for point in decision_points(config, number):
            theme = min(themes := _themes_if_promising(config, point), key=kept.__getitem__, default="")
            if not (theme and kept[theme] < most and _is_clear(point)):
                continue
            is_plain = all(_finds(level, point) for level in LEVELS)
            if not (is_plain and plain == _MOST_PLAIN) and _holds_up(config, point):
                kept[theme] += 1
                plain += is_plain
                yield _record(point, [theme, *(other for other in themes if other != theme)])
                break


def _themes_if_promising(config: MiningConfig, point: DecisionPoint) -> list[str]:
    (best, second, *_), view, coach = point.options, point.view, coach_of(config.game)
    is_clear = best.lead - second.lead >= _LEAST_LEAD and best.chance - second.chance >= _LEAST_CHANCE
    if not is_clear or best.chance < _OPEN[0]:
        return []
    if best.steps == (greedy := config.greedy(view) or second.steps):
        return []
    rivals = coach.themes_of(view, second.steps) & coach.themes_of(view, greedy)
    return [theme for theme in coach.themes if theme in coach.themes_of(view, best.steps) - rivals]


def _is_clear(point: DecisionPoint) -> bool:
    best, second = (
        run_to_end(analysing_answer(point.game, _moves(option.steps))) for option in point.options[:2]
    )
    has_reasons = not {best.reason, best.reason_over(second)} & {EQUAL, UNEXPLAINED}
    return has_reasons and not is_as_good(second.value, best.value) and _finds("expert", point)


def _holds_up(config: MiningConfig, point: DecisionPoint) -> bool:
    best, *others = (option.steps for option in point.options)
    rivals, first = dict.fromkeys([*others[:_RIVALS], config.greedy(point.view) or others[0]]), 0
    for size, errors in _TRIALS:
        guesses, first = range(first, first + size), first + size
        own = outcomes(config, point.view, best, guesses)
        if not _OPEN[0] <= own[:, 0].mean() <= _OPEN[1]:
            return False
        for rival in rivals:
            gaps = own - outcomes(config, point.view, rival, guesses)
            chance, lead = gaps.mean(axis=0)
            is_sure = all(gaps.mean(axis=0) > errors * gaps.std(axis=0, ddof=1) / size**0.5)
            if not is_sure or lead < _LEAST_LEAD or chance < _LEAST_CHANCE:
                return False
    return True


def _moves(steps: Steps) -> tuple[str, ...]:
    return tuple(filter(None, steps))


def _finds(level: str, point: DecisionPoint) -> bool:
    game, bot = point.game.copy(), make_bot(point.game.name, level)
    for move in _moves(point.options[0].steps):
        if bot.choose(game.view(SOLVER)) != move:
            return False
        game.play(move)
    return True


def _record(point: DecisionPoint, themes: list[str]) -> str:
    puzzle = {
        "answers": [", ".join(_moves(point.options[0].steps))],
        "themes": themes,
        "found_by": [level for level in LEVELS if _finds(level, point)],
    }
    return json.dumps(json.loads(point.game.record()) | {"puzzle": puzzle}, separators=(",", ":"))
