"""The cost per decision, game by game, against that of our levels. Better play is higher."""

from ui.features.records.progress.record import RECENT, PersonProgress, cost_of
from ui.kit import markup as h
from ui.kit.i18n import _
from ui.services.match import level_name
from ui.table.values import decimal

_MARGIN = 4
"""In per cent of the width."""


def draw_chart(record: PersonProgress) -> h.Node:
    games = record.unaided
    costs, levels = [cost_of([each]) for each in games], record.levels(games)
    means = [cost_of(games[max(index + 1 - RECENT, 0) : index + 1]) for index in range(len(games))]
    worst = max(*costs, *levels.values())

    def x(index: int) -> float:
        return _MARGIN + (100 - 2 * _MARGIN) * (index / (len(games) - 1) if games[1:] else 0.5)

    def y(cost: float) -> float:
        """By the root, or the better levels would lie on one another."""
        return float(100 * (cost / worst) ** 0.5)

    label = _("Points lost per move, oldest game first: {costs}").format(
        costs="; ".join(decimal(cost, 2) for cost in costs)
    )
    line = " ".join(f"{x(index):.1f},{y(mean):.1f}" for index, mean in enumerate(means))
    return h.div(".progress-chart", role="img", aria_label=label)[
        [
            h.span(style=f"top:{y(cost):.1f}%")[h.small[f"{level_name(level)} {decimal(cost, 2)}"]]
            for level, cost in levels.items()
        ],
        h.svg(viewBox="0 0 100 100", preserveAspectRatio="none")[h.polyline(points=line)],
        [h.i(style=f"left:{x(index):.1f}%;top:{y(cost):.1f}%") for index, cost in enumerate(costs)],
    ]
