"""The attempts at daily deals, as a calendar with a streak."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import count

from ui.kit import markup as h
from ui.kit.i18n import _
from ui.kit.widgets import action, round_button
from ui.services.match import day_of
from ui.services.storage.results import counts_first
from ui.services.storage.summaries import Summary
from ui.table.listing import written_date


class Days:
    def __init__(self, attempts: Iterable[Summary], complete: bool = True) -> None:
        self.complete = complete
        """False if storage could not be read."""
        self._attempts: dict[tuple[date, str], Summary] = {}
        self.finished: set[date] = set()
        self.on_time: set[date] = set()
        """A deal of these days was finished on the day itself."""
        for attempt in sorted(attempts, key=counts_first):
            if day := day_of(attempt.origin):
                self._attempts.setdefault((day, attempt.game), attempt)
                if attempt.is_over:
                    self.finished.add(day)
                    if date.fromtimestamp(attempt.updated / 1000) == day:
                        self.on_time.add(day)

    def attempt(self, day: date, game: str) -> Summary | None:
        """The one that counts. It has no id if its game was deleted."""
        return self._attempts.get((day, game))

    def streak(self, today: date) -> int:
        """It stands until today is over."""
        last = today if today in self.on_time else today - timedelta(1)
        return next(days for days in count() if last - timedelta(days) not in self.on_time)


def _from_monday(month: date) -> Iterable[date]:
    """To the month's end. The module `calendar` would add 30 KB to the first visit."""
    days = (month + timedelta(number) for number in range(-month.weekday(), 31))
    return (day for day in days if day < month or day.month == month.month)


def draw_calendar(days: Days, month: date, chosen: date, today: date) -> h.Node:
    # Translators: the days of the week from Monday, in at most three letters each.
    weekdays = _("Mo Tu We Th Fr Sa Su").split()
    # Translators: the months, as each stands alone.
    months = _(
        "January February March April May June July August September October November December"
    ).split()
    has_next = (month.year, month.month) < (today.year, today.month)

    def cell(day: date) -> h.Node:
        if day.month != month.month or day > today:
            return h.span(aria_hidden="true")[day.day if day.month == month.month else None]
        played = (
            _("Finished on its day")
            if day in days.on_time
            else _("Finished on another day")
            if day in days.finished
            else ""
        )
        return h.button(
            action("day", str(day)),
            id=f"day-{day}",
            type="button",
            class_={"on-time": day in days.on_time, "finished": day in days.finished},
            title=played or None,
            aria_pressed=str(day == chosen).lower(),
            aria_current="date" if day == today else None,
        )[day.day, h.span(".unseen")[f", {written_date(day)}. {played}"]]

    return h.section(".calendar", aria_labelledby="month")[
        h.div(".month")[
            round_button("back", _("The month before"), "month", -1, id="month-before"),
            h.h3("#month", aria_live="polite")[
                _("{month} {year}").format(month=months[month.month - 1], year=month.year)
            ],
            round_button(
                "next",
                _("The month after"),
                "month",
                1,
                id="month-after",
                aria_disabled=None if has_next else "true",
            ),
        ],
        h.div(".days")[
            [h.small(aria_hidden="true")[name] for name in weekdays],
            [*map(cell, _from_monday(month))],
        ],
    ]
