"""Keeps the decisions that make good puzzles."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import count

from knocksnatch import make_bot
from knocksnatch._ai.answers import rated
from knocksnatch._ai.bot import concluded
from knocksnatch._ai.levels import LEVELS, Steps, coach_of
from knocksnatch._ai.reasons import EQUAL, UNEXPLAINED
from training.common.mining import SOLVER, Mine, Moment, moments, outcomes

WANTED = 100
_FIRST_OF_A_THEME, _GAMES_FOR_ONE_MORE = 20, {"allegra": 150, "abluxxen": 150, "golf": 1000}
"""Common themes wait for the rare ones, but not for ever."""
_MOST_PLAIN = 30
"""The most puzzles that every level solves. They suit a beginner's first days, and are dull after that."""
_OPEN = (0.15, 0.85)
"""The range for the share of the play-outs that the best move wins."""
_LEAST_LEAD, _LEAST_CHANCE = 1.0, 0.04
_RIVALS = 2
_TRIALS = ((24, 0.4), (48, 1.0), (160, 2.0), (160, 2.0))
"""For each trial: its number of play-outs, and by how many standard errors the best move must win.
The first two only save time.
"""


def mined(mine: Mine, seed: int) -> Iterator[str]:
    """Yield the records of puzzles, at most one from each game."""
    kept, plain = Counter[str](), 0
    for number in count(seed):
        most = _FIRST_OF_A_THEME + (number - seed) // _GAMES_FOR_ONE_MORE[mine.game]
        for moment in moments(mine, number):
            theme = min(themes := _themes_if_promising(mine, moment), key=kept.__getitem__, default="")
            if not (theme and kept[theme] < most and _has_a_reason(moment)):
                continue
            is_plain = all(_finds(level, moment) for level in LEVELS)
            if not (is_plain and plain == _MOST_PLAIN) and _holds_up(mine, moment):
                kept[theme] += 1
                plain += is_plain
                yield _record(moment, [theme, *(other for other in themes if other != theme)])
                break
        if kept.total() == WANTED:
            return


def _themes_if_promising(mine: Mine, moment: Moment) -> list[str]:
    (best, second, *_), view, coach = moment.options, moment.view, coach_of(mine.game)
    is_clear = best.lead - second.lead >= _LEAST_LEAD and best.chance - second.chance >= _LEAST_CHANCE
    if not is_clear or best.chance < _OPEN[0]:
        return []
    if best.steps == (greedy := mine.greedy(view) or second.steps):
        return []
    rivals = coach.themes_of(view, second.steps) & coach.themes_of(view, greedy)
    return [theme for theme in coach.themes if theme in coach.themes_of(view, best.steps) - rivals]


def _has_a_reason(moment: Moment) -> bool:
    best, second = (concluded(rated(moment.game, _moves(option.steps))) for option in moment.options[:2])
    return best.reason_over(second) not in (EQUAL, UNEXPLAINED) and _finds("expert", moment)


def _holds_up(mine: Mine, moment: Moment) -> bool:
    best, *others = (option.steps for option in moment.options)
    rivals, first = dict.fromkeys([*others[:_RIVALS], mine.greedy(moment.view) or others[0]]), 0
    for size, errors in _TRIALS:
        guesses, first = range(first, first + size), first + size
        own = outcomes(mine, moment.view, best, guesses)
        if not _OPEN[0] <= own[:, 0].mean() <= _OPEN[1]:
            return False
        for rival in rivals:
            gaps = own - outcomes(mine, moment.view, rival, guesses)
            chance, lead = gaps.mean(axis=0)
            is_sure = all(gaps.mean(axis=0) > errors * gaps.std(axis=0, ddof=1) / size**0.5)
            if not is_sure or lead < _LEAST_LEAD or chance < _LEAST_CHANCE:
                return False
    return True


def _moves(steps: Steps) -> tuple[str, ...]:
    return tuple(filter(None, steps))


def _finds(level: str, moment: Moment) -> bool:
    game, bot = moment.game.copy(), make_bot(moment.game.name, level)
    for move in _moves(moment.options[0].steps):
        if bot.choose(game.view(SOLVER)) != move:
            return False
        game.play(move)
    return True


def _record(moment: Moment, themes: list[str]) -> str:
    puzzle = {
        "answers": [", ".join(_moves(moment.options[0].steps))],
        "themes": themes,
        "found_by": [level for level in LEVELS if _finds(level, moment)],
    }
    return json.dumps(json.loads(moment.game.record()) | {"puzzle": puzzle}, separators=(",", ":"))
